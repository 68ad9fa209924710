"""Seeded chance that gives the same result on every platform and Python version."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from .errors import LexioError, is_whole

T = TypeVar("T")


class Chance:
    """Built on `Random.random` alone, the one sequence that Python promises never to change."""

    def __init__(self, seed: int | None) -> None:
        if seed is not None and not is_whole(seed):
            raise LexioError("not_a_whole_number", part=str(seed))
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
