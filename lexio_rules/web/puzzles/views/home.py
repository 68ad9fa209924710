"""The start: today's puzzle, the run, the mistakes that are due, and the progress."""

from __future__ import annotations

from datetime import date, timedelta

from ....teaching.reasons import THEMES
from ...views.context import Context
from ...views.controls import button, select
from ...views.html import Html, h, join, on
from ..model.progress import Progress
from . import words
from .progress import progress_section

HOME_ID = "puzzles-today"
_WEEK = 7


def home(ctx: Context, progress: Progress, today: date | None) -> Html:
    """The build knows no `today`."""
    cards = _daily(ctx, progress, today), _run(ctx, progress), _mistakes(ctx, progress, today)
    return h("div", h("div", cards), progress_section(ctx, progress), class_="lx-puzzles-home")


def _daily(ctx: Context, progress: Progress, today: date | None) -> Html:
    result = progress.days.get(today) if today else None
    streak = progress.streak(today) if today else 0
    heading = h(
        "div",
        h("h2", ctx.say("puzzles.daily"), id=HOME_ID, tabindex=-1),
        streak > 0 and h("strong", ctx.say("puzzles.streak", days=streak)),
        class_="lx-puzzles-heading",
    )
    days = (today and today - timedelta(back) for back in reversed(range(_WEEK)))
    week = h("ol", (_day(ctx, progress, day) for day in days), class_="lx-puzzles-week")
    if result and result.is_closed:
        said = h("p", ctx.say("puzzles.daily.done"))
        share = button(ctx.say("puzzles.share"), primary=True, id="puzzles-share", **on("share"))
        again = button(ctx.say("puzzles.daily.see"), id="puzzles-daily", **on("daily"))
        controls = join(again, share)
    else:
        said = h("p", ctx.say("puzzles.daily.about"))
        controls = button(ctx.say("puzzles.solve"), primary=True, id="puzzles-daily", **on("daily"))
    actions = h("div", controls, class_="lx-puzzles-onward")
    return h("section", heading, week, said, actions, class_="lx-felt")


def _day(ctx: Context, progress: Progress, day: date | None) -> Html:
    result = progress.days.get(day) if day else None
    mark = result and (
        "solved" if result.keeps_streak else "late" if result.is_solved else "missed"
    )
    said = mark and h("span", " ", ctx.say(f"puzzles.day.{mark}"), class_="lx-unseen")
    return h("li", day and day.day, said, data_mark=mark)


def _run(ctx: Context, progress: Progress) -> Html:
    themes = {name: ctx.text(f"puzzles.theme.{name or 'all'}") for name in ("", *THEMES)}
    rating = h("span", ctx.say("puzzles.rating"), " ", h("b", progress.ratings[-1]))
    return h(
        "section",
        h("div", h("h2", ctx.say("puzzles.run")), rating, class_="lx-puzzles-heading"),
        h(
            "div",
            select(ctx.say("puzzles.theme"), "theme", themes, progress.theme, **on("theme")),
            button(ctx.say("puzzles.start"), id="puzzles-run", **on("run")),
            class_="lx-puzzles-onward",
        ),
        class_="lx-card",
    )


def _mistakes(ctx: Context, progress: Progress, today: date | None) -> Html:
    due = progress.due(today) if today else []
    coming = min(filter(None, (m.due for m in progress.mistakes.values())), default=None)
    control = h("a", ctx.say("puzzles.practise"), href=ctx.url("practice/"), class_="lx-button")
    if due:
        said = ctx.say("puzzles.mistakes.due", count=len(due))
        event = on("mistake", id=due[0])
        control = button(ctx.say("puzzles.solve"), primary=True, id="puzzles-mistake", **event)
    elif progress.unreviewed:
        said = ctx.say("puzzles.mistakes.reviewing", count=len(progress.unreviewed))
    elif coming and today:
        said = ctx.say("puzzles.mistakes.coming", when=words.when(coming, today))
    else:
        said = ctx.say("puzzles.mistakes.none")
    text = h("div", h("h2", ctx.say("puzzles.mistakes")), h("p", said))
    return h("section", text, control, id="puzzles-mistakes", class_="lx-card")
