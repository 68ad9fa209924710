"""One exercise of the course."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from ....rules.ruleset import Rules
from ....text.phrase import Phrase, choice_name
from ...frame.protocol import Screen
from ...views.context import Context
from ...views.html import Html, h, on
from ..attempt import Attempt
from ..course import FIRST_STAGE, STAGE_OF
from ..exercise import Exercise
from ..progress import Progress
from ..tasks.choices import Choice
from ..tasks.endgame import Endgame
from .board import TaskView, control
from .parts import MAP, NEXT_ID, address, button_link, link, prompt, segments, top_bar
from .response import action_row, judge_offer, onward_row, response

INSTANT = tuple(takewhile(lambda step: isinstance(step.task, Choice), FIRST_STAGE.exercises))
"""The opening steps, whose every response is prerendered."""


def instant_id(exercise: Exercise, event: str, value: str = "") -> str:
    """Names the prerendered view that follows an event in an opening step."""
    return f"lx-after-{exercise.id}-{event}{value}"


def exercise_screen(exercise: Exercise) -> Screen:
    return {"exercise": exercise.id}


def screen_after(exercise: Exercise) -> Screen:
    """The stage's next exercise, or its summary after the last."""
    stage = STAGE_OF[exercise.id]
    later = stage.exercises[stage.exercises.index(exercise) + 1 :]
    return exercise_screen(later[0]) if later else {"stage": stage.id}


def lesson_view(
    ctx: Context, exercise: Exercise, attempt: Attempt, progress: Progress, preferred: Rules
) -> Html:
    stage = STAGE_OF[exercise.id]

    def instant(event: str, value: str = "") -> dict[str, Any]:
        return {"data_instant": instant_id(exercise, event, value)} if exercise in INSTANT else {}

    def send(event: str, value: str) -> dict[str, Any]:
        sent = on(event, **control(exercise.id, len(attempt.standing), event, value))
        return sent | instant(event, value)

    states = (
        "here" if other is exercise and not attempt.solved else _done(other, progress)
        for other in stage.exercises
    )
    number = stage.exercises.index(exercise) + 1
    count = ctx.say("learn.place", number=number, total=len(stage.exercises))
    title = link({"stage": stage.id}, ctx.phrase(stage.title))
    lesson = stage.text(exercise, "lesson") if attempt.solved else None
    notes = h(
        "span", (h("span", ctx.phrase(note), ctx.space) for note in _notes(exercise, preferred))
    )
    onward = screen_after(exercise)
    next_link = button_link(onward, ctx.say("learn.next"), True, id=NEXT_ID, **instant("go"))
    return h(
        "div",
        top_bar(ctx, MAP, title, count, segments(states)),
        prompt(ctx, stage.text(exercise, "prompt"), _assumed(exercise)),
        TaskView(ctx, attempt, send).html(),
        action_row(ctx, attempt, send, has_hint=True),
        response(ctx, attempt, stage.text(exercise, "hint"), lesson),
        onward_row(next_link) if attempt.solved else None,
        h(
            "div",
            h("span") if stage is FIRST_STAGE else (notes, judge_offer(ctx, attempt)),
            None if attempt.solved else link(onward, ctx.say("learn.skip"), class_="lx-link"),
            class_="lx-learn-foot lx-label",
        ),
        class_=["lx-learn-screen", stage is FIRST_STAGE and "lx-learn-roomy"],
        data_serves=address(exercise_screen(exercise)) if exercise is INSTANT[0] else None,
    )


def _done(exercise: Exercise, progress: Progress) -> str | None:
    return "done" if exercise.id in progress.solved else None


def _assumed(exercise: Exercise) -> Iterator[Phrase]:
    for option, choice in exercise.assumes.items():
        name = Phrase(f"name.option.{option}")
        yield Phrase("learn.assumes", option=name, choice=choice_name(option, choice))


def _notes(exercise: Exercise, preferred: Rules) -> Iterator[Phrase]:
    if isinstance(exercise.task, Endgame) and not exercise.task.face_down:
        yield Phrase("learn.open_hands")
    yield Phrase(
        "name.players" if exercise.assumes else "learn.any_rules", players=exercise.players
    )
    for option, choice in exercise.assumes.items():
        if (own := getattr(preferred, option)) != choice:
            yield Phrase("learn.not_yours", choice=choice_name(option, own))
