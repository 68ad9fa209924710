"""The opening steps, rendered at build time by the same widget that answers in the page."""

from __future__ import annotations

from dataclasses import replace

from ...rules.ruleset import STANDARD
from ..frame.protocol import Reply, Request
from ..views.context import Context
from ..views.html import Html, h, join
from .attempt import HINT
from .tasks.choices import Choice
from .views.board import control
from .views.lesson import INSTANT, instant_id, screen_after
from .widget import Course


def prerendered(ctx: Context) -> Html:
    """The view after every tap that a newcomer can make in the opening steps."""

    def following(before: Request, reply: Reply) -> Request:
        return replace(before, session=reply.session, stored=before.stored | (reply.save or {}))

    def tap(before: Request, event: str, args: dict[str, object]) -> Reply:
        return Course.handle(replace(before, event=event, args=args))

    templates = []
    arrived = following(Request(ctx), Course.handle(Request(ctx)))
    for step in INSTANT:
        assert isinstance(step.task, Choice)
        taps = [("move", str(n)) for n in range(len(step.task.options(STANDARD)))]
        replies = {
            (event, value): tap(arrived, event, control(step.id, 0, event, value))
            for event, value in [*taps, ("help", str(HINT))]
        }
        solved = following(arrived, replies["move", step.task.suggest(STANDARD, ())])
        replies["go", ""] = tap(solved, "go", {"to": screen_after(step)})
        arrived = following(solved, replies["go", ""])
        templates += [_template(instant_id(step, *made), reply) for made, reply in replies.items()]
    return join(templates)


def _template(id: str, reply: Reply) -> Html:
    shown = {name: getattr(reply, name) for name in ("focus", "reveal", "announce", "location")}
    return h("template", Html(reply.html), id=id, **{f"data_{k}": v for k, v in shown.items()})
