"""A real table's score sheet, and a round while it is being entered."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ...rules.chips import CHIP_SETS, ChipSet
from ...rules.errors import LexioError
from ...rules.match import Match
from ...rules.ruleset import Rules, check_choice
from ...rules.settlement import Settlement, settle
from ...rules.tiles import Suit
from ...rules.transfers import NETTED, PAYING

MOST_ROUNDS = 1000
MOST_MATCHES = 500
DELETED_KEPT = 5
LONGEST_NAME = 40
LARGEST_START = 100_000
LARGEST_CHIP = 1000


@dataclass(frozen=True)
class Sheet:
    """A match with its players' names, of which any may be blank, and the chips on the table."""

    names: tuple[str, ...]
    match: Match
    chips: ChipSet = CHIP_SETS["current"]
    started: str = ""
    """Local time, as `2026-01-31T20:15`; empty if unknown."""
    paying: str = NETTED
    """Which of `PAYING` the table hands over its chips by."""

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

    def with_match(self, **changes: Any) -> Sheet:
        return replace(self, match=replace(self.match, **changes))


@dataclass(frozen=True)
class Entry:
    """What has been tapped so far. It may be impossible; `settled` says why."""

    left: tuple[int | None, ...]
    twos: tuple[int, ...]
    seat: int = 0
    """Whose tiles the next number is for."""

    @classmethod
    def blank(cls, players: int) -> Entry:
        return cls((None,) * players, (0,) * players)

    @property
    def is_complete(self) -> bool:
        return None not in self.left

    def with_left(self, tiles: int) -> Entry:
        """Fill in the present seat, and move on clockwise to the next that is still blank."""
        left = (*self.left[: self.seat], tiles, *self.left[self.seat + 1 :])
        clockwise = (*range(self.seat, len(left)), *range(self.seat))
        return Entry(left, self.twos, next((s for s in clockwise if left[s] is None), self.seat))

    def with_more_twos(self, seat: int, step: int) -> Entry:
        twos = list(self.twos)
        twos[seat] = min(max(twos[seat] + step, 0), len(Suit))
        return replace(self, twos=tuple(twos))

    def settled(self, rules: Rules) -> Settlement:
        if not self.is_complete:
            raise LexioError("scores_tiles_missing", seat=self.left.index(None))
        return settle((tiles or 0 for tiles in self.left), self.twos, rules=rules)
