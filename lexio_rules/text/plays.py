"""`legal_plays` and `strength`, for hands that may be text."""

from __future__ import annotations

from ..rules import plays
from ..rules.combinations import Combination
from ..rules.errors import LexioError
from ..rules.hands import real_tiles
from ..rules.ruleset import STANDARD, Rules
from ..rules.strength import FIVE_TILE_STRENGTHS, look_up
from .hands import Hand, read_hand


def legal_plays(
    tiles: Hand, rules: Rules = STANDARD, previous: Hand | None = None
) -> list[Combination]:
    """The plays that beat `previous`, or every play when leading; passing is not listed.

    Smaller sizes come first, and the weakest first within a size. Plays of equal strength are
    ordered by their tiles, so the order never depends on the order of the hand.
    """
    held = real_tiles(read_hand(tiles, rules), rules)
    return plays.legal_plays(held, rules, None if previous is None else read_hand(previous, rules))


def strength(tiles: Hand, rules: Rules = STANDARD) -> int:
    """A positive int, greater for the stronger of two plays of one size; 0 if unplayable.

    Only the order is stable across releases. Every suit must be given. The first call for a size
    and rule set builds its table.
    """
    # Five tiles are looked up in place, as a second call would cost as much as the look-up.
    try:
        match tiles:
            case (a, b, c, d, e):
                # Grouped so that only the last product outgrows Python's small ints.
                key = (a.prime * b.prime * c.prime) * (d.prime * e.prime)
                return FIVE_TILE_STRENGTHS[rules.ranking_key].get(key, 0)
    except (AttributeError, KeyError):
        pass  # A missing suit or an unbuilt table: the checked path handles both.
    try:
        return look_up(read_hand(tiles, rules), rules)
    except LexioError as error:
        if error.code in ("empty", "duplicate_tile"):
            return 0
        raise
