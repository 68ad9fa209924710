"""“Save image”, for any widget that shows a verdict."""

from __future__ import annotations

from ...rules.comparison import Verdict
from ...rules.tiles import Tiles, codes
from ...text.by_name import NameVerdict
from ...text.pictures.layouts import hand_picture, verdict_picture
from .preferences import prefers_card_symbols
from .protocol import Request


def verdict_image(request: Request, verdict: Verdict | NameVerdict) -> tuple[str, str]:
    """For `Reply.download`, in the reader's language and suit symbols."""
    hands = (
        "-".join(map(str, play)) or play.kind for play in (verdict.previous, verdict.challenge)
    )
    svg = verdict_picture(verdict, request.ctx.lang, prefers_card_symbols(request.stored))
    return f"lexio-{'-vs-'.join(hands)}.png", svg


def hand_image(request: Request, tiles: Tiles) -> tuple[str, str]:
    svg = hand_picture(tiles, request.ctx.lang, prefers_card_symbols(request.stored))
    return f"lexio-{codes(tiles, '-')}.png", svg
