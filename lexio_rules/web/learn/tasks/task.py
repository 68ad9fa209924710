"""What every task has: a scene to show, and a grader that asks the rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ....rules.combinations import classify
from ....rules.comparison import Verdict, compare
from ....rules.errors import LexioError
from ....rules.ruleset import Rules
from ....rules.tiles import Tiles, from_codes
from ....text.errors import cause
from ....text.phrase import Phrase, kind_name
from ....text.verdicts import reason, step_label

Moves = tuple[str, ...]
"""The reader's answers so far: tile codes, `PASS`, an option's index or a number of chips."""

PASS = "pass"
WENT_OUT = Phrase("learn.winner")
_SPOILS_RUN = {"run_through_two": 2, "run_not_in_rules": 2, "run_needs_highest": 1}


@dataclass(frozen=True)
class Row:
    """One line of the scene, with `hidden` more tiles face down."""

    label: Phrase
    tiles: Tiles = ()
    small: bool = True
    hidden: int = 0
    note: Phrase | None = None


@dataclass(frozen=True)
class Result:
    """A graded answer. The rule behind it is that of its `verdict`, its `error` or its `topic`."""

    right: bool
    why: tuple[Phrase, ...]
    lit: Tiles = ()
    topic: str = "strategy"
    verdict: Verdict | None = None
    error: LexioError | None = None
    restart: int | None = None
    """For a series of moves that ended badly: how many of them another try keeps."""


class Task(ABC):
    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        """What lies on the table after these moves."""
        return []

    @abstractmethod
    def accepts(self, rules: Rules, moves: Moves, move: str) -> bool:
        """Whether the reader could make this move next, rightly or wrongly."""

    @abstractmethod
    def grade(self, rules: Rules, moves: Moves) -> Result | None:
        """The result of one or more moves, or None while there are more to make."""

    @abstractmethod
    def suggest(self, rules: Rules, moves: Moves) -> str:
        """A best next move."""

    def can_succeed(self, rules: Rules, moves: Moves) -> bool:
        """Whether these moves, which have no result yet, can still lead to the right one."""
        return True

    def describe(self, move: str) -> Phrase:
        return describe_play(() if move == PASS else from_codes(move))


def describe_play(tiles: Tiles) -> Phrase:
    return Phrase("learn.tiles", tiles=tiles) if tiles else Phrase("learn.pass")


def large_row(label: str, hand: str) -> list[Row]:
    """A row of full-size tiles, or no row for no tiles."""
    return [Row(Phrase(label), from_codes(hand), small=False)] if hand else []


def judged(right: bool, verdict: Verdict, *before: Phrase) -> Result:
    """A result explained by the step that decided a verdict."""
    step = verdict.steps[-1]
    why = reason(verdict)
    if step.criterion in ("nth_number", "suit"):
        why = Phrase("learn.why.step", label=step_label(step), reason=why)
    lit = verdict.deciding("previous") + verdict.deciding("challenge")
    if step.criterion == "kind":
        lit = verdict.deciding("challenge" if verdict.outcome == "wins" else "previous")
    return Result(right, (*before, why), lit, verdict=verdict)


def refused(error: LexioError) -> Result:
    if verdict := error.details.get("verdict"):
        return judged(False, verdict)
    return Result(False, (cause(error),), _spoilers(error), error=error)


def _spoilers(error: LexioError) -> Tiles:
    """The tiles that keep a hand from being a play: the odd ones out, or else all of them."""
    tiles: Tiles = error.details.get("tiles", ())
    if error.code in _SPOILS_RUN:
        return tuple(tile for tile in tiles if tile.number == _SPOILS_RUN[error.code])
    for marks in ([tile.number for tile in tiles], [tile.suit or 0 for tile in tiles]):
        odd = tuple(t for t, mark in zip(tiles, marks, strict=True) if marks.count(mark) == 1)
        if 0 < 2 * len(odd) < len(tiles):
            return odd
    return tiles


def legality(tiles: Tiles, rules: Rules, previous: Tiles = ()) -> Result:
    """Right if the tiles may be led, or played on `previous`."""
    try:
        kind = classify(tiles, rules).kind
    except LexioError as error:
        return refused(error)
    if not previous:
        return Result(True, (Phrase("learn.why.kind", kind=kind_name(kind)),), topic=kind)
    verdict = compare(previous, tiles, rules)
    return judged(verdict.outcome == "wins", verdict)
