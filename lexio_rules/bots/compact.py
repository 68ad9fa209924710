"""Tiles as bits and plays as small records, for playing out thousands of rounds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from ..rules.combinations import KINDS_BY_SIZE, SIZES, Combination, classify
from ..rules.plays import plays_of_size
from ..rules.ranking import score
from ..rules.ruleset import DOUBLING_NUMBER, Rules
from ..rules.tiles import ALL_TILES, Suit, Tile, Tiles

FIVE = max(SIZES)
SMALL_SIZES = tuple(size for size in SIZES if size != FIVE)

# What it costs to hold a play, in hundredths of a turn: the weakest of its size, the steady fall
# towards the strongest, and the extra fall at the very top, where a play wins the lead back.
_COSTS = {1: (110, 22, 120), 2: (140, 115, 40), 3: (108, 30, 60)}
STRAIGHT_COST = 135
_FIVE_KIND_STEP = 38
_STRONG_COST = 26


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= 1 << tile.index
    return mask


TWOS = mask_of(tile for tile in ALL_TILES if tile.number == DOUBLING_NUMBER)
CLOUDS = mask_of(tile for tile in ALL_TILES if tile.suit is Suit.CLOUD)


@dataclass(slots=True, eq=False)
class Play:
    """A combination with its score. One rule set has one object for each set of tiles."""

    tiles: Tiles
    mask: int
    size: int
    strength: int
    cost: int

    @property
    def is_strong(self) -> bool:
        """Whether it stands a good chance of winning the lead."""
        return self.cost < _STRONG_COST


def total_cost(plays: Iterable[Play]) -> int:
    return sum(play.cost for play in plays)


class PlayIndex:
    """The plays of one rule set, found and ranked by the engine."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.in_play = mask_of(rules.tiles)
        self.small = {size: self._ranked(size) for size in SMALL_SIZES}
        """Every play of each size below five, strongest first."""
        self._known = {play.mask: play for plays in self.small.values() for play in plays}

    def play(self, combination: Combination) -> Play:
        mask = mask_of(combination.tiles)
        if (play := self._known.get(mask)) is None:
            cost = STRAIGHT_COST - _FIVE_KIND_STEP * KINDS_BY_SIZE[FIVE].index(combination.kind)
            play = Play(combination.tiles, mask, FIVE, score(combination, self.rules), cost)
            self._known[mask] = play
        return play

    def of_tiles(self, tiles: Tiles) -> Play:
        return self._known.get(mask_of(tiles)) or self.play(classify(tiles, self.rules))

    def small_play(self, mask: int) -> Play:
        return self._known[mask]

    def fives(self, tiles: Tiles) -> list[Play]:
        """The five-tile plays among these tiles, strongest first."""
        if len(tiles) < FIVE:
            return []
        return _strongest_first(map(self.play, plays_of_size(tiles, FIVE, self.rules)))

    def _ranked(self, size: int) -> list[Play]:
        plays = _strongest_first(
            Play(found.tiles, mask_of(found), size, score(found, self.rules), 0)
            for found in plays_of_size(self.rules.tiles, size, self.rules)
        )
        weakest, fall, top_fall = _COSTS[size]
        for place, play in enumerate(reversed(plays), 1):
            height = place / len(plays)
            cubed = height * height * height  # Unlike `**`, the same on every platform.
            play.cost = round(weakest - fall * height - top_fall * cubed * cubed)
        return plays


def _strongest_first(plays: Iterable[Play]) -> list[Play]:
    return sorted(plays, key=lambda play: (play.strength, play.mask), reverse=True)


@cache
def play_index(rules: Rules) -> PlayIndex:
    return PlayIndex(rules)
