"""A combination's name is never ignored: the tiles must bear it out, or it stands for the rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ...rules.combinations import KINDS, KINDS_BY_SIZE, SIZES, Combination, Kind, classify
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.runs import RUN_LENGTH, find_run, runs
from ...rules.tiles import Tile, Tiles, by_number
from .numbers import named_run
from .suits import on_top_tile
from .terms import Term
from .tokens import COPIES


@dataclass(slots=True)
class Reading:
    """What a text may mean. With a `kind`, it is a hand known by name, and `tiles` are a part.

    A `spare` reading is taken only where the other hand calls for its size.
    """

    tiles: Tiles
    kind: Kind | None = None
    cost: int = 0
    spare: bool = False

    @property
    def size(self) -> int:
        return size_of(self.kind) if self.kind else len(self.tiles)


def size_of(kind: Kind) -> int:
    return next(size for size, kinds in KINDS_BY_SIZE.items() if kind in kinds)


def play_of(tiles: Tiles, rules: Rules) -> Combination | None:
    try:
        return classify(tiles, rules)
    except LexioError:
        return None


def kind_of(reading: Reading, rules: Rules) -> Kind | None:
    return reading.kind or (play_of(reading.tiles, rules) or reading).kind


def names_of(terms: list[Term]) -> set[str]:
    names = {term.token.value for term in terms if term.role == "kind"}
    return names | {"full_house" for term in terms if term.role == "full_of"}


def alone(names: set[str]) -> Reading | None:
    """A name without any number."""
    named = [kind for kind in KINDS if kind in names]
    return Reading((), named[0]) if len(named) == 1 else None


def as_named(tiles: Tiles, terms: list[Term], rules: Rules) -> Iterator[Reading]:
    """The readings in which the names are true."""
    names = names_of(terms)
    if "five" in names and len(tiles) != max(SIZES) and len(names) == 1:
        return
    names -= {"five"}
    if len(tiles) == 1 and names - {"single"}:
        yield from _by_one_tile(tiles[0], names, terms, rules)
        return
    numbers = {tile.number for tile in tiles}
    if any(numbers != set(named_run(t.token, rules)) for t in terms if t.role == "run"):
        return
    groups = [len(group) for group in by_number(tiles).values()] if names else []
    if any(COPIES[name] not in groups for name in names & COPIES.keys()):
        return
    if names & {"flush", "straight_flush"}:
        yield from _in_one_suit(tiles, names, rules)
    elif groups == [4] and names == {"four_of_a_kind"}:
        yield Reading(tiles, "four_of_a_kind")
    elif groups == [3] and names - {"triple"} == {"full_house"}:
        yield Reading(tiles, "full_house")
    elif not (whole := names - COPIES.keys()):
        yield Reading(tiles)
    elif play := play_of(tiles, rules):
        suit_words = sum(term.role == "suit" for term in terms)
        if whole == {play.kind}:
            yield Reading(tiles)
        elif whole == {"straight"} and play.kind == "straight_flush" and suit_words == 1:
            # `sun 34567 straight`: all suns, or a straight whose top tile is the sun.
            yield Reading(tiles)
            yield Reading(on_top_tile(tiles, tiles[0].suit, rules) or tiles)
    elif len(tiles) > 3:
        yield Reading(tiles)  # Whoever classifies them will give the better reason.


def _by_one_tile(tile: Tile, names: set[str], terms: list[Term], rules: Rules) -> Iterator[Reading]:
    """`9-high straight`. Without `high`, the 9 may stand at either end of the run."""
    is_top = any(term.role == "high" for term in terms)
    if not (is_top or any(t.role == "digits" or t.token.value == "card" for t in terms)):
        return
    if names == {"flush"}:
        yield Reading((tile,), "flush")
        return
    for run in runs(rules):
        if tile.number == run.top or (not is_top and tile.number in run.numbers[:: RUN_LENGTH - 1]):
            tiles = tuple(tile if n == tile.number else Tile(n) for n in run.numbers)
            yield from as_named(tiles, terms, rules)


def _in_one_suit(tiles: Tiles, names: set[str], rules: Rules) -> Iterator[Reading]:
    suits = {tile.suit for tile in tiles if tile.suit}
    numbers = [tile.number for tile in tiles]
    is_run = bool(find_run(numbers, rules))
    if len(suits) > 1 or not len(set(numbers)) == len(numbers) == RUN_LENGTH:
        return
    if names - {"flush", "straight", "straight_flush"} or (names != {"flush"} and not is_run):
        return
    if suits:
        yield Reading(tuple(Tile(number, suit) for suit in suits for number in numbers))
    elif (play := play_of(tiles, rules)) and play.kind == "flush":
        yield Reading(tiles)
    else:
        yield Reading(tiles, "straight_flush" if is_run else "flush")
