"""Links that open a position at the practice table or on the analysis board."""

from __future__ import annotations

from ...rules.round import Round, SeatView
from ...teaching.facts import opponents
from ...teaching.position import moves_so_far
from ...text.language import typed
from ...text.record import to_record
from .context import Context

AFRESH = "fresh"
"""A practice link with this parameter starts over, however far it has been played before."""


def practice_url(ctx: Context, position: Round, seat: int) -> str:
    return ctx.url("practice/", {"game": to_record(position), "seat": seat, AFRESH: 1})


def analysis_url(ctx: Context, view: SeatView) -> str:
    return ctx.url("analysis/", analysis_query(ctx.lang, view))


def analysis_query(lang: str, view: SeatView) -> dict[str, str]:
    """It holds all that the seat has seen and no more. The seat must be the one to move."""
    laid = view.previous.tiles if view.previous else ()
    position = {
        "hand": typed(lang, view.hand),
        "on": typed(lang, laid),
        "passes": laid and str(len(view.passed)),
        "counts": ",".join(str(view.counts[seat]) for seat in opponents(view)),
        "seen": typed(lang, sorted(tile for tile in view.played if tile not in laid)),
        "moves": moves_so_far(view),
    }
    given = {name: value for name, value in position.items() if value}
    return given | view.rules.to_params()
