"""Every play that a hand holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from .combinations import SIZES, Combination, Kind, classify
from .hands import check_suits_known, real_tiles
from .ranking import score
from .ruleset import STANDARD, Rules
from .runs import RUN_LENGTH, find_run, runs
from .tiles import Suit, Tile, Tiles, by_number


def legal_plays(
    tiles: Iterable[Tile], rules: Rules = STANDARD, previous: Iterable[Tile] | None = None
) -> list[Combination]:
    """The plays that beat `previous`, or all when leading: by size, strength, then tiles."""
    held = real_tiles(tiles, rules)
    sizes, floor = SIZES, 0
    if previous is not None:
        to_beat = classify(previous, rules)
        check_suits_known(to_beat.tiles)
        sizes, floor = (len(to_beat),), score(to_beat, rules)
    scored = [
        (strength, [tile.order for tile in play.tiles], play)
        for size in sizes
        for play in plays_of_size(held, size, rules)
        if (strength := score(play, rules)) > floor
    ]
    return [entry[2] for entry in sorted(scored, key=lambda entry: entry[:2])]


def plays_of_size(tiles: Tiles, size: int, rules: Rules) -> Iterator[Combination]:
    """Each play of one size once, unsorted, its tiles in the order they are laid on the table."""
    groups = by_number(tiles)
    if size < RUN_LENGTH:
        small: dict[int, Kind] = {1: "single", 2: "pair", 3: "triple"}
        for group in groups.values():
            yield from (Combination(small[size], part) for part in combinations(group, size))
        return
    for run in runs(rules):
        for choice in product(*(groups.get(number, ()) for number in run.numbers)):
            one_suit = len({tile.suit for tile in choice}) == 1
            yield Combination("straight_flush" if one_suit else "straight", choice)
    for suit in Suit:
        suited = [tile for group in groups.values() for tile in group if tile.suit is suit]
        for five in combinations(suited, RUN_LENGTH):
            if not find_run((tile.number for tile in five), rules):
                yield Combination("flush", five)
    for group in (group for group in groups.values() if len(group) >= 3):
        for other in (other for other in groups.values() if other is not group):
            for triple, pair in product(combinations(group, 3), combinations(other, 2)):
                yield Combination("full_house", triple + pair)
            if len(group) == 4:
                yield from (Combination("four_of_a_kind", (*group, fifth)) for fifth in other)
