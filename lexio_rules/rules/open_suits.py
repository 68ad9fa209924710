"""The suits that tiles written without one could have.

Two suitless straights can be completed in a million ways, too many for a keystroke. Only one suit
on each side can decide, so the ways are grouped by it and each pair of groups is searched for one
way that shares no tile. A set of tiles is a bit mask here.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from .combinations import Combination
from .ranking import measures
from .ruleset import Rules
from .tiles import Suit, Tile, by_number

_SUITS = len(Suit)
_ONE_NUMBER = (1 << _SUITS) - 1


class SuitChoices(NamedTuple):
    """`pairs` are the possible (previous, challenge) values of the suit measure."""

    pairs: frozenset[tuple[int, int]]
    must_share: bool


def suit_choices(previous: Combination, challenge: Combination, rules: Rules) -> SuitChoices:
    """Missing suits come from tiles that neither hand holds, or from any if that is impossible."""
    return _choices(previous, _deciding(previous, rules), challenge, _deciding(challenge, rules))


def must_share(previous: Combination, challenge: Combination, rules: Rules) -> bool:
    """Whether the missing suits can only be filled with a tile that the other hand needs."""
    common = {tile.number for tile in previous} & {tile.number for tile in challenge}
    is_contested = any(not tile.suit and tile.number in common for tile in (*previous, *challenge))
    return is_contested and suit_choices(previous, challenge, rules).must_share


def _deciding(play: Combination, rules: Rules) -> Tile | None:
    last = measures(play, rules)[-1]
    return last.tiles[0] if last.criterion == "suit" else None


# The judge asks again under each neighbouring rule set, nearly always with the same answer.
@lru_cache(maxsize=8)
def _choices(
    previous: Combination, old: Tile | None, challenge: Combination, new: Tile | None
) -> SuitChoices:
    held = _mask(previous) | _mask(challenge)
    left, right = _ways(previous, old, held, challenge), _ways(challenge, new, held, previous)
    pairs = frozenset((a, b) for a in left for b in right if _can_differ(left[a], right[b]))
    if pairs:
        return SuitChoices(pairs, must_share=False)
    left, right = _ways(previous, old, 0, ()), _ways(challenge, new, 0, ())
    return SuitChoices(frozenset((a, b) for a in left for b in right), must_share=True)


def _mask(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile.index for tile in tiles if tile.suit)


def _ways(
    play: Combination, deciding: Tile | None, taken: int, rival: Iterable[Tile]
) -> dict[int, list[int]]:
    """Masks of the tiles that could fill the gaps, by the suit measure that they give."""
    known = _mask(play)
    shift, relevant = (deciding.rank * _SUITS, _ONE_NUMBER) if deciding else (0, 0)
    grouped: dict[int, list[int]] = {}
    wanted = [tile.number for tile in rival if not tile.suit]
    for fill in _fills(play, known, taken | known, deciding, wanted):
        grouped.setdefault(((fill | known) >> shift & relevant).bit_length(), []).append(fill)
    return grouped


def _fills(
    play: Combination, known: int, taken: int, deciding: Tile | None, wanted: list[int]
) -> list[int]:
    one_suit = []
    if play.assumed:
        lowest = sum([1 << tile.rank * _SUITS for tile in play.tiles])
        whole_hands = [lowest << suit for suit in range(_SUITS)]
        one_suit = [whole ^ known for whole in whole_hands if whole & known == known]
    if play.assumed == "one_suit":
        return [fill for fill in one_suit if not fill & taken]
    fills, can_mix = [0], False
    for number, gaps in by_number([tile for tile in play.tiles if not tile.suit]).items():
        bits = [1 << gaps[0].rank * _SUITS + suit for suit in range(_SUITS)]
        picks = list(map(sum, combinations([bit for bit in bits if not bit & taken], len(gaps))))
        if len(gaps) == 1 and not (deciding and deciding.number == number):
            # One more than the other hand can take always leaves a tile. Two more, at any one
            # number, leave a tile that keeps the suits mixed.
            enough = wanted.count(number) + 1
            del picks[enough if can_mix else enough + 1 :]
            can_mix = can_mix or len(picks) > enough
        fills = [fill | pick for fill in fills for pick in picks]
    return [fill for fill in fills if fill not in one_suit]


def _can_differ(left: list[int], right: list[int]) -> bool:
    if reduce(and_, left) & reduce(and_, right):
        return False
    return any(not a & b for a in left for b in right)
