"""The events of an exercise or a drill's question."""

from __future__ import annotations

from dataclasses import replace

from ...teaching.attempt import Attempt
from ...teaching.tasks.arranging import Split
from ...teaching.tasks.endgame import Endgame
from ...teaching.tasks.paying import Pay
from ...teaching.tasks.task import PASS
from ...text.phrase import Phrase
from ..protocol import Reply, Request
from .views.parts import NEXT_ID
from .views.response import RESPONSE_ID, RETRY_ID, headline, help_text
from .visit import Visit

EVENTS = ("pick", "submit", "move", "undo", "retry", "help")


def answer(request: Request, visit: Visit) -> Reply:
    event, value = request.event, request.args["value"]
    if request.args["at"] != visit.asking:
        return Reply()
    before = visit.attempt
    # Tiles may be tapped ahead of the view, but a double tap must not take two turns.
    takes_turn = event in ("submit", "undo") or value == PASS
    if before.solved or (takes_turn and request.args["step"] != len(before.standing)):
        return Reply()
    if event == "submit" and not before.picked:
        key = "learn.no_chips" if isinstance(before.task, Pay) else "learn.nothing_picked"
        return Reply(toast=request.ctx.text(key))
    after = visit.attempt = _apply(before, event, value)
    _record(visit, after)
    spoken = " ".join(phrase.text(request.ctx.lang) for phrase in _spoken(visit, after, event))
    return Reply(announce=spoken or None, focus=_focus(after, event))


def _apply(attempt: Attempt, event: str, value: str) -> Attempt:
    match event:
        case "pick":
            return attempt.pick(value)
        case "submit":
            return attempt.move(attempt.offer)
        case "move":
            return attempt.move(value)
        case "undo":
            return attempt.undo()
        case "retry":
            return attempt.retry()
    return attempt.helped(int(value))


def _record(visit: Visit, attempt: Attempt) -> None:
    if attempt.result is None:
        return
    if exercise := visit.exercise:
        visit.progress = replace(visit.progress, last=exercise.id)
        if attempt.solved:
            visit.progress = visit.progress.solving(exercise, attempt.unaided)
    elif visit.drill and (number := str(visit.drill.number)) not in visit.answers:
        visit.answers = {**visit.answers, number: attempt.solved}
        visit.progress = visit.progress.answering(visit.drill.topic, attempt.solved)


def _spoken(visit: Visit, attempt: Attempt, event: str) -> list[Phrase]:
    if result := attempt.result:
        lesson = visit.text("lesson") if result.right else None
        return [headline(result), *result.why, *filter(None, [lesson])]
    if event == "pick":
        return [attempt.task.describe(attempt.offer)] if isinstance(attempt.task, Pay) else []
    said = []
    if isinstance(attempt.task, Endgame | Split) and event != "help":
        for row in attempt.task.scene(attempt.rules, attempt.moves):
            what = row.note or Phrase("learn.tiles", tiles=row.tiles)
            said.append(Phrase("verdict.of_side", side=row.label, remark=what))
    return [*said, *filter(None, [help_text(attempt, visit.text("hint"))])]


def _focus(attempt: Attempt, event: str) -> str | None:
    if attempt.ended:
        return NEXT_ID if attempt.solved else RETRY_ID
    return RESPONSE_ID if event == "help" else None
