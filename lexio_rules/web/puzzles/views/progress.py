"""The rating, the themes, and the chips lost a round at the practice table."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from ...views.context import Context
from ...views.html import Html, h, join
from ..model.progress import Progress, Score
from . import words

_RATINGS_SHOWN, _DAYS_SHOWN, _LATEST_ROUNDS = 100, 30, 10
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 332, 10, 78


def progress_section(ctx: Context, progress: Progress) -> Html | None:
    if not (progress.answers or progress.rounds):
        return None
    return h(
        "section",
        h("h2", ctx.say("puzzles.progress")),
        _rating(ctx, progress) if progress.answers else None,
        _losses(ctx, progress),
        id="puzzles-progress",
        class_="lx-card",
    )


def _heading(title: Html, figure: object) -> Html:
    return h("div", h("h3", title), h("b", figure), class_="lx-puzzles-heading")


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
