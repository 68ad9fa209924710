"""How the reader does against each level of bot, and when to move up."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from ....bots.appraisal import mean_and_error

LATEST, FEWEST_TO_MOVE_UP = 20, 10
"""In rounds."""


class RoundResult(NamedTuple):
    """A round of a practice match, played with no hint and no move taken back."""

    time: datetime
    bots: str
    chips: int


class Form(NamedTuple):
    """The latest rounds against one level: how many, their mean chips, and its standard error."""

    rounds: int
    chips: float
    error: float

    @property
    def is_ahead(self) -> bool:
        """By more than luck usually gives, so that one big win moves nobody up."""
        return self.rounds >= FEWEST_TO_MOVE_UP and self.chips > self.error


def form_against(bots: str, results: Iterable[RoundResult]) -> Form | None:
    chips = [result.chips for result in results if result.bots == bots][-LATEST:]
    return Form(len(chips), *mean_and_error(chips)) if chips else None
