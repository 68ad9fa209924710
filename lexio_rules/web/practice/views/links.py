"""Links that open a position at the practice table."""

from __future__ import annotations

from ....rules.round import Round
from ....text.record import to_record
from ...views.context import Context
from ...views.html import Html, h, on
from ..game import Game


def position_query(position: Round, seat: int, bots: str) -> dict[str, str]:
    return {"game": to_record(position), "seat": str(seat), "bots": bots}


def position_link(
    ctx: Context, game: Game, position: Round, label: object, **attributes: object
) -> Html:
    """It holds every hand, so it is only for rounds that are over. A tap opens it in place."""
    query = position_query(position, game.seat, game.bots)
    return h("a", label, href=ctx.url("practice/", query), **on("visit", link=query), **attributes)
