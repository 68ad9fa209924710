"""Splitting a hand into the combinations that it will be played as."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ..rules.combinations import Combination, classify
from ..rules.errors import LexioError
from ..rules.hands import real_tiles
from ..rules.ruleset import STANDARD, Rules
from ..rules.tiles import Suit, Tiles, by_number
from ..text.hands import Hand, read_hand
from .compact import CLOUDS, FIVE, SMALL_SIZES, Play, mask_of, play_index, total_cost
from .plan import HandPlan, planner

_MOST_SPLITS = 3
_MOST_FIVES = 40


def fewest_plays(tiles: Hand, rules: Rules = STANDARD) -> list[Combination]:
    """An exact split of a hand into the fewest combinations: largest first, then weakest first.

    Of equally short splits it gives the one that leaves the strongest small plays.
    """
    held = real_tiles(read_hand(tiles, rules), rules)
    if len(held) > rules.hand_size:
        raise LexioError("bad_deal", rules=rules)
    return list(best_splits(tuple(sorted(held)), rules)[0])


@lru_cache(maxsize=128)
def best_splits(held: Tiles, rules: Rules) -> tuple[tuple[Combination, ...], ...]:
    """The split of `fewest_plays`, then up to two that differ from it in more than suits.

    Those take one play more at most.
    """
    plays, hand = play_index(rules), mask_of(held)
    small = {play.mask: play for found in plays.small.values() for play in found}
    groups = [mask_of(group) for group in by_number(held).values()]
    choices = _cheapest_choices(plays.fives(held), hand)
    lengths = {used: len(fives) + _part_count(hand ^ used) for used, fives in choices.items()}
    longest = min(lengths.values()) + 1
    splits = {
        used: [*fives, *(small[part] for group in groups for part in _parts(group & ~used))]
        for used, fives in choices.items()
        if lengths[used] <= longest
    }
    distinct: dict[tuple[object, ...], tuple[Combination, ...]] = {}
    for used in sorted(splits, key=lambda used: (lengths[used], total_cost(splits[used]), used)):
        split = sorted(splits[used], key=lambda play: (-play.size, play.strength))
        shape = tuple(tuple(tile.number for tile in play.tiles) for play in split)
        if shape not in distinct:
            distinct[shape] = tuple(classify(play.tiles, rules) for play in split)
        if len(distinct) == _MOST_SPLITS:
            break
    return tuple(distinct.values())


def trimmed_plan(hand: Tiles, rules: Rules) -> HandPlan:
    """Planning takes the square of a hand's fives, so of very many it keeps a telling few."""
    hands = planner(rules)
    index = hands.play_index
    fives = index.fives(hand)
    if len(fives) <= _MOST_FIVES:
        return hands.plan(hand)
    kept = {index.play(play) for split in best_splits(tuple(sorted(hand)), rules) for play in split}
    kept.update(fives[:: len(fives) // _MOST_FIVES + 1])
    mask = mask_of(hand)
    dealt = {
        size: [p for p in index.small[size] if p.mask & mask == p.mask] for size in SMALL_SIZES
    }
    return hands.split(mask, dealt | {FIVE: [five for five in fives if five in kept]})


def _cheapest_choices(fives: Sequence[Play], hand: int) -> dict[int, tuple[Play, ...]]:
    """For each set of tiles that fives can use up, the cheapest fives that do."""
    ones: dict[int, tuple[Play, ...]] = {five.mask: (five,) for five in fives}
    twos: dict[int, tuple[Play, ...]] = {}
    costs: dict[int, int] = {}
    for at, first in enumerate(fives):
        mask = first.mask
        for second in [other for other in fives[:at] if not mask & other.mask]:
            used, cost = mask | second.mask, first.cost + second.cost
            if used not in costs or cost < costs[used]:
                twos[used], costs[used] = (first, second), cost
    threes = [(*two, *ones[hand ^ used]) for used, two in twos.items() if hand ^ used in ones]
    return {0: ()} | ones | twos | ({hand: min(threes, key=total_cost)} if threes else {})


def _parts(group: int) -> tuple[int, ...]:
    """The tiles of one number as one play; all four are not a play, so they make two pairs."""
    if group.bit_count() < len(Suit):
        return (group,) if group else ()
    weaker = (group & -group) * 0b11
    return weaker, group ^ weaker


def _part_count(loose: int) -> int:
    """How many `_parts` these tiles make, over all the numbers at once."""
    some = (loose | loose >> 1 | loose >> 2 | loose >> 3) & CLOUDS
    every = loose & loose >> 1 & loose >> 2 & loose >> 3 & CLOUDS
    return some.bit_count() + every.bit_count()
