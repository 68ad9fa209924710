"""How well a guessed hand fits a seat's moves: a product of learned odds over the evidence."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from ...rules.ruleset import Rules
from ...rules.runs import runs
from ...rules.tiles import RANK
from ..compact import CLOUDS, FIVE, STRAIGHT_COST, Play, PlayIndex

EVEN = 64
"""The odds of evidence that says nothing."""

# What a seat did when it could have laid a play, had it held it; the most telling last.
_NO_CHANCE, _WENT_OVER, _LED_OVER, _PASSED, _PASSED_TWICE, _PASSED_IN_DANGER = range(6)
_LONE_TILE, _GROUPED_TILE, _PAIR, _TRIPLE = range(4)
_FIVES = 4 * 6 * 2 * 4
EVIDENCE_KINDS = _FIVES + 6
_MOST_PER_NUMBER = 5


class PastMove(NamedTuple):
    """One of the seat's moves. It was in `danger` if another seat was nearly out."""

    previous: Play | None
    play: Play | None
    danger: bool


class Evidence:
    """Numbers the evidence that the parts of one seat's hand would give."""

    def __init__(self, turns: Sequence[PastMove], index: PlayIndex) -> None:
        self._index = index
        self._turns: dict[int, list[PastMove]] = {size: [] for size in range(FIVE + 1)}
        self._laid, self._smallest_lead = 0, FIVE
        for turn in turns:
            if shown := turn.previous or turn.play:
                self._turns[shown.size].append(turn)
            if turn.play:
                self._laid |= turn.play.mask
                if not turn.previous:
                    self._smallest_lead = min(self._smallest_lead, turn.play.size)
        declined = [previous for previous, play, _ in self._turns[FIVE] if previous and not play]
        passed = bool(declined) + any(five.cost == STRAIGHT_COST for five in declined)
        self.of_a_five = _FIVES + 2 * passed + (self._smallest_lead < FIVE)
        """The evidence that any five-tile play in the hand gives."""
        self._known: dict[int, list[int]] = {}

    def of_number(self, group: int) -> list[int]:
        """Those of holding just these tiles of one number."""
        if group not in self._known:
            self._known[group] = self._of_number(group) if group else []
        return self._known[group]

    def _of_number(self, group: int) -> list[int]:
        tiles = [1 << at for at in range(group.bit_length())[-4:] if group >> at & 1]
        has_laid_one = bool(self._laid >> (group.bit_length() - 1 & ~3) & 15)
        part = _GROUPED_TILE if tiles[1:] else _LONE_TILE
        found = [self._kind(part, tile, has_laid_one) for tile in tiles]
        if tiles[1:]:
            size = min(3, len(tiles))
            part = _PAIR if size == 2 else _TRIPLE
            found.append(self._kind(part, sum(tiles[-size:]), self._smallest_lead < size))
        return found

    def _kind(self, part: int, mask: int, also: bool) -> int:
        held, conduct = self._index.small_play(mask), _NO_CHANCE
        for previous, play, danger in self._turns[held.size]:
            if previous and previous.strength >= held.strength:
                continue
            if not play:
                again = _PASSED_TWICE if conduct >= _PASSED else _PASSED
                conduct = max(conduct, _PASSED_IN_DANGER if danger else again)
            elif play.strength > held.strength:
                conduct = max(conduct, _WENT_OVER if previous else _LED_OVER)
        rank = held.tiles[0].rank
        if rank >= RANK[1]:
            height = 2 + rank - RANK[1]
        else:
            height = 2 * rank >= self._index.rules.highest - 2
        return ((part * 6 + conduct) * 2 + also) * 4 + height


class Fit(dict[int, int]):
    """The odds of each group of one number's tiles, all on one scale, found when first asked."""

    def __init__(self, evidence: Evidence, odds: Sequence[int]) -> None:
        self._evidence, self._odds = evidence, odds
        self.of_a_five = odds[evidence.of_a_five]

    def __missing__(self, group: int) -> int:
        found = [self._odds[kind] for kind in self._evidence.of_number(group)]
        self[group] = odds = prod(found + [EVEN] * (_MOST_PER_NUMBER - len(found)))
        return odds


@cache
def five_finder(rules: Rules) -> Callable[[int], bool]:
    """Tells whether a hand holds any five-tile play, far more quickly than listing them."""
    run_masks = [sum(1 << 4 * RANK[number] for number in run.numbers) for run in runs(rules)]

    @cache
    def holds_a_run(numbers: int) -> bool:
        return any(numbers & run == run for run in run_masks)

    def holds_a_five(hand: int) -> bool:
        if hand.bit_count() < FIVE:
            return False
        a, b, c, d = hand & CLOUDS, hand >> 1 & CLOUDS, hand >> 2 & CLOUDS, hand >> 3 & CLOUDS
        if holds_a_run(a | b | c | d):
            return True
        if max(a.bit_count(), b.bit_count(), c.bit_count(), d.bit_count()) >= FIVE:
            return True
        if not (a & b & (c | d) | c & d & (a | b)):
            return False
        return bool(a & b & c & d) or ((a | b) & (c | d) | a & b | c & d).bit_count() > 1

    return holds_a_five
