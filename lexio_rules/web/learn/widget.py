"""The course's state: where the reader is, what they are trying, and what they have done."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar
from urllib.parse import urlencode

from ...text.phrase import Phrase
from ..frame.protocol import Screen
from ..frame.stored import Stored
from ..frame.widget import Widget
from ..views.html import Html
from . import merging
from .attempt import Attempt
from .course import EXERCISES, FIRST_STAGE, STAGE_OF, STAGES
from .drill import Drill
from .exercise import Exercise
from .progress import Progress
from .saved import PROGRESS
from .screens import names_screen, resolve
from .views.drill import drills_view, question_id, question_view
from .views.lesson import lesson_view
from .views.overview import map_view, stage_view
from .views.parts import DRILLS, MAP

T = TypeVar("T")
_REMEMBERED = 100
_OUTLINE = "outline"
"""The anchor of the list of stages, which the map shows."""


@dataclass
class Session:
    attempts: dict[str, list[Any]] = field(default_factory=dict)
    """The latest attempts, by the id of their exercise or question."""
    answers: dict[str, bool] = field(default_factory=dict)
    """Which of the latest first answers in drills were right, by question id."""
    cleared: dict[str, str] = field(default_factory=dict)
    """What a reset took away, in its stored form, by the screen's query."""


class Course(Widget[Progress, Session]):
    TOPICS = (
        "learn", "drill", "settle", "lessons_first", "lessons_basics", "lessons_fives",
        "lessons_table", "lessons_tactics",
    )  # fmt: skip
    SESSION = Session
    STORED = Stored("learn", PROGRESS, Progress, merging.merge, merging.describe)
    HOME = MAP

    def locate(self, wanted: Screen) -> Screen:
        """With no link, a drill or an unsolved exercise in this tab goes on."""
        goes_on = "drill" in self.screen or (self.exercise and not self.attempt.solved)
        if goes_on and not names_screen(wanted):
            wanted = self.screen
        if self.request.fragment == _OUTLINE and not names_screen(self.request.query):
            wanted = MAP
        return resolve(wanted, self.saved, self.preferred, self.request.seed)

    @property
    def exercise(self) -> Exercise | None:
        return EXERCISES.get(self.screen.get("exercise", ""))

    @property
    def drill(self) -> Drill | None:
        return _drill(*self.screen.items()) if "drill" in self.screen else None

    @property
    def asking(self) -> str:
        """The id of the exercise or question on the screen."""
        return question_id(self.drill) if self.drill else self.screen.get("exercise", "")

    @property
    def attempt(self) -> Attempt:
        """If another tab has changed the rules, the moves may no longer stand, so they go."""
        if self.drill:
            fresh = Attempt(self.drill.question.task, self.drill.rules)
        else:
            exercise = EXERCISES[self.asking]
            fresh = Attempt(exercise.task, exercise.rules(self.preferred))
        if self.asking not in self.session.attempts:
            return fresh
        ranking, moves, picked, help, slipped = self.session.attempts[self.asking]
        if ranking != fresh.rules.ranking_key:
            moves = picked = ()
        return replace(fresh, moves=tuple(moves), picked=tuple(picked), help=help, slipped=slipped)

    @attempt.setter
    def attempt(self, new: Attempt) -> None:
        kept = [new.rules.ranking_key, new.moves, new.picked, new.help, new.slipped]
        self.session.attempts = with_latest(self.session.attempts, self.asking, kept)
        if self.exercise:
            self.saved = self.saved.attempting(self.exercise, new.solved, new.unaided)

    @property
    def reset_key(self) -> str:
        return urlencode(self.screen)

    def text(self, which: str) -> Phrase | None:
        """The exercise's `hint` or `lesson`. A drill has neither."""
        return STAGE_OF[self.exercise.id].text(self.exercise, which) if self.exercise else None

    def is_worth_keeping(self) -> bool:
        answered = len(self.saved.solved) + sum(drill.asked for drill in self.saved.drills.values())
        return answered >= len(FIRST_STAGE.exercises)

    def draw(self) -> Html:
        ctx, progress, can_restore = self.ctx, self.saved, self.reset_key in self.session.cleared
        if self.exercise:
            return lesson_view(ctx, self.exercise, self.attempt, progress, self.preferred)
        if self.drill:
            return question_view(ctx, self.drill, self.attempt, self.session.answers, progress)
        if "stage" in self.screen:
            return stage_view(ctx, STAGES[self.screen["stage"]], progress, can_restore)
        if self.screen == DRILLS:
            return drills_view(ctx, progress, self.preferred, can_restore)
        return map_view(ctx, progress)


def with_latest(items: dict[str, T], key: str, value: T) -> dict[str, T]:
    others = [item for item in items.items() if item[0] != key]
    return dict([*others, (key, value)][-_REMEMBERED:])


@lru_cache(maxsize=4)
def _drill(*params: tuple[str, str]) -> Drill:
    """Cached, since a drill keeps the question that it has made."""
    return Drill.from_params(dict(params))
