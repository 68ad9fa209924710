"""A hand together with the cheapest way to play it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from ..rules.ruleset import Rules
from ..rules.tiles import NUMBERS, Suit, Tiles
from .compact import FIVE, SMALL_SIZES, Play, mask_of, play_index, total_cost

_NUMBER_MASKS = [0b1111 << len(Suit) * rank for rank in range(len(NUMBERS))]


class Planner:
    """Splits hands under one rule set, by the costs in its index of plays."""

    def __init__(self, rules: Rules) -> None:
        self.play_index = play_index(rules)
        small = [play for size in SMALL_SIZES for play in self.play_index.small[size]]
        self._splits: dict[int, tuple[Play, ...]] = {0: ()}
        self._plays_in: dict[int, list[Play]] = {0: []}
        costs = [self._split_number(number, small) for number in _NUMBER_MASKS]
        self._costs_by_three = [
            [high + middle + low for high in third for middle in second for low in first]
            for first, second, third in zip(costs[::3], costs[1::3], costs[2::3], strict=True)
        ]

    def _split_number(self, number: int, small: list[Play]) -> list[int]:
        """Note the cheapest split of each subset of one number's tiles, and return the costs."""
        plays = [play for play in small if play.mask & number]
        lowest, costs = number & -number, [0]
        for group in range(lowest, number + 1, lowest):
            within = self._plays_in[group] = [p for p in plays if p.mask & group == p.mask]
            splits = [(play, *self._splits[group ^ play.mask]) for play in within]
            self._splits[group] = min(splits, key=total_cost, default=())
            costs.append(total_cost(self._splits[group]))
        return costs

    def loose_cost(self, mask: int) -> int:
        """The cost of these tiles as singles, pairs and triples: three numbers a look-up."""
        a, b, c, d, e = self._costs_by_three
        low, high = mask & 0xFFFFFF, mask >> 24
        return (
            a[low & 0xFFF] + b[low >> 12] + c[high & 0xFFF] + d[high >> 12 & 0xFFF] + e[high >> 24]
        )

    def plan(self, tiles: Tiles) -> HandPlan:
        mask = mask_of(tiles)
        dealt: dict[int, list[Play]] = {size: [] for size in SMALL_SIZES}
        for number in reversed(_NUMBER_MASKS):
            for play in self._plays_in[mask & number]:
                dealt[play.size].append(play)
        dealt[FIVE] = self.play_index.fives(tiles)
        return self.split(mask, dealt)

    def split(self, mask: int, dealt: dict[int, list[Play]]) -> HandPlan:
        best: tuple[Play, ...] = ()
        least = self.loose_cost(mask), mask
        for fives in choices_of_fives([p for p in dealt[FIVE] if p.mask & mask == p.mask]):
            loose, cost = mask, 0
            for five in fives:
                loose ^= five.mask
                cost += five.cost
            if (found := (cost + self.loose_cost(loose), loose)) < least:
                best, least = fives, found
        cost, loose = least
        small = [play for number in _NUMBER_MASKS for play in self._splits[loose & number]]
        small.sort(key=lambda play: play.mask)
        return HandPlan(self, dealt, mask, loose, [*best, *small], cost)


class HandPlan:
    """`plays` is the split, weakest first within a size; `loose` is the tiles in no five.

    `dealt` lists every play by size, strongest first. It is shared with the plans that follow
    from this one, so some of its plays may no longer be held.
    """

    __slots__ = ("_next", "cost", "dealt", "loose", "mask", "planner", "plays")

    def __init__(
        self,
        planner: Planner,
        dealt: dict[int, list[Play]],
        mask: int,
        loose: int,
        plays: list[Play],
        cost: int,
    ) -> None:
        self.planner = planner
        self.dealt = dealt
        self.mask = mask
        self.loose = loose
        self.plays = plays
        self.cost = cost
        self._next: dict[Play, HandPlan] = {}

    def beating(self, size: int, strength: int = 0) -> list[Play]:
        """Every held play of this size above this strength, strongest first."""
        mask, found = self.mask, []
        for play in self.dealt[size]:
            if play.strength <= strength:
                break
            if play.mask & mask == play.mask:
                found.append(play)
        return found

    def cost_after(self, play: Play) -> int:
        """A quick ceiling on `after(play).cost`: any five that the play breaks stays broken."""
        loose, cost = self.loose, 0
        for five in self.plays:
            if five.size != FIVE:
                break
            if five.mask & play.mask:
                loose |= five.mask
            else:
                cost += five.cost
        return cost + self.planner.loose_cost(loose ^ play.mask)

    def after(self, play: Play) -> HandPlan:
        """The plan for the tiles that this play leaves."""
        plan = self._next.get(play)
        if plan is None:
            mask = self.mask ^ play.mask
            if play in self.plays:
                plays = self.plays.copy()
                plays.remove(play)
                loose, cost = self.loose & mask, self.cost - play.cost
                plan = HandPlan(self.planner, self.dealt, mask, loose, plays, cost)
            else:
                plan = self.planner.split(mask, self.dealt)
            self._next[play] = plan
        return plan


def choices_of_fives(fives: Sequence[Play]) -> Iterator[tuple[Play, ...]]:
    """Every way to set aside five-tile plays that share no tile."""
    yield ()
    for at, first in enumerate(fives):
        yield (first,)
        mask = first.mask
        if apart := [other for other in fives[:at] if not mask & other.mask]:
            yield from ((first, *rest) for rest in choices_of_fives(apart) if rest)


@cache
def planner(rules: Rules) -> Planner:
    return Planner(rules)
