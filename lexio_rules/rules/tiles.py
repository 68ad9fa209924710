"""Tiles, and the order of numbers and suits."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import total_ordering

from .errors import LexioError, is_whole

NUMBERS = (*range(3, 16), 1, 2)
"""Every number, weakest first."""

RANK = {number: rank for rank, number in enumerate(NUMBERS)}


class Suit(IntEnum):
    """A suit. The stronger suit is the greater."""

    CLOUD = 1
    STAR = 2
    MOON = 3
    SUN = 4

    @property
    def key(self) -> str:
        """The name used in messages and JSON, such as `cloud`."""
        return self.name.lower()

    @property
    def letter(self) -> str:
        """The letter in a tile's code, such as the `c` of `3c`."""
        return _LETTERS[self]


_LETTERS = {Suit.CLOUD: "c", Suit.STAR: "h", Suit.MOON: "d", Suit.SUN: "s"}
_PRIMES = sorted({*range(2, 282)}.difference(*(range(n * n, 282, n) for n in range(2, 17))))


@total_ordering
class Tile:
    """An immutable tile; `suit` is None when a writer left it out. The stronger is the greater.

    Equal tiles are the same object. A tile with a suit also has `index` (0 for the weakest, 59 for
    the strongest) and `prime`, whose product over a hand identifies the hand.
    """

    __slots__ = ("index", "number", "order", "prime", "rank", "suit")

    number: int
    suit: Suit | None
    rank: int
    order: int
    index: int
    prime: int

    def __new__(cls, number: int, suit: Suit | None = None) -> Tile:
        if not is_whole(number) or number not in RANK:
            raise LexioError("no_such_number", part=str(number))
        if suit is not None and not isinstance(suit, Suit):
            raise LexioError("unknown_suit", part=str(suit))
        return _TILES[number, suit]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Tile is immutable")

    def __reduce__(self) -> tuple[type[Tile], tuple[int, Suit | None]]:
        return Tile, (self.number, self.suit)

    def __lt__(self, other: Tile) -> bool:
        return self.order < other.order

    def __str__(self) -> str:
        return f"{self.number}{self.suit.letter if self.suit else ''}"

    def __repr__(self) -> str:
        return f"<Tile {self}>"


def _make_tile(number: int, suit: Suit | None) -> Tile:
    rank = RANK[number]
    fields = {"number": number, "suit": suit, "rank": rank, "order": rank * 5 + (suit or 0)}
    if suit:
        index = rank * len(Suit) + suit - 1
        fields |= {"index": index, "prime": _PRIMES[index]}
    tile = object.__new__(Tile)
    for name, value in fields.items():
        object.__setattr__(tile, name, value)
    return tile


_TILES = {(n, suit): _make_tile(n, suit) for n in NUMBERS for suit in (None, *Suit)}
_BY_CODE = {str(tile): tile for tile in _TILES.values()}

ALL_TILES = tuple(tile for tile in _TILES.values() if tile.suit)
"""The whole box, weakest first, so that `ALL_TILES[tile.index] is tile`."""

Tiles = tuple[Tile, ...]


def codes(tiles: Iterable[Tile], separator: str = " ") -> str:
    """The notation that files and links store, such as `3c 10s`."""
    return separator.join(map(str, tiles))


def from_codes(text: str) -> Tiles:
    """The strict inverse of `codes`. Use `parse_tiles` for what people write."""
    try:
        return tuple(_BY_CODE[code] for code in re.findall(r"[0-9]+[a-z]?|\S", text))
    except KeyError as error:
        raise LexioError("unknown_word", part=error.args[0]) from None


def by_number(tiles: Iterable[Tile]) -> dict[int, list[Tile]]:
    """The tiles of each number; both the numbers and their tiles run weakest first."""
    groups: dict[int, list[Tile]] = {}
    for tile in sorted(tiles, key=lambda tile: tile.order):
        groups.setdefault(tile.number, []).append(tile)
    return groups
