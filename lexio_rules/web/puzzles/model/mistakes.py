"""The reader's own costly moves, which come back as puzzles after longer and longer pauses."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from ....teaching.ranking import measuring
from .puzzle import Choice, Puzzle, view_of

PAUSES = (1, 3, 7, 21)
"""In days. A right answer moves on to the next, and a wrong one goes back to the first."""


class Mistake(NamedTuple):
    record: str
    made: Choice
    better: Choice
    loss: float
    seen: date
    step: int = 0
    """How many times in a row it has been solved when it was due."""
    theme: str = ""
    """That of the reason against the move made; empty if none was found."""

    @property
    def due(self) -> date | None:
        """None once it has been learnt."""
        return self.seen + timedelta(PAUSES[self.step]) if self.step < len(PAUSES) else None

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    def answered(self, today: date, is_right: bool) -> Mistake:
        """Only the first answer on or after the due day counts."""
        if not self.is_due(today):
            return self
        return self._replace(seen=today, step=self.step + 1 if is_right else 0)

    def puzzle(self, *tried: Choice) -> Puzzle:
        """A move that is `tried` is rated now, and is wrong if the review would flag it."""
        answers, behind = [self.better], {self.made: self.loss}
        for move in {*tried} - {self.made, self.better}:
            ranked = measuring(view_of(self.record), self.better, move).last()
            if ranked.is_slip(move):
                behind[move] = ranked.of(move).behind
            else:
                answers.append(move)
        return Puzzle(self.record, tuple(answers), self.made, behind)
