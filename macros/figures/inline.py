"""Tiles and suits inside a sentence or a table cell."""

from __future__ import annotations

from lexio_rules.rules.tiles import Suit, from_codes
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand


def tiles(ctx: Context, codes: str, lit: str = "") -> Html:
    """Small tiles from codes such as `3c 4h`; a bare number has no suit."""
    return hand(ctx, from_codes(codes), from_codes(lit), small=True)


def tile_row(ctx: Context, codes: str, lit: str = "") -> Html:
    """Full-size tiles, as a paragraph of their own."""
    return h("p", hand(ctx, from_codes(codes), from_codes(lit)))


def suit(ctx: Context, name: str) -> Html:
    """A suit's emblem and name, from a key such as `cloud`."""
    return ctx.suit(Suit[name.upper()])


MACROS = [tiles, tile_row, suit]
