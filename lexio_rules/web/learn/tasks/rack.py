"""Tasks answered by picking tiles from a rack."""

from __future__ import annotations

from abc import abstractmethod

from ....rules.ruleset import Rules
from ....rules.tiles import Tiles
from .task import PASS, Moves, Task


class RackTask(Task):
    SUBMIT = "learn.play"
    """The label of the button that hands the picked tiles in."""

    @abstractmethod
    def rack(self, rules: Rules, moves: Moves) -> Tiles: ...

    def offers_pass(self) -> bool:
        return False

    def accepts(self, rules: Rules, moves: Moves, move: str) -> bool:
        if move == PASS:
            return self.offers_pass()
        return bool(move) and set(move.split()) <= set(map(str, self.rack(rules, moves)))
