"""Two devices' puzzle progress as one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ...text.phrase import Phrase
from ..frame.backup_part import Part
from .model.progress import Progress
from .saved import PUZZLE_PROGRESS

K = TypeVar("K")
V = TypeVar("V")


def _joined(here: Mapping[K, V], there: Mapping[K, V], rank: Callable[[V], Any]) -> dict[K, V]:
    """Of two values for one key the one of higher rank, and the device's own in a tie."""
    return {**here} | {k: v for k, v in there.items() if k not in here or rank(v) > rank(here[k])}


def _merge(here: Progress, there: Progress) -> tuple[Progress, int]:
    """A puzzle's first answer is the one that counts, and a mistake's latest."""
    mistakes = _joined(here.mistakes, there.mistakes, lambda mistake: mistake.seen)
    merged = Progress(
        _joined(here.answers, there.answers, lambda answer: answer.time.max - answer.time),
        _joined(here.days, there.days, lambda day: (day.is_solved, day.is_closed)),
        mistakes,
        {**there.rounds, **here.rounds},
        {**there.unreviewed, **here.unreviewed},
        here.theme or there.theme,
    ).trimmed()
    return merged, len(there.mistakes.keys() - merged.mistakes.keys())


def _describe(progress: Progress) -> Phrase:
    counts = {"answers": len(progress.answers), "mistakes": len(progress.mistakes)}
    return Phrase("backup.holds.puzzles", **counts)


PART = Part(PUZZLE_PROGRESS, _merge, _describe)
