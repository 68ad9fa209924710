"""A verdict in words."""

from __future__ import annotations

from ..rules.combinations import Combination
from ..rules.comparison import SIDES, Step, Verdict
from ..rules.runs import find_run
from ..rules.tiles import Tile
from .phrase import Phrase, kind_name, run_name


def headline(verdict: Verdict) -> Phrase:
    return Phrase(f"verdict.{verdict.outcome}")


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


def remarks(verdict: Verdict) -> list[Phrase]:
    """What was assumed about missing suits, and whether the hands could meet."""
    plays = {"name.previous": verdict.previous, "name.challenge": verdict.challenge}
    if verdict.previous.assumed == verdict.challenge.assumed:
        plays = {"verdict.both_sides": verdict.previous}
    found = [
        Phrase("verdict.of_side", side=Phrase(label), remark=assumed)
        for label, play in plays.items()
        if (assumed := assumption(play))
    ]
    if verdict.shared:
        found.append(Phrase("verdict.shared", tiles=verdict.shared))
    elif not verdict.can_meet:
        found.append(Phrase("verdict.must_share"))
    return found
