"""A real table's score sheet."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from ...rules.chips import CHIP_SETS, ChipSet
from ...rules.errors import LexioError
from ...rules.match import Match
from ...rules.ruleset import check_choice
from ...rules.transfers import NETTED, PAYING

MOST_ROUNDS = 1000
MOST_MATCHES = 500
MOST_MARKS = 100
DELETED_KEPT = 5
LONGEST_NAME = 40
LARGEST_START = 100_000
LARGEST_CHIP = 1000


@dataclass(frozen=True)
class ScoreSheet:
    """A match with its players' names, of which any may be blank, and the chips on the table."""

    names: tuple[str, ...]
    match: Match
    chips: ChipSet = CHIP_SETS["current"]
    started: str = ""
    """Local time, as `2026-01-31T20:15`; empty if unknown."""
    paying: str = NETTED
    """Which of `PAYING` the table hands over its chips by."""
    id: str = field(default="", compare=False)
    """With `started`, which match this is on any device; empty if it was begun without one."""
    history: tuple[str, ...] = field(default=(), compare=False)
    """The marks of its last `MOST_MARKS` states before this one. `StoredCopy` makes them."""

    def __post_init__(self) -> None:
        check_choice("paying", self.paying, PAYING)
        if len(self.match.rounds) > MOST_ROUNDS:
            raise LexioError("scores_too_many_rounds", most=MOST_ROUNDS)
        for seat, name in enumerate(self.names):
            if len(name) > LONGEST_NAME:
                raise LexioError("scores_long_name", seat=seat, most=LONGEST_NAME)

    @property
    def box(self) -> str | None:
        """Which of `CHIP_SETS` the table uses as it comes, if any."""
        used = (self.chips, self.match.start)
        return next((name for name, box in CHIP_SETS.items() if (box, box.start) == used), None)

    def with_match(self, **changes: Any) -> ScoreSheet:
        return replace(self, match=replace(self.match, **changes))
