"""A hand's strength from one table look-up."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

from .combinations import SIZES
from .hands import as_tiles, check_suits_known
from .plays import plays_of_size
from .ranking import score
from .ruleset import Rules
from .tiles import Tile

FIVE_TILE_STRENGTHS: dict[str, dict[int, int]] = {}
"""Those built so far, by `Rules.ranking_key`: strengths by the product of the tiles' primes."""

_tables = {size: FIVE_TILE_STRENGTHS if size == 5 else {} for size in SIZES}


def look_up(hand: Iterable[Tile], rules: Rules) -> int:
    """The hand's score, or 0 if it is unplayable."""
    tiles = as_tiles(hand, rules)
    check_suits_known(tiles)
    if len(tiles) not in _tables:
        return 0
    return _table(len(tiles), rules).get(prod([tile.prime for tile in tiles]), 0)


def _table(size: int, rules: Rules) -> dict[int, int]:
    tables = _tables[size]
    if rules.ranking_key not in tables:
        table: dict[int, int] = {}
        # Equal strengths share one object, which keeps more of the table in the CPU's cache.
        shared: dict[int, int] = {}
        for play in plays_of_size(rules.tiles, size, rules):
            value = score(play, rules)
            table[prod([tile.prime for tile in play.tiles])] = shared.setdefault(value, value)
        tables[rules.ranking_key] = table
    return tables[rules.ranking_key]
