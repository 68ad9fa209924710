"""The chips that each player starts with."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Chips(NamedTuple):
    """`pieces` chips of one colour, each worth `value`."""

    colour: str
    value: int
    pieces: int


@dataclass(frozen=True)
class ChipSet:
    """One player's chips, smallest value first."""

    stacks: tuple[Chips, ...]

    @property
    def start(self) -> int:
        return sum(stack.value * stack.pieces for stack in self.stacks)


CHIP_SETS = {
    "current": ChipSet((Chips("yellow", 1, 4), Chips("green", 5, 4), Chips("red", 10, 4))),
    "older": ChipSet((Chips("yellow", 1, 4), Chips("green", 5, 4), Chips("red", 25, 5))),
}
