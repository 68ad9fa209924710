"""The opening steps, rendered at build time by the same handler that answers in the page."""

from __future__ import annotations

from dataclasses import replace

from ...rules.ruleset import STANDARD
from ...teaching.attempt import HINT
from ...teaching.tasks.choices import Choice
from ...views.context import Context
from ...views.html import Html, h, join
from ..protocol import Reply, Request
from .events import handle
from .views.lesson import INSTANT, instant_id, place_after


def first_view(ctx: Context) -> Html:
    return Html(handle(Request(ctx)).html)


def prerendered(ctx: Context) -> Html:
    """The view after every tap that a newcomer can make in the opening steps."""
    templates = []
    arrived = _following(Request(ctx), handle(Request(ctx)))
    for step in INSTANT:
        assert isinstance(step.task, Choice)
        taps = [("move", str(n)) for n in range(len(step.task.options(STANDARD)))]
        replies = {}
        for event, value in [*taps, ("help", str(HINT))]:
            args = {"at": step.id, "step": 0, "value": value}
            replies[event, value] = handle(replace(arrived, event=event, args=args))
        solved = _following(arrived, replies["move", step.task.suggest(STANDARD, ())])
        replies["go", ""] = handle(replace(solved, event="go", args=dict(place_after(step))))
        arrived = _following(solved, replies["go", ""])
        templates += [_template(instant_id(step, *tap), reply) for tap, reply in replies.items()]
    return join(templates)


def _following(request: Request, reply: Reply) -> Request:
    stored = [reply.save[1]] if reply.save else request.stored
    return replace(request, session=reply.session, stored=stored)


def _template(id: str, reply: Reply) -> Html:
    view = Html(reply.html)
    return h("template", view, id=id, data_focus=reply.focus, data_announce=reply.announce)
