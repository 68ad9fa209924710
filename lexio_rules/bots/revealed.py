"""What one seat's moves have let slip, kept up a move at a time."""

from __future__ import annotations

from typing import NamedTuple

from .compact import FIVE, Play

NEVER = (1 << 31) - 1
"""Above every strength."""


class Revealed(NamedTuple):
    denied: int = 0
    """The tiles that it did not lay as singles when they were the cheaper answer, or the only."""
    passed: tuple[int, ...] = (NEVER,) * (FIVE + 1)
    """By size, the weakest strength that it has passed on."""
    led: int = 0
    """The size of its last lead."""
    largest: int = FIVE
    """The size of its smallest lead: a greedy player holds nothing larger."""
    choosy: bool = False
    """Whether it has laid something that a greedy player would have laid sooner."""

    def after(self, previous: Play | None, play: Play | None) -> Revealed:
        denied, passed, led, largest, choosy = self
        above = -1 if not previous else -(previous.mask << 1) if previous.size == 1 else 0
        if play:
            size = play.size
            if play.mask & denied or size > largest or play.strength > passed[size]:
                choosy = True
            if size == 1:
                denied |= above & (play.mask - 1)
            if not previous:
                led, largest = size, min(largest, size)
        elif previous and previous.strength < passed[size := previous.size]:
            denied |= above
            passed = (*passed[:size], previous.strength, *passed[size + 1 :])
        else:
            return self
        return Revealed(denied, passed, led, largest, choosy)
