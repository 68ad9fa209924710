"""The reader's own costly moves, which come back as puzzles after longer and longer pauses."""

from __future__ import annotations

from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from ....bots.appraisal import mean_and_error
from ....bots.race import Race
from ....rules.round import SeatView
from ....teaching.review import LEAST_LOSS
from .defence import solved
from .puzzle import Choice, Puzzle, view_of

PAUSES = (1, 3, 7, 21)
"""In days. A right answer moves on to the next, and a wrong one goes back to the first."""

_DEALS = 160


class Mistake(NamedTuple):
    record: str
    made: Choice
    better: Choice
    loss: float
    seen: date
    step: int = 0
    """How many times in a row it has been solved when it was due."""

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
        """The review rated only a few moves, so any other that is `tried` is rated now."""
        answers, behind = [self.better], {self.made: self.loss}
        for move in {*tried} - {self.made, self.better}:
            loss = _loss(view_of(self.record), move, self.better)
            if loss < LEAST_LOSS:
                answers.append(move)
            else:
                behind[move] = loss
        return Puzzle(self.record, tuple(answers), self.made, behind)


@lru_cache(maxsize=8)
def _loss(view: SeatView, move: Choice, better: Choice) -> float:
    """A certain win is never marked down, as in the review."""
    solver = solved(view)
    if solver.outcome(move) == "proven":
        return 0
    race = Race(view, solver, len(view.moves))
    race.enter([move, better])
    race.deal_to(_DEALS)
    return round(mean_and_error(race.gains(better, move))[0], 1)
