"""What the puzzle page says in more than one place."""

from __future__ import annotations

from datetime import date

from ....text.language import signed
from ....text.phrase import Phrase
from ...views.context import Context
from ...views.table_words import seat_name, turn
from ..model.progress import RIGHT, SHOWN, WRONG, Progress
from .sitting import Sitting

_MARKS = {WRONG: "🟥", RIGHT: "🟩", SHOWN: "⬛"}
_MOST_MARKS = 8


def question(sitting: Sitting) -> Phrase:
    if sitting.status == "replying":
        view = sitting.view
        return Phrase("puzzles.ask.forced") if view.turn == view.seat else turn(view)
    if sitting.puzzle.is_proven:
        return Phrase("puzzles.ask.go_on" if sitting.attempt.line else "puzzles.ask.win")
    return Phrase("puzzles.ask.answer" if sitting.view.previous else "puzzles.ask.lead")


def explanation(sitting: Sitting) -> list[Phrase]:
    """Once the moves are measured. After a wrong answer it does not name the right one."""
    comparison, failure = sitting.comparison, sitting.failure
    if comparison is None:
        return []
    if failure is None:
        return [comparison.sentence]
    if not failure.chips:
        end = failure.scenes[-1]
        return [Phrase("puzzles.refuted", player=seat_name(end, end.turn))]
    instead, chips = map(signed, failure.chips)
    return [
        comparison.reason.fault if comparison.reason else Phrase("puzzles.no_reason"),
        Phrase("puzzles.behind", chips=comparison.lead),
        Phrase("puzzles.ends", chips=chips, instead=instead),
    ]


def short_date(day: date) -> Phrase:
    return Phrase("puzzles.date", month=Phrase(f"puzzles.month.{day.month}"), day=day.day)


def when(day: date, today: date) -> Phrase:
    return Phrase("puzzles.tomorrow") if (day - today).days == 1 else short_date(day)


def result_to_share(ctx: Context, progress: Progress, day: date) -> str:
    """The tries and the streak. Neither a tile nor the theme, which would give the answer away."""
    streak = progress.streak(day)
    lines = [
        ctx.text("puzzles.shared", date=short_date(day)),
        "".join(_MARKS[mark] for mark in progress.days[day].tries[-_MOST_MARKS:]),
        streak > 1 and f"🔥 {ctx.text('puzzles.streak', days=streak)}",
    ]
    return "\n".join(line for line in lines if line)
