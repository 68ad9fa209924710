"""All that the screen of one puzzle is drawn from."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ....rules.round import SeatView
from ....rules.tiles import Tiles
from ....teaching.ranking import Ranking, measuring
from ....teaching.reasons import Comparison
from ....teaching.steps import Steps
from ...views.comparison import compared
from ..model import defence
from ..model.attempt import Attempt, Status
from ..model.failure import Failure, failure
from ..model.mistakes import Mistake
from ..model.progress import Day, Progress
from ..model.puzzle import Choice, Puzzle, choice, written


@dataclass(frozen=True)
class Sitting:
    attempt: Attempt
    picked: Tiles
    is_shown: bool
    day: date | None
    progress: Progress
    today: date
    is_rated: bool
    """This very try changed the rating."""
    missed: tuple[Choice, ...]
    """The reader's last wrong answer, if any."""
    watched: int
    """How many scenes of a failure have gone by."""

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.puzzle

    @property
    def result(self) -> Day | None:
        return self.progress.days.get(self.day) if self.day else None

    @property
    def mistake(self) -> Mistake | None:
        """Only a puzzle of the set has a rating."""
        return None if self.puzzle.rating else self.progress.mistakes[self.puzzle.id]

    @property
    def status(self) -> Status | Literal["shown"]:
        """A day that is closed stays so, in every tab."""
        if self.result and self.result.is_closed:
            return "solved" if self.result.is_solved else "shown"
        return "shown" if self.is_shown else self.attempt.status

    @property
    def is_done(self) -> bool:
        return self.status in ("solved", "shown")

    @property
    def view(self) -> SeatView:
        """The table as it is, or else before the move that the verdict is about."""
        views = self.attempt.views
        return views[0 if self.is_done else -2 if self.status == "failed" else -1]

    @property
    def move(self) -> Choice:
        """The one that the verdict is about."""
        line, answers = self.attempt.line, self.puzzle.answers
        if not self.is_done:
            return line[-1]
        return line[0] if line and line[0] in answers else answers[0]

    @property
    def is_judged(self) -> bool:
        return self.status not in ("asking", "replying")

    @property
    def _pair(self) -> tuple[Choice, Choice]:
        """The right move and the wrong one that the verdict sets side by side."""
        if self.is_done:
            return self.move, (*self.missed, self.puzzle.trap)[0]
        if self.attempt.line[1:]:
            return choice(defence.solved(self.view).wins[0]), self.move
        return self.puzzle.answers[0], self.move

    @property
    def measuring(self) -> Steps[Ranking]:
        """Those two as the board rates them."""
        right, wrong = self._pair
        if self.is_done and right != self.puzzle.answers[0]:
            return measuring(self.view, self.puzzle.answers[0], right, wrong)
        return measuring(self.view, right, wrong)

    @property
    def comparison(self) -> Comparison | None:
        """None until the two are measured."""
        ranked = self.measuring.latest
        return compared(self.view, *map(ranked.of, self._pair)) if ranked.is_done else None

    @property
    def failure(self) -> Failure | None:
        is_ready = self.status == "failed" and self.comparison
        return failure(self.view, self.measuring.latest, self.move) if is_ready else None

    @property
    def stamp(self) -> str:
        return ".".join([self.puzzle.id, *map(written, self.attempt.line)])
