"""Splitting a hand into the combinations that it will be played as."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..rules.combinations import Combination, classify
from ..rules.errors import LexioError
from ..rules.hands import real_tiles
from ..rules.ruleset import STANDARD, Rules
from ..rules.tiles import Tiles, by_number
from ..text.hands import Hand, read_hand
from .compact import SMALL_SIZES, Play, mask_of, play_index, total_cost


def fewest_plays(tiles: Hand, rules: Rules = STANDARD) -> list[Combination]:
    """An exact split of a hand into the fewest combinations: largest first, then weakest first.

    Of equally short splits it gives the one that leaves the strongest small plays.
    """
    held = real_tiles(read_hand(tiles, rules), rules)
    if len(held) > rules.hand_size:
        raise LexioError("bad_deal", rules=rules)
    plays = play_index(rules)

    def completed(fives: tuple[Play, ...]) -> list[Play]:
        used = sum(five.mask for five in fives)
        loose = [tile for tile in held if not mask_of([tile]) & used]
        parts = (part for group in by_number(loose).values() for part in _fewest_parts((*group,)))
        return [*fives, *(plays.play(classify(part, rules)) for part in parts)]

    def burden(split: list[Play]) -> tuple[int, int, int]:
        in_fives = sum(play.mask for play in split if play.size not in SMALL_SIZES)
        return len(split), total_cost(split), in_fives

    # A long suit can be cut into the same fives in thousands of ways; the cheapest stands for all.
    cheapest: dict[int, tuple[Play, ...]] = {}
    for fives in choices_of_fives(plays.fives(held)):
        used = sum(five.mask for five in fives)
        cheapest[used] = min(cheapest.get(used, fives), fives, key=total_cost)
    best = min(map(completed, cheapest.values()), key=burden)
    best.sort(key=lambda play: (-play.size, play.strength))
    return [classify(play.tiles, rules) for play in best]


def choices_of_fives(fives: Sequence[Play]) -> Iterator[tuple[Play, ...]]:
    """Every way to set aside five-tile plays that share no tile."""
    yield ()
    for at, first in enumerate(fives):
        yield (first,)
        mask = first.mask
        if apart := [other for other in fives[:at] if not mask & other.mask]:
            yield from ((first, *rest) for rest in choices_of_fives(apart) if rest)


def _fewest_parts(group: Tiles) -> list[Tiles]:
    """The tiles of one number as one play; all four are not a play, so they make two pairs."""
    return [group] if len(group) in SMALL_SIZES else [group[:2], group[2:]]
