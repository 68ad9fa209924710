"""The puzzle page's state. A screen is the start, a `day`, a `puzzle` or one's own `mistake`."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from urllib.parse import urlencode

from ...rules.errors import LexioError
from ..frame.protocol import Screen
from ..frame.widget import Widget
from ..views.controls import timer
from ..views.html import Html, join
from .model.attempt import Attempt
from .model.progress import Progress
from .model.puzzle import Puzzle, choices, read
from .model.puzzle_set import FIRST_DAY, PuzzleSet
from .saved import PUZZLE_PROGRESS
from .views.home import home
from .views.screen import puzzle_screen, refused_screen
from .views.sitting import Sitting

_KINDS = ("day", "puzzle", "mistake")
_REMEMBERED = 100
_AHEAD_OF_HERE = timedelta(1)
"""A friend's link may come from a place where it is tomorrow already."""


@dataclass
class Session:
    lines: dict[str, list[str]] = field(default_factory=dict)
    """The moves made in the latest puzzles, by their `place`, for Back and Forward."""
    shown: list[str] = field(default_factory=list)
    """Those of them whose answer was asked for."""
    rated: str = ""
    """The one whose present try changed the rating."""
    place: str = ""
    """The one that the rest belongs to."""
    picked: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    watched: int = 0


class Puzzles(Widget[Progress, Session]):
    TOPICS = ("puzzles", "advice", "coach", "felt", "practice")
    SESSION = Session
    TIMED = ("reply", "review", "measure", "watch")
    STORED = PUZZLE_PROGRESS

    def locate(self, wanted: Screen) -> Screen:
        return next(({kind: wanted[kind]} for kind in _KINDS if kind in wanted), {})

    def catch_up(self) -> None:
        """The start keeps a puzzle as it was left."""
        session, place = self.session, self.place
        if place and session.place != place:
            line = session.lines.pop(place, [])
            lines = dict([*session.lines.items(), (place, line)][-_REMEMBERED:])
            shown = [other for other in session.shown if other in lines]
            self.session = Session(lines, shown, session.rated, place)

    def start_over(self) -> None:
        session, place = self.session, self.place
        shown = [other for other in session.shown if other != place]
        self.session = Session(session.lines | {place: []}, shown, "", place, [], session.missed)

    @property
    def place(self) -> str:
        return urlencode(self.screen)

    @property
    def line(self) -> list[str]:
        return self.session.lines[self.place]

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
            return mistake.puzzle(*map(read, [*self.line, *self.session.missed]))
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
        attempt = Attempt(puzzle, tuple(map(read, self.line)))
        try:
            hand = attempt.views[-1].hand
        except LexioError:  # The line is of the puzzle that an earlier set had for this day.
            self.line.clear()
            return self.sitting
        picked = tuple(tile for tile in hand if str(tile) in session.picked)
        wrong = {*choices(puzzle.view)} - {*puzzle.answers}
        return Sitting(
            attempt,
            picked,
            is_shown=self.place in session.shown,
            day=self.day,
            progress=self.saved,
            today=self.now.date(),
            is_rated=session.rated == self.place,
            missed=tuple(move for move in map(read, session.missed) if move in wrong),
            watched=session.watched,
        )

    def is_worth_keeping(self) -> bool:
        return len(self.saved.answers) + len(self.saved.mistakes) > 1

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
