"""The boundary where a caller's hand becomes checked tiles."""

from __future__ import annotations

from collections.abc import Iterable

from .errors import LexioError, check_type
from .ruleset import Rules
from .tiles import Suit, Tile, Tiles


def as_tiles(hand: Iterable[Tile], rules: Rules) -> Tiles:
    check_type(rules, Rules)
    tiles = tuple(hand) if isinstance(hand, Iterable) else (hand,)
    for tile in tiles:
        if not isinstance(tile, Tile):
            raise LexioError("not_tiles", part=repr(tile))
    return tiles


def check_in_box(tiles: Tiles) -> None:
    """Refuse a tile twice, or more of a number than there are suits."""
    seen = set()
    for tile in tiles:
        if tile.suit and tile in seen:
            raise LexioError("duplicate_tile", tile=tile, tiles=tiles)
        seen.add(tile)
    if len(tiles) > len(Suit):
        numbers = [tile.number for tile in tiles]
        number = max(dict.fromkeys(numbers), key=numbers.count)
        if (count := numbers.count(number)) > len(Suit):
            raise LexioError("too_many_of_number", number=number, count=count)


def check_in_play(tiles: Tiles, rules: Rules) -> None:
    """Refuse tiles that no hand can hold at this table."""
    check_in_box(tiles)
    highest = rules.highest
    for tile in tiles:
        if tile.number > highest:
            raise LexioError("tile_not_in_play", tile=tile, tiles=tiles, rules=rules)


def check_suits_known(tiles: Tiles) -> None:
    for tile in tiles:
        if tile.suit is None:
            raise LexioError("suit_needed", tile=tile)


def real_tiles(hand: Iterable[Tile], rules: Rules) -> Tiles:
    """Tiles that someone could hold at this table: each in play, once, and with its suit."""
    tiles = as_tiles(hand, rules)
    check_suits_known(tiles)
    check_in_play(tiles, rules)
    return tiles
