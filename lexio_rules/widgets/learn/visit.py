"""One request's view of the reader: where they are, what they are trying, what they have done."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...rules.ruleset import Rules
from ...teaching.attempt import Attempt
from ...teaching.course import EXERCISES, STAGE_OF, STAGES
from ...teaching.drill import Drill
from ...teaching.exercise import Exercise
from ...teaching.progress import Progress
from ...text.phrase import Phrase
from ...views.context import Context
from ...views.html import Html
from .views.drill import drills_view, question_id, question_view
from .views.lesson import lesson_view
from .views.overview import map_view, stage_view
from .views.parts import DRILLS, Place


@dataclass
class Visit:
    """Built anew for each screen. All but `progress` and `preferred` is this tab's session."""

    progress: Progress
    preferred: Rules
    place: Place
    tried: list[Any] = field(default_factory=list)
    """The attempt in hand, as JSON."""
    answers: dict[str, bool] = field(default_factory=dict)
    """Which first answers of this drill were right, by question number."""
    cleared: str | None = None
    """The progress before a reset on this screen, in its stored form."""

    @property
    def session(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("place", "tried", "answers", "cleared")}

    @property
    def exercise(self) -> Exercise | None:
        return EXERCISES.get(self.place.get("exercise", ""))

    @cached_property
    def drill(self) -> Drill | None:
        return Drill.from_params(self.place) if "drill" in self.place else None

    @property
    def asking(self) -> str | None:
        """The id of the exercise or question on the screen, which its events carry."""
        return question_id(self.drill) if self.drill else self.place.get("exercise")

    @property
    def attempt(self) -> Attempt:
        """If another tab has changed the rules, the moves may no longer stand, so they go."""
        if self.drill:
            fresh = Attempt(self.drill.question.task, self.drill.rules)
        else:
            exercise = EXERCISES[self.place["exercise"]]
            fresh = Attempt(exercise.task, exercise.rules(self.preferred))
        if self.tried[:1] != [fresh.rules.ranking_key]:
            return fresh
        _, moves, picked, help, slipped = self.tried
        return replace(fresh, moves=tuple(moves), picked=tuple(picked), help=help, slipped=slipped)

    @attempt.setter
    def attempt(self, new: Attempt) -> None:
        self.tried = [new.rules.ranking_key, new.moves, new.picked, new.help, new.slipped]

    def text(self, which: str) -> Phrase | None:
        """The exercise's `hint` or `lesson`. A drill has neither."""
        return STAGE_OF[self.exercise.id].text(self.exercise, which) if self.exercise else None

    def view(self, ctx: Context) -> Html:
        if self.exercise:
            return lesson_view(ctx, self.exercise, self.attempt, self.progress, self.preferred)
        if self.drill:
            return question_view(ctx, self.drill, self.attempt, self.answers, self.progress)
        if "stage" in self.place:
            return stage_view(ctx, STAGES[self.place["stage"]], self.progress, bool(self.cleared))
        if self.place == DRILLS:
            return drills_view(ctx, self.progress, self.preferred, bool(self.cleared))
        return map_view(ctx, self.progress)
