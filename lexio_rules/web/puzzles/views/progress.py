"""The rating, the themes, and how the reader does at the practice table."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from ....bots import BOT_NAMES
from ....text.phrase import Phrase
from ...views.comparison import expected
from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h, join, on
from ..model.progress import Progress, Score
from ..model.results import FEWEST_TO_MOVE_UP, Form, form_against
from . import words

_RATINGS_SHOWN, _DAYS_SHOWN, _LATEST_ROUNDS = 100, 30, 10
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 332, 10, 78


def progress_section(ctx: Context, progress: Progress) -> Html | None:
    if not (progress.answers or progress.rounds or progress.results or progress.mistakes):
        return None
    return h(
        "section",
        h("h2", ctx.say("puzzles.progress")),
        _usual_mistake(ctx, progress),
        _levels(ctx, progress),
        _rating(ctx, progress) if progress.answers else None,
        _losses(ctx, progress),
        id="puzzles-progress",
        class_="lx-card",
    )


def _heading(title: Html, figure: object) -> Html:
    return h("div", h("h3", title), h("b", figure), class_="lx-puzzles-heading")


def _usual_mistake(ctx: Context, progress: Progress) -> Html | None:
    if progress.usual_mistake is None:
        return None
    theme, count = progress.usual_mistake
    label = ctx.say("puzzles.train", theme=Phrase(f"puzzles.theme.{theme}"))
    return join(
        _heading(ctx.say("puzzles.usual_mistake"), f"{count}/{len(progress.mistakes)}"),
        h("p", ctx.say(f"puzzles.mistake.{theme}"), id="puzzles-usual"),
        button(label, id="puzzles-train", **on("train", theme=theme)),
    )


def _levels(ctx: Context, progress: Progress) -> Html | None:
    if not (results := [*progress.results.values()]):
        return None
    forms = {bots: form for bots in BOT_NAMES if (form := form_against(bots, results))}
    rows = (
        h(
            "li",
            h("span", ctx.phrase(_level(bots))),
            h("span", ctx.say("puzzles.levels.rounds", count=form.rounds)),
            h("b", expected(form.chips)),
            class_="lx-good" if form.chips > 0 else "lx-bad",
        )
        for bots, form in forms.items()
    )
    return join(
        _heading(ctx.say("puzzles.levels"), None),
        h("ul", rows, id="puzzles-levels", class_="lx-puzzles-themes"),
        _way_up(ctx, results[-1].bots, forms[results[-1].bots]),
    )


def _way_up(ctx: Context, bots: str, form: Form) -> Html:
    """From the level that the reader played last."""
    following = next(iter(BOT_NAMES[BOT_NAMES.index(bots) + 1 :]), None)
    if not (form.is_ahead and following):
        key = "top" if form.is_ahead else "stay" if following else "counted"
        said = ctx.say(f"puzzles.levels.{key}", bots=_level(bots), count=FEWEST_TO_MOVE_UP)
        return h("p", said, id="puzzles-way-up")
    label = ctx.say("puzzles.levels.play", bots=_level(following))
    address = ctx.url("practice/", {"bots": following})
    return join(
        h("p", ctx.say("puzzles.levels.up", bots=_level(bots)), id="puzzles-way-up"),
        h("a", label, href=address, id="puzzles-move-up", class_="lx-button lx-primary"),
    )


def _level(bots: str) -> Phrase:
    return Phrase(f"practice.bots.{bots}")


def _rating(ctx: Context, progress: Progress) -> Html:
    ratings, answers = progress.ratings[-_RATINGS_SHOWN:], [*progress.answers.values()]
    shown = answers[1 - len(ratings) :]
    right = sum(answer.is_right for answer in answers)
    themes = (_theme(ctx, name, score) for name, score in progress.scores.items())
    return join(
        _heading(ctx.say("puzzles.rating"), ratings[-1]),
        _chart(ctx, ratings, min(ratings), shown[0].time.date(), shown[-1].time.date()),
        _heading(ctx.say("puzzles.first_try"), f"{right}/{len(answers)}"),
        h("ul", themes, class_="lx-puzzles-themes"),
    )


def _theme(ctx: Context, name: str, score: Score) -> Html:
    weak = score.is_weak and h("b", ctx.say("puzzles.weak"))
    return h(
        "li",
        h("span", ctx.say(f"puzzles.theme.{name}"), " ", weak, class_="lx-tags"),
        h("i", style=f"--lx-share:{100 * score.right // score.asked}%"),
        h("span", f"{score.right}/{score.asked}"),
        class_="lx-bad" if weak else "lx-good",
    )


def _losses(ctx: Context, progress: Progress) -> Html:
    title = ctx.say("puzzles.losses")
    if not progress.rounds:
        return join(_heading(title, "–"), h("p", ctx.say("puzzles.losses.none")))
    by_day: dict[date, list[float]] = {}
    for time, loss in progress.rounds.values():
        by_day.setdefault(time.date(), []).append(loss)
    days = [*by_day][-_DAYS_SHOWN:]
    means = [_mean(by_day[day]) for day in days]
    latest = [played.loss for played in progress.rounds.values()][-_LATEST_ROUNDS:]
    return join(
        _heading(title, _mean(latest)),
        len(days) > 1 and _chart(ctx, means, 0, days[0], days[-1]),
        h("p", ctx.say("puzzles.losses.about", count=len(latest))),
    )


def _mean(chips: Sequence[float]) -> float:
    return round(sum(chips) / len(chips), 1)


def _chart(ctx: Context, values: Sequence[float], low: float, first: date, last: date) -> Html:
    """A line through two values or more."""
    high = max(*values, low + 1)
    across, down = (_RIGHT - _LEFT) / (len(values) - 1), (_BOTTOM - _TOP) / (high - low)
    points = [
        (round(_LEFT + at * across, 1), round(_BOTTOM - (value - low) * down, 1))
        for at, value in enumerate(values)
    ]
    since, until = words.short_date(first), words.short_date(last)
    return h(
        "svg",
        h("path", d=f"M{_LEFT} {_TOP}H{_RIGHT}M{_LEFT} {_BOTTOM}H{_RIGHT}"),
        h("text", high, x=_LEFT - 6, y=_TOP + 4, text_anchor="end"),
        h("text", low, x=_LEFT - 6, y=_BOTTOM + 4, text_anchor="end"),
        h("text", ctx.phrase(since), x=_LEFT, y=_BOTTOM + 16),
        h("text", ctx.phrase(until), x=_RIGHT, y=_BOTTOM + 16, text_anchor="end"),
        h("polyline", points=" ".join(f"{x},{y}" for x, y in points)),
        h("circle", cx=points[-1][0], cy=points[-1][1], r=4),
        viewBox=f"0 0 340 {_BOTTOM + 20}",
        class_="lx-puzzles-chart",
        role="img",
        aria_label=ctx.text("puzzles.chart", date=since, first=values[0], last=values[-1]),
    )
