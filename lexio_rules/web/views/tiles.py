"""Hands, and tiles that can be tapped."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ...rules.tiles import Tile
from .context import Context
from .html import Html, h


def hand(
    ctx: Context, tiles: Iterable[Tile], lit: Collection[Tile] = (), small: bool = False
) -> Html:
    """A row of tiles that wraps. Those in `lit` are marked as deciding."""
    drawn = (ctx.tile(tile, lit=tile in lit, small=small) for tile in tiles)
    return h("span", drawn, class_=["lx-hand", small and "lx-compact"])


def hidden_tiles(ctx: Context, count: int) -> Html:
    """Small face-down tiles."""
    backs = (h("span", class_="lx-back") for _ in range(count))
    label = ctx.text("name.hidden_tiles", count=count)
    return h("span", backs, class_="lx-backs", role="img", aria_label=label)


def tile_button(
    ctx: Context,
    tile: Tile,
    /,
    *,
    pressed: bool | None = None,
    lit: bool = False,
    **attributes: object,
) -> Html:
    """A tile to tap; with `pressed` it is a toggle. Put several in an `lx-rack` element."""
    face = ctx.tile(tile, lit=lit)
    return h("button", face, type="button", class_="lx-pick", aria_pressed=pressed, **attributes)
