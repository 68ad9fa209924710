"""The scorekeeper: each event changes the stored matches or what this tab shows."""

from __future__ import annotations

from ...rules.errors import LexioError
from ...views.context import Context
from ...views.html import Html, join
from ..protocol import Reply, Request
from . import library_events, round_events
from .library import LIBRARY, Library
from .screens import screen
from .sharing import is_link
from .views.parts import PROBLEM
from .visit import Visit

_EVENTS = library_events.EVENTS | round_events.EVENTS
_NOT_TAPS = ("open", "refresh")


def first_view(ctx: Context) -> Html:
    return screen(Visit(Request(ctx), Library()))


def handle(request: Request) -> Reply:
    opened = LIBRARY.open(request)
    visit = Visit(request, opened.value or Library())
    reply = visit.reply
    try:
        if request.event in _EVENTS:
            _EVENTS[request.event](visit)
    except LexioError as error:
        visit.problem = error
    visit.leave_missing_place()
    # Only a tap saves: a save makes every other tab refresh.
    if request.event not in _NOT_TAPS:
        visit.library.place = visit.place
        reply.save = opened.saving(visit.library)
        if is_link(request.fragment) and not visit.offer:
            reply.location = ""
        if visit.problem or visit.refusal:
            reply.focus = PROBLEM
    reply.html = join(opened.report(request.ctx), screen(visit))
    reply.session = visit.session
    return reply
