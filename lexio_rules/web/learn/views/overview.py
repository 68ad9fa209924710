"""The course map, and one stage with what it has taught so far."""

from __future__ import annotations

from ....rules.tiles import from_codes
from ...frame.protocol import Screen
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.tiles import hand
from ...views.verdict import outcome_line
from ..course import CHAPTERS, EXERCISES, FIRST_STAGE, STAGE_OF, STAGES
from ..exercise import Exercise, Stage
from ..progress import AIDED, UNAIDED, Progress
from .lesson import exercise_screen
from .parts import DRILLS, MAP, button_link, heading, link, segments, sentence, top_bar
from .response import onward_row

RESET_ID = "lx-learn-reset"
RESTORE_ID = "lx-learn-restore"
_SIGNS = {UNAIDED: "★", AIDED: "✓"}


def map_view(ctx: Context, progress: Progress) -> Html:
    count, total = sum(id in progress.solved for id in EXERCISES), len(EXERCISES)
    solved = ctx.text("learn.solved", count=count, total=total)
    if exercise := progress.resume():
        key = "learn.resume" if count else "learn.start"
        label = ctx.say(key, stage=STAGE_OF[exercise.id].title)
        onward = onward_row(button_link(exercise_screen(exercise), label, primary=True))
    else:
        onward = notice(ctx.say("learn.all_done"), tone="good")
    chapters = (
        join(
            h("h3", ctx.phrase(chapter.title)),
            h(
                "div",
                (_stage_card(ctx, s, progress) for s in chapter.stages),
                class_="lx-learn-cards",
            ),
        )
        for chapter in CHAPTERS
    )
    about = h("span", ctx.say("drill.about"), class_="lx-label")
    return h(
        "div",
        heading(ctx.say("learn.map")),
        h("progress", value=count, max=total, aria_label=solved),
        h("p", solved, class_="lx-remark"),
        onward,
        _card(DRILLS, h("span", "∞", class_="lx-learn-endless"), ctx.say("drill.title"), about),
        chapters,
        h("p", ctx.say("learn.on_device"), class_="lx-remark"),
        class_="lx-learn-screen",
    )


def _card(screen: Screen, emblem: Html, title: Html, *details: Html, done: bool = False) -> Html:
    return link(
        screen,
        h("span", emblem, class_="lx-learn-emblem", aria_hidden=True),
        h("span", h("strong", title), details, class_="lx-learn-where"),
        class_=["lx-learn-card", done and "lx-learn-complete"],
    )


def _tally(ctx: Context, stage: Stage, progress: Progress) -> tuple[Html, Html]:
    marks = progress.marks(stage)
    count = ctx.say("learn.place", number=len(marks), total=len(stage.exercises))
    return count, segments("done" if e.id in marks else None for e in stage.exercises)


def _stage_card(ctx: Context, stage: Stage, progress: Progress) -> Html:
    count, bar = _tally(ctx, stage, progress)
    return _card(
        {"stage": stage.id},
        hand(ctx, from_codes(stage.emblem)),
        ctx.phrase(stage.title),
        h("span", count, class_="lx-label"),
        bar,
        done=len(progress.marks(stage)) == len(stage.exercises),
    )


def stage_view(ctx: Context, stage: Stage, progress: Progress, can_restore: bool) -> Html:
    unsolved = [exercise for exercise in stage.exercises if exercise.id not in progress.solved]
    if unsolved:
        key = "learn.resume" if progress.marks(stage) else "learn.start"
        label = ctx.say(key, stage=stage.title)
        onward = onward_row(button_link(exercise_screen(unsolved[0]), label, primary=True))
    else:
        onward = _completed(ctx, stage)
    items = (_exercise_item(ctx, stage, exercise, progress) for exercise in stage.exercises)
    return h(
        "div",
        top_bar(ctx, MAP, heading(ctx.phrase(stage.title)), *_tally(ctx, stage, progress)),
        onward,
        h("ol", items, class_="lx-learn-list"),
        h("p", ctx.say("learn.legend"), class_="lx-remark"),
        reset_control(ctx, "learn", bool(progress.marks(stage)), can_restore),
        class_="lx-learn-screen",
    )


def reset_control(ctx: Context, topic: str, has_data: bool, can_restore: bool) -> Html:
    """Clears what the screen shows, and then offers to bring it back."""
    undo = button(ctx.say("learn.undo"), id=RESTORE_ID, **on("restore"))
    return join(
        can_restore and notice(h("p", ctx.say(f"{topic}.was_reset")), undo, tone="warning"),
        has_data and button(ctx.say(f"{topic}.reset"), id=RESET_ID, **on("reset")),
    )


def _completed(ctx: Context, stage: Stage) -> Html:
    stages = list(STAGES.values())
    following = stages[stages.index(stage) + 1 :][:1]
    links = [
        button_link(
            exercise_screen(after.exercises[0]),
            ctx.say("learn.next_stage", stage=after.title),
            True,
        )
        for after in following
    ]
    if stage is FIRST_STAGE or not following:
        practise = h("a", ctx.say("learn.practise"), href=ctx.url("practice/"), class_="lx-button")
        links += [practise, button_link(DRILLS, ctx.say("drill.title"))]
    cheer = ctx.say("learn.first_done" if stage is FIRST_STAGE else "learn.stage_done")
    emblem = h("div", hand(ctx, from_codes(stage.emblem)), aria_hidden=True)
    return h(
        "div",
        emblem,
        outcome_line("good", cheer),
        onward_row(links),
        class_="lx-card lx-learn-cheer",
    )


def _exercise_item(ctx: Context, stage: Stage, exercise: Exercise, progress: Progress) -> Html:
    """A solved exercise is listed by its lesson, so that the list becomes a summary."""
    mark = progress.solved.get(exercise.id)
    sign = h(
        "span",
        _SIGNS[mark] if mark else stage.exercises.index(exercise) + 1,
        class_=["lx-learn-mark", mark and f"lx-learn-{mark}"],
        role="img",
        aria_label=ctx.text(f"learn.mark.{mark or 'open'}"),
    )
    text = sentence(ctx, stage.text(exercise, "lesson" if mark else "prompt"))
    return h("li", link(exercise_screen(exercise), sign, h("span", text)))
