"""The practice table: matches against bots, with hints and a review of each round."""

from __future__ import annotations

from dataclasses import asdict, replace

from ...views.context import Context
from ...views.html import Html, join
from ..protocol import Reply, Request
from .drawing import draw
from .setup_events import SETUP_EVENTS
from .sitting import FIRST_RULES, Sitting
from .table_events import TABLE_EVENTS
from .views.choices import Draft
from .views.screens import setup_screen


def first_view(ctx: Context) -> Html:
    return setup_screen(ctx, Draft(FIRST_RULES), None)


def handle(request: Request) -> Reply:
    # A timer's event has no arguments, so it names its position as in `bot:1a2b3c4d`.
    event, _, at = request.event.partition(":")
    sitting = Sitting(replace(request, event=event, args={"at": at}) if at else request)
    if event in SETUP_EVENTS:
        SETUP_EVENTS[event](sitting)
    elif event in TABLE_EVENTS and (game := sitting.game):
        TABLE_EVENTS[event](sitting, game)
    sitting.reply.html = join(sitting.opened.report(request.ctx), draw(sitting))
    sitting.reply.session = asdict(sitting.tab)
    return sitting.reply
