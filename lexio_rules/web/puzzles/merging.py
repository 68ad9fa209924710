"""Two devices' puzzle progress as one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ...text.phrase import Phrase
from ..frame.stored import Merged, counted
from .model.progress import Progress

K = TypeVar("K")
V = TypeVar("V")


def _joined(here: Mapping[K, V], there: Mapping[K, V], rank: Callable[[V], Any]) -> dict[K, V]:
    """Of two values for one key the one of higher rank, and the device's own in a tie."""
    return {**here} | {k: v for k, v in there.items() if k not in here or rank(v) > rank(here[k])}


def _gained(here: Mapping[K, V], merged: Mapping[K, V]) -> int:
    return sum(here.get(key) != value for key, value in merged.items())


def merge(here: Progress, there: Progress) -> Merged[Progress]:
    """A puzzle's first answer is the one that counts, and a mistake's latest."""
    merged = Progress(
        _joined(here.answers, there.answers, lambda answer: answer.time.max - answer.time),
        _joined(
            here.days, there.days, lambda day: (day.keeps_streak, day.is_solved, day.is_closed)
        ),
        _joined(here.mistakes, there.mistakes, lambda mistake: mistake.seen),
        {**there.rounds, **here.rounds},
        {**there.unreviewed, **here.unreviewed},
        here.theme or there.theme,
        {**there.results, **here.results},
        (*(deal for deal in there.helped if deal not in here.helped), *here.helped),
    ).in_order()
    changes = counted(
        "backup.change",
        answers=_gained(here.answers, merged.answers),
        days=_gained(here.days, merged.days),
        mistakes=_gained(here.mistakes, merged.mistakes),
        rounds=max(
            _gained(here.rounds, merged.rounds) + _gained(here.unreviewed, merged.unreviewed),
            _gained(here.results, merged.results),
        ),
        details=merged.helped != here.helped,
    )
    return Merged(merged, changes)


def describe(progress: Progress) -> Phrase:
    counts = {"answers": len(progress.answers), "mistakes": len(progress.mistakes)}
    return Phrase("backup.holds.puzzles", **counts)
