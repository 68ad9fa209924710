"""A verdict in words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from ..rules.combinations import Combination
from ..rules.comparison import SIDES, Roles, Side, Step, Verdict
from ..rules.ranking import measures
from ..rules.ruleset import Rules
from ..rules.runs import find_run
from ..rules.tiles import Tile
from .language import Quoted
from .phrase import Phrase, kind_name, run_name

if TYPE_CHECKING:
    from .by_name import NameVerdict


def stronger_side(outcome: str | None) -> Side | None:
    return "challenge" if outcome == "wins" else "previous" if outcome == "loses" else None


def lit_tiles(verdict: Verdict, side: Side) -> Collection[Tile]:
    """The deciding tiles. Where one kind beats another, only the winner's."""
    beaten = verdict.steps[-1].criterion == "kind" and side != stronger_side(verdict.outcome)
    return () if beaten else verdict.deciding(side)


def headline(verdict: Verdict | NameVerdict) -> Phrase:
    """Which hand is the stronger and, where the roles are stated, what happens at the table."""
    outcome, stronger = verdict.outcome, stronger_side(verdict.outcome)
    if verdict.roles == "unstated" and outcome != "depends":
        if stronger:
            return Phrase("verdict.neutral.stronger", hand=hand_names(verdict)[stronger])
        return Phrase(f"verdict.neutral.{outcome}")
    if stronger:
        return Phrase(f"verdict.headline.{outcome}", hand=_plain_names(verdict)[stronger])
    return Phrase(f"verdict.headline.{outcome}")


def order_of_play(verdict: Verdict | NameVerdict) -> Phrase | None:
    """Which hand can be played on which, for a question that did not say."""
    stronger = stronger_side(verdict.outcome)
    if verdict.roles == "stated" or not stronger or getattr(verdict, "of_suits", False):
        return None
    names = hand_names(verdict)
    return Phrase("verdict.neutral.order", strong=names.pop(stronger), weak=names.popitem()[1])


def hand_names(verdict: Verdict | NameVerdict) -> dict[Side, Phrase]:
    """A name for each hand. Where one is the stronger, the names tell the two apart."""
    names, stronger = _plain_names(verdict), stronger_side(verdict.outcome)
    one, other = ((name.key, name.values) for name in names.values())
    if one != other or not stronger:
        return names
    weaker, step = SIDES[stronger == SIDES[0]], verdict.steps[-1]
    kind, tile = kind_name(verdict.previous.kind), getattr(step, stronger)[0]
    suits = getattr(step, f"{stronger}_suits") or (tile.suit,)
    way = "with" if len(suits) == 1 else "without"
    suit = suits[0] if way == "with" else getattr(step, f"{weaker}_suits")[0]
    names[stronger] = Phrase(f"verdict.hand.{way}", kind=kind, tile=Tile(tile.number, suit))
    names[weaker] = Phrase("verdict.hand.other", kind=kind)
    return names


def _plain_names(verdict: Verdict | NameVerdict) -> dict[Side, Phrase]:
    plays = verdict.previous, verdict.challenge
    alike = plays[0].kind == plays[1].kind and all(play.tiles for play in plays)
    return {
        side: name_in_kind(play, verdict.rules) if alike else kind_name(play.kind)
        for side, play in zip(SIDES, plays, strict=True)
    }


def name_in_kind(play: Combination, rules: Rules) -> Phrase:
    """As a player would call it: `pair of 9s`, `13-high flush`."""
    tile = measures(play, rules)[0].tiles[0]
    run = find_run((tile.number for tile in play), rules)
    name = tile if play.kind == "single" else run_name(run.numbers) if run else tile.number
    return Phrase(f"verdict.hand.{play.kind}", name=name)


def telling_steps(verdict: Verdict) -> list[Step]:
    """The steps worth showing. That the hands are of one size and kind is plain to see."""
    plain = ("size", "kind")
    return [step for step in verdict.steps if step.result != "ties" or step.criterion not in plain]


