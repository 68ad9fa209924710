"""A comparison's small task: to turn the verdict by changing one tile."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ...rules.comparison import Outcome, Verdict, compare
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Tile, Tiles
from ...text.phrase import Phrase

Hands = tuple[Tiles, ...]
"""The previous hand, then the challenge."""


class OneTileChange(NamedTuple):
    """`goal` is reached by putting `tile` at `place` in the hand with the index `side`."""

    goal: Outcome
    side: int
    place: int
    tile: Tile


@lru_cache(maxsize=128)
def find_task(hands: Hands, rules: Rules) -> OneTileChange | None:
    """None if no one tile will do. The hand that is to win is tried first, from its end."""
    start = _verdict(hands, rules)
    goal: Outcome = "loses" if start and start.outcome == "wins" else "wins"
    for side in (1, 0) if goal == "wins" else (0, 1):
        for place, tile in product(reversed(range(len(hands[side]))), rules.tiles):
            changed = [list(hand) for hand in hands]
            changed[side][place] = tile
            if _reaches(goal, tuple(map(tuple, changed)), rules):
                return OneTileChange(goal, side, place, tile)
    return None


def progress(start: Hands, hands: Hands, rules: Rules) -> tuple[bool, Phrase]:
    """Whether these hands do the task of `start`, and what to tell the reader."""
    task = find_task(start, rules)
    if task is None:
        return False, Phrase("example.no_task")
    if not _reaches(task.goal, hands, rules):
        return False, Phrase(f"example.task.{task.goal}")
    pairs = zip(start, hands, strict=True)
    changed = sum((Counter(now) - Counter(before)).total() for before, now in pairs)
    if changed > 1:
        return False, Phrase("example.task.too_many", count=changed)
    return True, Phrase("example.task.done")


def _reaches(goal: Outcome, hands: Hands, rules: Rules) -> bool:
    """A tile taken from the other hand does not count, as one round could not hold both."""
    verdict = _verdict(hands, rules)
    return verdict is not None and verdict.outcome == goal and verdict.can_meet


def _verdict(hands: Hands, rules: Rules) -> Verdict | None:
    try:
        return compare(hands[0], hands[1], rules)
    except LexioError:
        return None
