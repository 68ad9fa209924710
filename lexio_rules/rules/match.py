"""A match: settled rounds, running totals, and the agreed end."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from operator import add
from typing import NamedTuple

from .chips import CHIP_SETS
from .errors import LexioError, check_type, is_whole
from .ruleset import STANDARD, Rules, check_choice
from .settlement import Settlement, departures

ENDINGS = ("rounds", "out_of_chips", "agreement")
USUAL_ROUNDS = 5


class Standing(NamedTuple):
    """Players with equal chips share a place."""

    place: int
    seat: int
    chips: int


@dataclass(frozen=True)
class Match:
    """An immutable match. A player who cannot pay goes below zero, so the total never changes."""

    rules: Rules = STANDARD
    start: int = CHIP_SETS["current"].start
    ending: str = "rounds"
    round_limit: int = USUAL_ROUNDS
    rounds: tuple[Settlement, ...] = ()
    agreed: bool = False
    """The table has called it a day, which it may do under any ending."""
    overtime: bool = False
    """The table has gone on past its `ending`, so only agreement ends the match now."""

    def __post_init__(self) -> None:
        check_type(self.rules, Rules)
        check_choice("ending", self.ending, ENDINGS)
        for value in (self.start, self.round_limit):
            if not is_whole(value) or value < 1:
                raise LexioError("not_positive", part=str(value))
        rules, house_rules = self.rules, departures(self.rules)
        for settled in self.rounds:
            alike = (len(settled.net), settled.house_rules) == (rules.players, house_rules)
            if not alike or max(settled.left) > rules.hand_size:
                raise LexioError("round_from_other_table")

    @cached_property
    def history(self) -> tuple[tuple[int, ...], ...]:
        """Everyone's chips at the start and after each round."""
        rows = [(self.start,) * self.rules.players]
        for settled in self.rounds:
            rows.append(tuple(map(add, rows[-1], settled.net)))
        return tuple(rows)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's chips now."""
        return self.history[-1]

    @property
    def ended_by(self) -> str | None:
        """Which of `ENDINGS` ended the match, or None while it goes on."""
        if self._reached_ending and not self.overtime:
            return self.ending
        return "agreement" if self.agreed else None

    @property
    def _reached_ending(self) -> bool:
        if self.ending == "rounds":
            return len(self.rounds) >= self.round_limit
        return self.ending == "out_of_chips" and min(self.totals) <= 0

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self.ended_by is not None

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Most chips first."""
        totals = self.totals
        places = (1 + sum(other > chips for other in totals) for chips in totals)
        return tuple(sorted(map(Standing, places, range(len(totals)), totals)))

    def add(self, settled: Settlement) -> Match:
        """The match with one more round, which must have been settled under its rules."""
        if self.is_over:
            raise LexioError("match_over")
        return replace(self, rounds=(*self.rounds, settled))

    def end(self) -> Match:
        """End by agreement."""
        return replace(self, agreed=True)

    def go_on(self) -> Match:
        """Take up a match that is over."""
        return replace(self, agreed=False, overtime=self.overtime or self._reached_ending)

    def __repr__(self) -> str:
        stage = "ended" if self.is_over else "going on"
        return f"<Match {stage} after round {len(self.rounds)}: chips {self.totals}>"
