"""What a set of tiles is, or why it cannot be played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from .errors import LexioError
from .hands import as_tiles, check_in_play
from .ruleset import STANDARD, Rules
from .runs import find_run, looks_like_run
from .tiles import Tile, Tiles, by_number, codes

Kind = Literal[
    "single", "pair", "triple",
    "straight", "flush", "full_house", "four_of_a_kind", "straight_flush",
]  # fmt: skip

KINDS_BY_SIZE: dict[int, tuple[Kind, ...]] = {
    1: ("single",),
    2: ("pair",),
    3: ("triple",),
    5: ("straight", "flush", "full_house", "four_of_a_kind", "straight_flush"),
}
"""The kinds that a play of each size can be, weakest first."""

SIZES = tuple(KINDS_BY_SIZE)
KINDS = tuple(kind for kinds in KINDS_BY_SIZE.values() for kind in kinds)

Assumption = Literal["mixed_suits", "one_suit"]


@dataclass(frozen=True, slots=True)
class Combination:
    """A playable hand. `assumed` says how missing suits were read, where that chose the kind."""

    kind: Kind
    tiles: Tiles
    assumed: Assumption | None = None

    def __iter__(self) -> Iterator[Tile]:
        return iter(self.tiles)

    def __len__(self) -> int:
        return len(self.tiles)

    def __str__(self) -> str:
        return codes(self.tiles)

    def __repr__(self) -> str:
        return f"<Combination {self.kind}: {self}>"


def classify(hand: Iterable[Tile], rules: Rules = STANDARD) -> Combination:
    """What these tiles make, or `LexioError` with the reason that they cannot be played."""
    return _classified(as_tiles(hand, rules), rules)


# Reading, judging and explaining a hand each ask what it is.
@lru_cache(maxsize=16)
def _classified(tiles: Tiles, rules: Rules) -> Combination:
    if not tiles:
        raise LexioError("empty")
    check_in_play(tiles, rules)
    shape = sorted(map(len, by_number(tiles).values()), reverse=True)
    match shape:
        case [1] | [2] | [3]:
            return Combination(KINDS_BY_SIZE[len(tiles)][0], tiles)
        case [3, 2]:
            return Combination("full_house", tiles)
        case [4, 1]:
            return Combination("four_of_a_kind", tiles)
        case [1, 1, 1, 1, 1]:
            return _five_numbers(tiles, rules)
    raise _wrong_shape(shape, tiles)


def _five_numbers(tiles: Tiles, rules: Rules) -> Combination:
    numbers = [tile.number for tile in tiles]
    mixed = len({tile.suit for tile in tiles if tile.suit}) > 1
    one_suit = not mixed and all(tile.suit for tile in tiles)
    if find_run(numbers, rules):
        if one_suit:
            return Combination("straight_flush", tiles)
        return Combination("straight", tiles, None if mixed else "mixed_suits")
    if one_suit:
        return Combination("flush", tiles)
    if sequence := looks_like_run(numbers, rules):
        raise _not_a_run(sequence, tiles, rules)
    if mixed:
        raise LexioError("no_combination", tiles=tiles)
    return Combination("flush", tiles, "one_suit")


def _not_a_run(sequence: tuple[int, ...], tiles: Tiles, rules: Rules) -> LexioError:
    facts = {"run": sequence, "tiles": tiles, "rules": rules}
    if sequence[0] == 2:
        return LexioError("run_not_in_rules", **facts)
    if sequence[-1] == 1:
        return LexioError("run_needs_highest", **facts)
    return LexioError("run_through_two", **facts)


def _wrong_shape(shape: list[int], tiles: Tiles) -> LexioError:
    if len(tiles) > max(SIZES):
        return LexioError("too_many_tiles", tiles=tiles, count=len(tiles))
    if shape == [4]:
        return LexioError("four_needs_fifth", tiles=tiles)
    if shape[:2] == [2, 2]:
        return LexioError("two_pairs", tiles=tiles)
    if shape[:2] == [3, 1]:
        return LexioError("triple_needs_pair", tiles=tiles)
    if len(tiles) == 2:
        return LexioError("not_a_pair", tiles=tiles)
    if len(tiles) == 3:
        return LexioError("not_a_triple", tiles=tiles)
    if len(tiles) == 4:
        return LexioError("four_tiles", tiles=tiles)
    return LexioError("no_combination", tiles=tiles)
