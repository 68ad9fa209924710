"""The compiled self-play helper, loaded with the engine's plays."""

from __future__ import annotations

import ctypes
import os
import platform
import subprocess
import tempfile
from array import array
from collections.abc import Sequence
from ctypes import c_double, c_float, c_uint64, c_void_p
from functools import cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ...bots.compact import SMALL_SIZES, Play, play_index
from ...bots.learned import layout
from ...bots.plan import planner
from ...rules.ruleset import EVERY_DEAL, Rules
from ...rules.tiles import ALL_TILES, NUMBERS, Suit, Tiles

Weights: TypeAlias = "array[float]"

COMPILER = os.environ.get("CC", "cc")
SOURCES = Path(__file__).with_name("selfplay")
STYLES = ("greedy", "steady", "learned")
WEIGHTS = (layout.INPUTS + layout.SECOND) * layout.FIRST + 2 * layout.SECOND + layout.MOVE_KINDS

# Fused multiply-adds round differently, and would tie the weights to one processor.
_FLAGS = ["-O3", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math", "-shared", "-fPIC"]
_LONGEST_TRACE = 40_000


class TracedMove(NamedTuple):
    """`value` and `features` are the network's, where it weighed the move."""

    tiles: Tiles | None
    value: float
    features: list[int]


class Trace(NamedTuple):
    hands: list[Tiles]
    moves: list[TracedMove]
    net: tuple[int, ...]


class Helper:
    """A `learner` is an array of floats: the weights, then the optimiser's two averages."""

    def __init__(self) -> None:
        self._library = _compiled()
        self._library.measure.restype = c_double
        self._plays = [self._add_deal(at, rules) for at, rules in enumerate(EVERY_DEAL)]

    def new_learner(self, seed: int) -> array[float]:
        learner = array("f", [0]) * (3 * WEIGHTS)
        self._library.initialise(_address(learner), c_uint64(seed))
        return learner

    def train(
        self,
        learner: array[float],
        seed: int,
        steps: int,
        rate: float,
        deals: Sequence[int],
        styles: Sequence[int],
    ) -> None:
        """The percentages of rounds: by `EVERY_DEAL`, and by `STYLES` and then mixed tables."""
        shares = array("i", deals), array("i", styles)
        self._library.train(
            _address(learner), c_uint64(seed), steps, c_float(rate), *map(_address, shares)
        )

    def measure(self, weights: Weights, seed: int, rules: Rules, style: str, rounds: int) -> float:
        """The bare network's chips a round against a table of one style."""
        deal, rivals = EVERY_DEAL.index(rules), STYLES.index(style)
        return float(self._library.measure(_address(weights), c_uint64(seed), deal, rivals, rounds))

    def trace(self, weights: Weights, seed: int, rules: Rules, styles: Sequence[str]) -> Trace:
        """One round. Only the player count, the deal and the doubling of `rules` count."""
        out, seats = array("q", [0]) * _LONGEST_TRACE, array("i", map(STYLES.index, styles))
        table = EVERY_DEAL.index(Rules(rules.players, deal=rules.deal)), rules.doubling == "payment"
        self._library.trace(_address(weights), c_uint64(seed), *table, *map(_address, (seats, out)))
        numbers = iter(out)
        hands, moves = [_tiles(mask) for mask in islice(numbers, rules.players)], []
        played = set[object]()
        while not any(played.issuperset(hand) for hand in hands):
            mask, value, count = islice(numbers, 3)
            moves.append(TracedMove(_tiles(mask) or None, value / 1e6, [*islice(numbers, count)]))
            played.update(moves[-1].tiles or ())
        return Trace(hands, moves, tuple(islice(numbers, rules.players)))

    def _add_deal(self, index: int, rules: Rules) -> array[int]:
        known = play_index(rules)
        plays = [play for size in SMALL_SIZES for play in known.small[size]]
        splits = array("i", _splits(rules, plays))
        plays += known.fives(rules.tiles)
        table = array("q", [n for p in plays for n in (p.mask, p.size, p.strength, p.cost)])
        self._library.add_deal(
            index, rules.players, rules.hand_size, _address(table), len(plays), _address(splits)
        )
        return table


@cache
def helper() -> Helper:
    return Helper()


def fingerprint() -> str:
    """Changes with anything that the helper is compiled from."""
    sources = [path.read_text("utf-8") for path in sorted(SOURCES.iterdir())]
    return sha256("".join([*sources, *_sizes()]).encode()).hexdigest()


def _sizes() -> list[str]:
    return [f"-D{name}={value}" for name, value in vars(layout).items() if name.isupper()]


def _tiles(mask: int) -> Tiles:
    return tuple(tile for tile in ALL_TILES if mask >> tile.index & 1) if mask else ()


def _splits(rules: Rules, small: list[Play]) -> list[int]:
    """For each subset of each number, the places in `small` of its cheapest split."""
    places, suits = [], len(Suit)
    for rank in range(len(NUMBERS)):
        for subset in range(1 << suits):
            tiles = tuple(ALL_TILES[rank * suits + s] for s in range(suits) if subset >> s & 1)
            split = [small.index(play) for play in planner(rules).plan(tiles).plays]
            places += split + [-1] * (suits - len(split))
    return places


def _compiled() -> ctypes.CDLL:
    tuning = ["-march=native", "-mprefer-vector-width=512"] * (platform.machine() == "x86_64")
    with tempfile.TemporaryDirectory() as folder:
        library = str(Path(folder, "selfplay.so"))
        compiler = [COMPILER, *_FLAGS, *tuning, *_sizes()]
        subprocess.run([*compiler, str(SOURCES / "selfplay.c"), "-o", library], check=True)
        return ctypes.CDLL(library)


def _address(values: array[Any]) -> c_void_p:
    return c_void_p(values.buffer_info()[0])
