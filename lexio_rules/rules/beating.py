"""Which plays beat a hand.

A table has up to 30,000 five-tile plays, too many to score at a keystroke. So plays of equal
strength are counted together, and only one of them is scored.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations, filterfalse, product
from math import comb, prod
from operator import itemgetter
from typing import NamedTuple

from .combinations import KINDS_BY_SIZE, Combination, Kind, classify
from .plays import plays_of_size
from .ranking import measures, score
from .ruleset import STANDARD, Rules
from .runs import RUN_LENGTH, Run, runs
from .tiles import Suit, Tile, Tiles, by_number


@dataclass(frozen=True)
class Beaters:
    """What beats `hand`, among the plays of its size that share no tile with it."""

    hand: Combination
    rules: Rules
    read_as: Tiles
    """The tiles that the counts are for: the hand's, with the strongest suits for any left out."""
    of: int
    """How many plays could meet it."""
    stronger: int
    """How many of them beat it."""
    by_kind: tuple[Combination, ...]
    """A weakest play that beats it, of each kind that has one, the weakest first."""
    depends: bool
    """True if a suit that was left out could be weaker than in `read_as`, so that more beat it."""

    @property
    def weakest(self) -> Combination | None:
        """A weakest play that beats it, or None if nothing does."""
        return self.by_kind[0] if self.by_kind else None

    def __repr__(self) -> str:
        return f"<Beaters of {self.hand}: {self.stronger} of {self.of}>"


class _Batch(NamedTuple):
    """Plays of one kind that all beat the hand, or all fail to."""

    weakest: Combination
    size: int


def beats(hand: Iterable[Tile], rules: Rules = STANDARD) -> Beaters:
    """What beats these tiles. An unplayable hand raises `LexioError`."""
    play = classify(hand, rules)
    worst, best = (_completed(play, suits, rules) for suits in (sorted(Suit), sorted(Suit)[::-1]))
    floor = score(best, rules)
    rest = tuple(tile for tile in rules.tiles if tile not in best.tiles)
    batches = list(_batches(rest, len(play), floor, rules))
    scored = [(score(batch.weakest, rules), batch) for batch in batches]
    above = [batch for value, batch in sorted(scored, key=itemgetter(0)) if value > floor]
    by_kind: dict[Kind, Combination] = {}
    for batch in above:
        by_kind.setdefault(batch.weakest.kind, batch.weakest)
    of, stronger = (sum(batch.size for batch in some) for some in (batches, above))
    # A triple leaves too few of its number for another.
    depends = play.kind != "triple" and score(worst, rules) < floor
    return Beaters(play, rules, best.tiles, of, stronger, tuple(by_kind.values()), depends)


def kinds_above(kind: Kind) -> tuple[Kind, ...]:
    """The kinds that beat any play of this one, the weakest first."""
    (rivals,) = (kinds for kinds in KINDS_BY_SIZE.values() if kind in kinds)
    return rivals[rivals.index(kind) + 1 :]


def _completed(play: Combination, suits: list[Suit], rules: Rules) -> Combination:
    """The play with each missing suit as early in `suits` as its kind allows."""
    known = [tile for tile in play if tile.suit]
    gaps = by_number(tile for tile in play if not tile.suit)
    deciding = measures(play, rules)[-1].tiles[0].number
    choices = []
    for number in sorted(gaps, key=lambda number: number != deciding):
        free = [tile for suit in suits if (tile := Tile(number, suit)) not in known]
        choices.append(combinations(free, len(gaps[number])))
    ways = (tuple(chain(known, *choice)) for choice in product(*choices))
    one_suit = play.assumed == "one_suit"
    tiles = next(way for way in ways if not play.assumed or _is_one_suit(way) == one_suit)
    return Combination(play.kind, tuple(sorted(tiles)))


def _is_one_suit(tiles: Tiles) -> bool:
    return len({tile.suit for tile in tiles}) == 1


def _batches(tiles: Tiles, size: int, floor: int, rules: Rules) -> Iterator[_Batch]:
    if size < RUN_LENGTH:
        yield from (_Batch(play, 1) for play in plays_of_size(tiles, size, rules))
        return
    groups = by_number(tiles)
    for run in runs(rules):
        yield from _runs(run, groups)
    for suit in Suit:
        yield from _flushes([tile for tile in tiles if tile.suit is suit], floor, rules)
    for group in groups.values():
        others = [other for other in groups.values() if other is not group]
        pairs = [other for other in others if len(other) >= 2]
        if len(group) >= 3 and pairs:
            size = comb(len(group), 3) * sum(comb(len(other), 2) for other in pairs)
            yield _Batch(Combination("full_house", (*group[:3], *pairs[0][:2])), size)
        if len(group) == 4:
            yield _Batch(Combination("four_of_a_kind", (*group, others[0][0])), len(tiles) - 4)


def _runs(run: Run, groups: dict[int, list[Tile]]) -> Iterator[_Batch]:
    """The straights and the straight flush on each tile that can top this run."""
    for top in groups.get(run.top, ()):
        places = [[top] if number == run.top else groups.get(number, []) for number in run.numbers]
        suited = tuple(tile for place in places for tile in place if tile.suit is top.suit)
        has_flush = len(suited) == RUN_LENGTH
        if has_flush:
            yield _Batch(Combination("straight_flush", suited), 1)
        if mixed := next((five for five in product(*places) if five != suited), None):
            yield _Batch(Combination("straight", mixed), prod(map(len, places)) - has_flush)


def _flushes(suited: list[Tile], floor: int, rules: Rules) -> Iterator[_Batch]:
    """One suit's flushes that do not score above `floor`, and those that do."""
    held = {tile.number: tile for tile in reversed(suited)}
    in_runs = {
        tuple(tile for number, tile in held.items() if number in run.numbers) for run in runs(rules)
    }
    # Combinations of tiles that are taken strongest first come out strongest first.
    fives = list(filterfalse(in_runs.__contains__, combinations(held.values(), RUN_LENGTH)))[::-1]
    cut = bisect_right(fives, floor, key=lambda five: score(Combination("flush", five), rules))
    for some in (fives[:cut], fives[cut:]):
        if some:
            yield _Batch(Combination("flush", some[0][::-1]), len(some))
