"""Long work in short steps, for a page that must answer taps in between."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice
from typing import Generic, TypeVar

T = TypeVar("T")


class Steps(Generic[T]):
    """The results of the steps of some work. Each step is worked once, when first asked for."""

    def __init__(self, work: Iterator[T]) -> None:
        self._work = work
        self._results: list[T] = []

    def __iter__(self) -> Iterator[T]:
        for step in count():
            if step == len(self._results):
                self._results += islice(self._work, 1)
            if step == len(self._results):
                return
            yield self._results[step]

    @property
    def worked(self) -> int:
        """How many steps cost nothing to ask for again."""
        return len(self._results)

    @property
    def latest(self) -> T:
        """What is known so far. Only the first step is worked for it."""
        return self.at(max(self.worked - 1, 0))

    def advance(self) -> T:
        """Works one more step, if there is one."""
        return self.at(self.worked)

    def at(self, step: int) -> T:
        """The result of a step counted from 0, or the last result if there are fewer."""
        return [*islice(self, step + 1)][-1]

    def last(self) -> T:
        return list(self)[-1]
