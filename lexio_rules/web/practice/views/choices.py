"""What a reader may choose: the next match, and how the table behaves."""

from __future__ import annotations

from dataclasses import dataclass

from ....bots import BOT_NAMES
from ....rules.errors import LexioError
from ....rules.match import USUAL_ROUNDS, Match
from ....rules.ruleset import Rules, check_choice
from ....rules.tiles import NUMBERS

PAUSES_MS = {"slow": 1800, "normal": 900, "fast": 300, "manual": None}
"""How long a bot waits at each pace. At the manual pace it waits for a tap."""
AUTO_PASS_MS = 900
"""How long an automatic pass waits at the manual pace."""
TOP_NUMBERS = NUMBERS[-2:]
"""The numbers that win tricks, and so are worth tracking."""
SORTS = ("number", "suit")
LENGTHS = ("1", "3", str(USUAL_ROUNDS), "10", "out_of_chips")


@dataclass(frozen=True)
class Settings:
    sort: str = "number"
    pace: str = "normal"
    tracker: bool = False
    auto_pass: bool = False

    def __post_init__(self) -> None:
        check_choice("sort", self.sort, SORTS)
        check_choice("pace", self.pace, tuple(PAUSES_MS))
        if not (isinstance(self.tracker, bool) and isinstance(self.auto_pass, bool)):
            raise LexioError("data_damaged")


@dataclass(frozen=True)
class Draft:
    """A match not yet dealt. `length` is a number of rounds, or another of the match's endings."""

    rules: Rules
    bots: str = "steady"
    length: str = str(USUAL_ROUNDS)

    def __post_init__(self) -> None:
        check_choice("bots", self.bots, BOT_NAMES)
        check_choice("length", self.length, LENGTHS)

    @classmethod
    def like(cls, terms: Match, bots: str) -> Draft:
        length = str(terms.round_limit) if terms.ending == "rounds" else terms.ending
        return cls(terms.rules, bots, length) if length in LENGTHS else cls(terms.rules, bots)

    @property
    def terms(self) -> Match:
        if self.length.isdecimal():
            return Match(self.rules, round_limit=int(self.length))
        return Match(self.rules, ending=self.length)
