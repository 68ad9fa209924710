"""The chips that each player starts with, and what they are worth."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .errors import LexioError, is_whole

COLOURS = ("yellow", "green", "red")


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

    @property
    def values(self) -> dict[str, int]:
        return {stack.colour: stack.value for stack in self.stacks}

    @staticmethod
    def worth(values: Mapping[str, int]) -> ChipSet:
        """The box whose `COLOURS` have these values, or else the current box at a table's own."""
        for colour in COLOURS:
            if not is_whole(values.get(colour)) or values[colour] < 1:
                raise LexioError("not_positive", part=str(values.get(colour)))
        own = (stack._replace(value=values[stack.colour]) for stack in CHIP_SETS["current"].stacks)
        agreed = ChipSet(tuple(sorted(own, key=lambda stack: stack.value)))
        return next((box for box in CHIP_SETS.values() if box.values == agreed.values), agreed)


CHIP_SETS = {
    "current": ChipSet((Chips("yellow", 1, 4), Chips("green", 5, 4), Chips("red", 10, 4))),
    "older": ChipSet((Chips("yellow", 1, 4), Chips("green", 5, 4), Chips("red", 25, 5))),
}
