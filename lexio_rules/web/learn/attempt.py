"""The reader's go at one task. Every change returns a new attempt."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ...rules.chips import CHIP_SETS
from ...rules.ruleset import Rules
from ...rules.tiles import codes
from .tasks.endgame import Endgame
from .tasks.paying import Pay
from .tasks.rack import RackTask
from .tasks.task import PASS, Moves, Result, Task

CHIPS = CHIP_SETS["current"].stacks
HINT, ANSWER = 1, 2
"""The levels of help."""


@dataclass(frozen=True)
class Attempt:
    """A wrong answer leaves nothing picked, and the next touch takes it back."""

    task: Task
    rules: Rules
    moves: Moves = ()
    picked: tuple[str, ...] = ()
    """Tile codes or chip values that have been tapped and not yet handed in."""
    help: int = 0
    slipped: bool = False

    @cached_property
    def result(self) -> Result | None:
        return self.task.grade(self.rules, self.moves) if self.moves else None

    @property
    def solved(self) -> bool:
        return bool(self.result and self.result.right)

    @property
    def unaided(self) -> bool:
        return not (self.help or self.slipped)

    @property
    def ended(self) -> bool:
        """Solved, or played to a bad end."""
        return bool(self.result and (self.result.right or self.result.restart is not None))

    @property
    def standing(self) -> Moves:
        """The moves that the next one follows."""
        if self.result is None or self.result.right:
            return self.moves
        return self.moves[: -1 if self.result.restart is None else self.result.restart]

    @property
    def shown(self) -> Moves:
        """The moves that the table shows: a refused one stays in the hand."""
        return self.moves if self.ended else self.standing

    @property
    def offer(self) -> str:
        """What is picked, as a move."""
        if isinstance(self.task, RackTask):
            rack = self.task.rack(self.rules, self.standing)
            return codes(tile for tile in rack if str(tile) in self.picked)
        return str(sum(map(int, self.picked)))

    def retry(self) -> Attempt:
        return replace(self, moves=self.standing, picked=())

    def pick(self, item: str) -> Attempt:
        """Add a chip, or raise or lower a tile."""
        if isinstance(self.task, Pay) and item in (str(chips.value) for chips in CHIPS):
            picked = (*self.picked, item)
        elif isinstance(self.task, RackTask):
            picked = tuple(sorted({*self.picked} ^ {item}))
        else:
            return self
        return replace(self, moves=self.standing, picked=picked)

    def move(self, move: str) -> Attempt:
        if not self.task.accepts(self.rules, self.standing, move):
            return self
        made = replace(self, moves=(*self.standing, move))
        wrong = bool(made.result and not made.result.right)
        picked = self.picked if made.solved and move != PASS else ()
        return replace(made, picked=picked, slipped=self.slipped or wrong)

    def undo(self) -> Attempt:
        """In an endgame the reader has seen the reply by now, so it is no longer a first try."""
        slipped = self.slipped or isinstance(self.task, Endgame)
        return replace(self, moves=self.standing[:-1], picked=(), slipped=slipped)

    def helped(self, level: int) -> Attempt:
        """The answer is shown from the start, where it is sure to work."""
        moves = () if level == ANSWER else self.standing
        return replace(self, moves=moves, picked=(), help=level)
