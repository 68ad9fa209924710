"""The puzzle page's state. A screen is the start, a `day`, a `puzzle` or one's own `mistake`."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from ...rules.errors import LexioError
from ..frame.protocol import Screen
from ..frame.widget import Widget
from ..views.controls import timer
from ..views.html import Html, join
from .model.attempt import Attempt
from .model.progress import Progress
from .model.puzzle import Puzzle, read
from .model.puzzle_set import FIRST_DAY, PuzzleSet
from .saved import PUZZLE_PROGRESS
from .views.home import home
from .views.screen import puzzle_screen, refused_screen
from .views.sitting import Sitting

_KINDS = ("day", "puzzle", "mistake")
_AHEAD_OF_HERE = timedelta(1)
"""A friend's link may come from a place where it is tomorrow already."""


@dataclass
class Session:
    screen: dict[str, str] = field(default_factory=dict)
    """The screen that the rest belongs to."""
    line: list[str] = field(default_factory=list)
    picked: list[str] = field(default_factory=list)
    is_shown: bool = False


class Puzzles(Widget[Progress, Session]):
    TOPICS = ("puzzles", "coach", "felt")
    SESSION = Session
    TIMED = ("reply", "review")
    STORED = PUZZLE_PROGRESS

    def locate(self, wanted: Screen) -> Screen:
        return next(({kind: wanted[kind]} for kind in _KINDS if kind in wanted), {})

    def catch_up(self) -> None:
        """The start keeps a puzzle as it was left, for Back and Forward."""
        if self.screen and self.session.screen != self.screen:
            self.session = Session(self.screen)

    @property
    def now(self) -> datetime:
        return datetime.fromisoformat(self.request.now)

    @property
    def puzzle_set(self) -> PuzzleSet:
        return PuzzleSet(self._fetched)

    def _fetched(self, name: str) -> str:
        if (text := self.file(name)) is None:
            raise LexioError("puzzles_not_loaded")
        return text

    @property
    def day(self) -> date | None:
        if "day" not in self.screen:
            return None
        try:
            day = date.fromisoformat(self.screen["day"])
        except ValueError:
            day = date.max
        if not FIRST_DAY <= day <= self.now.date() + _AHEAD_OF_HERE:
            raise LexioError("puzzles_no_such_day", part=self.screen["day"])
        return day

    @property
    def puzzle(self) -> Puzzle:
        if "mistake" in self.screen:
            if (mistake := self.saved.mistakes.get(self.screen["mistake"])) is None:
                raise LexioError("puzzles_no_such_mistake")
            return mistake.puzzle(*map(read, self.session.line))
        puzzle_set = self.puzzle_set
        if day := self.day:
            # A day that has been begun keeps its puzzle, whatever a later set says.
            begun = self.saved.days.get(day)
            is_kept = begun and begun.id in puzzle_set.listings
            return puzzle_set.puzzle(begun.id if begun and is_kept else puzzle_set.dailies(day)[0])
        if self.screen["puzzle"] not in puzzle_set.listings:
            raise LexioError("puzzles_no_such_puzzle", part=self.screen["puzzle"])
        return puzzle_set.puzzle(self.screen["puzzle"])

    @property
    def sitting(self) -> Sitting:
        session, puzzle = self.session, self.puzzle
        attempt = Attempt(puzzle, tuple(map(read, session.line)))
        try:
            hand = attempt.views[-1].hand
        except LexioError:  # The line is of the puzzle that an earlier set had for this day.
            session.line.clear()
            return self.sitting
        picked = tuple(tile for tile in hand if str(tile) in session.picked)
        return Sitting(attempt, picked, session.is_shown, self.day, self.saved, self.now.date())

    def draw(self) -> Html:
        if not self.screen:
            today = self.now.date() if self.request.now else None
            return join(home(self.ctx, self.saved, today), self._reviewing())
        try:
            sitting = self.sitting
        except LexioError as error:
            self.take_problem()
            return refused_screen(self.ctx, self.problem_notice(error), error)
        return puzzle_screen(self.ctx, sitting, self.problem_notice(self.take_problem()))

    def _reviewing(self) -> Html | None:
        """Rounds that the reader left before their review was done are reviewed here."""
        waiting = next(iter(self.saved.unreviewed), None)
        return timer(0, "review", key=waiting) if waiting else None
