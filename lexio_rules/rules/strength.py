"""The fast path: a hand's strength from one table look-up."""

from __future__ import annotations

from math import prod

from .combinations import SIZES
from .errors import LexioError
from .hands import Hand, as_tiles, check_suits_known
from .plays import plays_of_size
from .ranking import score
from .ruleset import STANDARD, Rules

_five_tile_tables: dict[str, dict[int, int]] = {}
_tables = {size: _five_tile_tables if size == 5 else {} for size in SIZES}


def strength(tiles: Hand, rules: Rules = STANDARD) -> int:
    """A positive int, greater for the stronger of two plays of one size; 0 if unplayable.

    Only the order is stable across releases. Every suit must be given. The first call for a size
    and rule set builds its table.
    """
    try:
        match tiles:
            case (a, b, c, d, e):
                # Grouped so that only the last product outgrows Python's small ints.
                key = (a.prime * b.prime * c.prime) * (d.prime * e.prime)
                return _five_tile_tables[rules.ranking_key].get(key, 0)
    except (AttributeError, KeyError):
        pass  # A missing suit or an unbuilt table: the checked path handles both.
    return _checked_strength(tiles, rules)


def _checked_strength(hand: Hand, rules: Rules) -> int:
    try:
        tiles = as_tiles(hand, rules)
    except LexioError as error:
        if error.code in ("empty", "duplicate_tile"):
            return 0
        raise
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
