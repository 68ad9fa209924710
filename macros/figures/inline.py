"""Tiles and suits inside a sentence or a table cell."""

from __future__ import annotations

from lexio_rules import LexioError, Suit, parse_tiles
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand

from .arguments import read_tiles
from .slips import PageError, unknown


def tiles(ctx: Context, written: str, lit: str = "", large: bool = False) -> Html:
    """Tiles in a sentence, or with `large` as a row of their own. A bare number has no suit.

    {{ tiles("해2") }}

    {{ tiles("3c 7h 15d 1h 2s", lit="2s", large=True) }}
    """
    shown, marked = read_tiles(written), read_tiles(lit) if lit else ()
    if not set(marked) <= set(shown):
        raise PageError(f'lit="{lit}" must be among the tiles "{written}".')
    row = hand(ctx, shown, marked, small=not large)
    return h("p", row) if large else row


def suit(ctx: Context, name: str) -> Html:
    """A suit's emblem and name, from its name in any language.

    {{ suit("달") }}
    """
    try:
        found = parse_tiles(f"{name} 3")[0].suit
    except LexioError:
        found = None
    if found is None:
        raise unknown("suit", name, (known.key for known in Suit))
    return ctx.suit(found)


MACROS = [tiles, suit]
