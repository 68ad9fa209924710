"""Links that open a position at the practice table or on the analysis board."""

from __future__ import annotations

from ...rules.round import Round, SeatView
from ...teaching.facts import opponents
from ...text.language import typed
from ...text.record import to_record
from .context import Context

AFRESH = "fresh"
"""A practice link with this parameter starts over, however far it has been played before."""


def practice_url(ctx: Context, position: Round, seat: int) -> str:
    return ctx.url("practice/", {"game": to_record(position), "seat": seat, AFRESH: 1})


def analysis_url(ctx: Context, view: SeatView) -> str:
    """It holds only what the seat can see, and the seat must be the one to move."""
    laid = view.previous.tiles if view.previous else ()
    position = {
        "hand": typed(ctx.lang, view.hand),
        "on": typed(ctx.lang, laid),
        "passes": laid and str(len(view.passed)),
        "counts": ",".join(str(view.counts[seat]) for seat in opponents(view)),
        "seen": typed(ctx.lang, sorted(tile for tile in view.played if tile not in laid)),
    }
    given = {name: value for name, value in position.items() if value}
    return ctx.url("analysis/", given | view.rules.to_params())