def told_steps(verdict: Verdict) -> list[tuple[Phrase, Phrase]]:
    """Each telling step's label and sentence; the last decided. Five equal numbers are one step."""
    steps, told = telling_steps(verdict), []
    equal = [step for step in steps if step.criterion == "nth_number" and step.result == "ties"]
    if len(equal) == len(verdict.previous):
        told.append((Phrase("verdict.label.numbers"), Phrase("verdict.numbers.same")))
        steps = steps[len(equal) :]
    return told + [(step_label(step), explain_step(step, verdict)) for step in steps]


def reason(verdict: Verdict) -> Phrase:
    """The step that decided."""
    return explain_step(verdict.steps[-1], verdict)


def step_label(step: Step) -> Phrase:
    return Phrase(f"verdict.label.{step.criterion}{step.position or ''}")


def explain_step(step: Step, verdict: Verdict) -> Phrase:
    if step.criterion == "size":
        return explain_sizes(len(step.previous), len(step.challenge), verdict.roles)
    if step.criterion == "suit":
        return _explain_suit(step, verdict.roles)
    old, new = (_compared(step, verdict, play) for play in (verdict.previous, verdict.challenge))
    topic = f"group.{verdict.previous.kind}" if step.criterion == "group" else step.criterion
    if step.result == "ties":
        return Phrase(f"verdict.{topic}.same", both=old)
    strong, weak = (new, old) if step.result == "wins" else (old, new)
    return Phrase(f"verdict.{topic}.differs", strong=strong, weak=weak)


def explain_sizes(previous: int, challenge: int, roles: Roles) -> Phrase:
    differing = "size.wrong_size" if roles == "stated" else "neutral.size"
    key = "size.ties" if previous == challenge else differing
    return Phrase(f"verdict.{key}", previous=previous, challenge=challenge)


def _compared(step: Step, verdict: Verdict, play: Combination) -> object:
    if step.criterion == "kind":
        return kind_name(play.kind)
    if step.criterion == "run" and (run := find_run((t.number for t in play), verdict.rules)):
        return run_name(run.numbers)
    return (step.previous if play is verdict.previous else step.challenge)[0].number


def _explain_suit(step: Step, roles: Roles) -> Phrase:
    old, new = step.previous[0], step.challenge[0]
    if step.result == "depends":
        unknown = [side for side in SIDES if len(getattr(step, f"{side}_suits")) > 1]
        sides = "both" if len(unknown) == len(SIDES) or roles == "unstated" else unknown[0]
        return Phrase(f"verdict.suit.depends.{sides}", number=old.number)
    if not (old.suit and new.suit) and step.result != "ties":
        key = f"suit.left_over.{step.result}" if roles == "stated" else "neutral.left_over"
        return Phrase(f"verdict.{key}", number=old.number)
    if step.result == "ties":
        return Phrase("verdict.suit.same", both=Tile(old.number, step.previous_suits[0]))
    return Phrase("verdict.suit.differs", strong=max(old, new), weak=min(old, new))


def assumption(play: Combination) -> Phrase | None:
    return Phrase(f"verdict.assumed.{play.assumed}") if play.assumed else None


def assumptions(verdict: Verdict | NameVerdict) -> list[Phrase]:
    plays = verdict.previous, verdict.challenge
    if plays[0].assumed == plays[1].assumed:
        labels = [Phrase("verdict.both_sides")]
    elif verdict.roles == "stated":
        labels = [Phrase(f"name.{side}") for side in SIDES]
    else:
        labels = [Phrase("verdict.hand.single", name=play.tiles) for play in plays]
    return [
        Phrase("verdict.of_side", side=label, remark=assumed)
        for label, play in zip(labels, plays, strict=False)
        if (assumed := assumption(play))
    ]


def remarks(verdict: Verdict) -> list[Phrase]:
    """What was assumed about missing suits, and whether the hands could meet."""
    found = assumptions(verdict)
    if verdict.shared:
        found.append(Phrase("verdict.shared", tiles=verdict.shared))
    elif not verdict.can_meet:
        found.append(Phrase("verdict.must_share"))
    return found


def ignoring(words: Sequence[str]) -> Phrase | None:
    quoted = [Quoted(" ".join(stretch.split())) for stretch in words]
    return Phrase("verdict.ignored", words=quoted) if words else None
