"""A puzzle with the moves made in it so far."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from ....rules.round import SeatView
from . import defence
from .puzzle import Choice, Puzzle

Status = Literal["asking", "replying", "solved", "failed"]

_after = lru_cache(maxsize=64)(defence.after)


@dataclass(frozen=True)
class Attempt:
    """`line` is one move, or in a certain win everyone's moves."""

    puzzle: Puzzle
    line: tuple[Choice, ...] = ()

    @cached_property
    def views(self) -> list[SeatView]:
        """Before each move, and after the last. An illegal move raises what playing it would."""
        views = [self.puzzle.view]
        for move in self.line:
            views.append(_after(views[-1], move))
        return views

    @cached_property
    def status(self) -> Status:
        if not self.line:
            return "asking"
        before, now = self.views[-2:]
        if not self.puzzle.is_proven:
            return "solved" if self.line[0] in self.puzzle.answers else "failed"
        if now.is_over:
            return "solved"
        if before.legal_plays() and defence.solved(before).outcome(self.line[-1]) != "proven":
            return "failed"
        return "asking" if now.legal_plays() else "replying"
