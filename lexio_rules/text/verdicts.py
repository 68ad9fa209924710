"""A verdict in words."""

from __future__ import annotations

from collections.abc import Sequence

from ..rules.combinations import Combination
from ..rules.comparison import SIDES, Step, Verdict
from ..rules.ranking import measures
from ..rules.ruleset import Rules
from ..rules.runs import find_run
from ..rules.tiles import Tile
from .language import Quoted
from .phrase import Phrase, kind_name, run_name


def headline(verdict: Verdict) -> Phrase:
    """What happens at the table, and which hand is the stronger."""
    return stronger_line(verdict.outcome, verdict.previous, verdict.challenge, verdict.rules)


def stronger_line(
    outcome: str, previous: Combination, challenge: Combination, rules: Rules
) -> Phrase:
    if outcome not in ("wins", "loses"):
        return Phrase(f"verdict.headline.{outcome}")
    play = challenge if outcome == "wins" else previous
    name = name_in_kind(play, rules) if previous.kind == challenge.kind else kind_name(play.kind)
    return Phrase(f"verdict.headline.{outcome}", hand=name)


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
        sizes = {"previous": len(step.previous), "challenge": len(step.challenge)}
        return Phrase(f"verdict.size.{step.result}", **sizes)
    if step.criterion == "suit":
        return _explain_suit(step)
    old, new = (_compared(step, verdict, play) for play in (verdict.previous, verdict.challenge))
    topic = f"group.{verdict.previous.kind}" if step.criterion == "group" else step.criterion
    if step.result == "ties":
        return Phrase(f"verdict.{topic}.same", both=old)
    strong, weak = (new, old) if step.result == "wins" else (old, new)
    return Phrase(f"verdict.{topic}.differs", strong=strong, weak=weak)


def _compared(step: Step, verdict: Verdict, play: Combination) -> object:
    if step.criterion == "kind":
        return kind_name(play.kind)
    if step.criterion == "run" and (run := find_run((t.number for t in play), verdict.rules)):
        return run_name(run.numbers)
    return (step.previous if play is verdict.previous else step.challenge)[0].number


def _explain_suit(step: Step) -> Phrase:
    old, new = step.previous[0], step.challenge[0]
    if step.result == "depends":
        unknown = [side for side in SIDES if len(getattr(step, f"{side}_suits")) > 1]
        sides = "both" if len(unknown) == len(SIDES) else unknown[0]
        return Phrase(f"verdict.suit.depends.{sides}", number=old.number)
    if not (old.suit and new.suit) and step.result != "ties":
        return Phrase(f"verdict.suit.left_over.{step.result}", number=old.number)
    if step.result == "ties":
        return Phrase("verdict.suit.same", both=Tile(old.number, step.previous_suits[0]))
    return Phrase("verdict.suit.differs", strong=max(old, new), weak=min(old, new))


def assumption(play: Combination) -> Phrase | None:
    return Phrase(f"verdict.assumed.{play.assumed}") if play.assumed else None


def assumptions(previous: Combination, challenge: Combination) -> list[Phrase]:
    plays = {"name.previous": previous, "name.challenge": challenge}
    if previous.assumed == challenge.assumed:
        plays = {"verdict.both_sides": previous}
    return [
        Phrase("verdict.of_side", side=Phrase(label), remark=assumed)
        for label, play in plays.items()
        if (assumed := assumption(play))
    ]


def remarks(verdict: Verdict) -> list[Phrase]:
    """What was assumed about missing suits, and whether the hands could meet."""
    found = assumptions(verdict.previous, verdict.challenge)
    if verdict.shared:
        found.append(Phrase("verdict.shared", tiles=verdict.shared))
    elif not verdict.can_meet:
        found.append(Phrase("verdict.must_share"))
    return found


def ignoring(words: Sequence[str]) -> Phrase | None:
    quoted = [Quoted(" ".join(stretch.split())) for stretch in words]
    return Phrase("verdict.ignored", words=quoted) if words else None
