"""Turns each event into the next screen."""

from __future__ import annotations

from dataclasses import replace

from ...rules.errors import LexioError
from ...teaching.course import STAGES
from ...teaching.drill_topics import TOPICS
from ...teaching.progress import Progress
from ...text.errors import cause
from ...views.controls import notice
from ...views.html import join
from ..preferences import preferred_rules, rules_from_fields
from ..protocol import Reply, Request
from . import answering
from .places import resolve
from .saved import PROGRESS
from .views.overview import RESET_ID, RESTORE_ID
from .views.parts import DRILLS, HEADING_ID, MAP, Place, address
from .visit import Visit


def handle(request: Request) -> Reply:
    opened = PROGRESS.open(request)
    progress = opened.value or Progress()
    visit = Visit(progress, preferred_rules(request), **(request.session or {"place": MAP}))
    problem = None
    if request.event == "go" or not request.session:
        query = request.args if request.event == "go" else request.query
        try:
            visit, reply = _arrive(request, visit, query)
        except LexioError as error:
            visit, reply = Visit(progress, visit.preferred, MAP), Reply()
            problem = notice(request.ctx.phrase(cause(error)), tone="warning", role="alert")
    else:
        reply = _act(request, visit)
    reply.html = join(opened.report(request.ctx), problem, visit.view(request.ctx))
    reply.session = visit.session
    if visit.progress != progress:
        reply.save = opened.saving(visit.progress)
    return reply


def _arrive(request: Request, before: Visit, query: Place) -> tuple[Visit, Reply]:
    place = resolve(query, before.progress, before.preferred, request.seed)
    visit = Visit(before.progress, before.preferred, place)
    if visit.drill and place["seed"] == before.place.get("seed"):
        numbers = set(map(str, visit.drill.set_numbers))
        visit.answers = {n: right for n, right in before.answers.items() if n in numbers}
    if request.event != "go":
        return visit, Reply(location=address(place) if visit.drill else None)
    if visit.exercise:
        visit.progress = replace(visit.progress, last=visit.exercise.id)
    return visit, Reply(location=address(place), focus=HEADING_ID)


def _act(request: Request, visit: Visit) -> Reply:
    if request.event in answering.EVENTS:
        return answering.answer(request, visit)
    match request.event:
        case "copy":
            return Reply(copy=request.address + address(visit.place))
        case "rules":
            visit.preferred = rules_from_fields(request, visit.preferred)
            return Reply(preferred=visit.preferred.to_params())
        case "reset" if not visit.cleared:
            visit.cleared = PROGRESS.dumps(visit.progress)
            visit.progress = _without_screen(visit)
            said = request.ctx.text(
                "drill.was_reset" if visit.place == DRILLS else "learn.was_reset"
            )
            return Reply(focus=RESTORE_ID, announce=said)
        case "restore" if visit.cleared:
            visit.progress, visit.cleared = _restored(visit, PROGRESS.loads(visit.cleared)), None
            return Reply(focus=RESET_ID, toast=request.ctx.text("learn.restored"))
    return Reply()


def _without_screen(visit: Visit) -> Progress:
    """The progress less what this screen shows."""
    progress = visit.progress
    if visit.place == DRILLS:
        return replace(
            progress, drills={t: r for t, r in progress.drills.items() if t not in TOPICS}
        )
    return progress.without(STAGES[visit.place["stage"]]) if "stage" in visit.place else progress


def _restored(visit: Visit, old: Progress) -> Progress:
    """Only what was cleared comes back, so what another tab has done since is kept."""
    now = visit.progress
    if "stage" in visit.place:
        return replace(now, solved={**now.solved, **old.marks(STAGES[visit.place["stage"]])})
    return replace(now, drills={**now.drills, **old.drills}) if visit.place == DRILLS else now
