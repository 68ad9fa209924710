"""Whether a challenge beats the previous play, with the steps that decide it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from .combinations import KINDS, Combination, classify
from .errors import LexioError
from .open_suits import SuitChoices, must_share, suit_choices
from .ranking import Criterion, Measure, measures
from .ruleset import STANDARD, Rules
from .tiles import Suit, Tile, Tiles

Outcome = Literal["wins", "loses", "ties", "wrong_size", "depends"]
Side = Literal["previous", "challenge"]
SIDES: tuple[Side, Side] = ("previous", "challenge")
Roles = Literal["stated", "unstated"]


@dataclass(frozen=True)
class Step:
    """One comparison. `result` is the challenge's; `ties` passes the decision to the next step."""

    criterion: Criterion
    result: Outcome
    previous: Tiles
    challenge: Tiles
    position: int = 0
    """For `nth_number`: 1 for the strongest number, 2 for the next, and so on."""
    previous_suits: tuple[Suit, ...] = ()
    challenge_suits: tuple[Suit, ...] = ()
    """For `suit`: each side's best suit, or all that it could be when suits are missing."""


@dataclass(frozen=True)
class Verdict:
    """The challenge's outcome. `steps` holds only the comparisons that were needed."""

    previous: Combination
    challenge: Combination
    rules: Rules
    steps: tuple[Step, ...]
    shared: Tiles
    """Tiles written in both hands."""
    can_meet: bool
    """False when the hands need the same tile, so that one round could not hold both."""
    roles: Roles = "stated"
    """`unstated` when a question did not say which hand is on the table, so the sides may swap."""

    @property
    def outcome(self) -> Outcome:
        """`wins`, `loses`, `ties`, `wrong_size`, or `depends` on a suit that was left out."""
        return self.steps[-1].result

    def deciding(self, side: Side) -> Tiles:
        """The tiles of one side that settled it; for `depends`, those whose suit would."""
        tiles: Tiles = getattr(self.steps[-1], side)
        return () if self.outcome in ("ties", "wrong_size") else tiles

    def open_suits(self, side: Side) -> tuple[Suit, ...]:
        """For `depends`: the suits that this side's deciding tile could have, if that is open."""
        best: tuple[Suit, ...] = getattr(self.steps[-1], f"{side}_suits")
        if self.outcome != "depends" or len(best) == 1:
            return ()
        own, number = getattr(self, side).tiles, self.deciding(side)[0].number
        if sum(tile.number == number for tile in own) == 1:
            return best
        taken = self.previous.tiles + self.challenge.tiles if self.can_meet else own
        return tuple(suit for suit in Suit if Tile(number, suit) not in taken)

    def __repr__(self) -> str:
        return f"<Verdict {self.outcome}: {self.challenge} on {self.previous}>"


def compare(
    previous: Iterable[Tile], challenge: Iterable[Tile], rules: Rules = STANDARD
) -> Verdict:
    """Judge `challenge` against `previous`. An unplayable hand raises `LexioError`."""
    first = classify_side("previous", previous, rules)
    second = classify_side("challenge", challenge, rules)
    steps = []
    for step in _steps(first, second, rules):
        steps.append(step)
        if step.result != "ties":
            break
    shared = tuple(tile for tile in second if tile.suit and tile in first.tiles)
    can_meet = not (shared or must_share(first, second, rules))
    return Verdict(first, second, rules, tuple(steps), shared, can_meet)


def classify_side(side: Side, hand: Iterable[Tile], rules: Rules) -> Combination:
    """`classify`, with the side named in any error's details."""
    try:
        return classify(hand, rules)
    except LexioError as error:
        error.details["side"] = side
        raise


def result_of(previous: int, challenge: int) -> Outcome:
    return "wins" if challenge > previous else "loses" if challenge < previous else "ties"


def _steps(previous: Combination, challenge: Combination, rules: Rules) -> Iterator[Step]:
    hands = previous.tiles, challenge.tiles
    yield Step("size", "ties" if len(previous) == len(challenge) else "wrong_size", *hands)
    if len(previous) == 5:
        yield Step(
            "kind", result_of(KINDS.index(previous.kind), KINDS.index(challenge.kind)), *hands
        )
    pairs = zip(measures(previous, rules), measures(challenge, rules), strict=True)
    for position, (old, new) in enumerate(pairs, 1):
        if old.criterion == "suit":
            yield _suit_step(old, new, suit_choices(previous, challenge, rules))
        else:
            nth = position if old.criterion == "nth_number" else 0
            yield Step(old.criterion, result_of(old.value, new.value), old.tiles, new.tiles, nth)


def _suit_step(old: Measure, new: Measure, choices: SuitChoices) -> Step:
    results = {result_of(*pair) for pair in choices.pairs}
    old_suits, new_suits = (
        tuple(sorted(map(Suit, set(values)))) for values in zip(*choices.pairs, strict=True)
    )
    return Step(
        "suit",
        results.pop() if len(results) == 1 else "depends",
        (_holder(old.tiles, old_suits),),
        (_holder(new.tiles, new_suits),),
        previous_suits=old_suits,
        challenge_suits=new_suits,
    )


def _holder(tiles: Tiles, best_suits: tuple[Suit, ...]) -> Tile:
    """The tile that carries the best suit: a suitless one unless a written suit is surely it."""
    return max(tiles) if (max(tiles).suit,) == best_suits else min(tiles)
