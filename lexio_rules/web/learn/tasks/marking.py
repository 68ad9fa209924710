"""Mark every tile that passes a test, and no other."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace

from ....rules.ruleset import DOUBLING_NUMBER, Rules
from ....rules.tiles import Tile, Tiles, codes, from_codes
from ....text.phrase import Phrase
from .rack import RackTask
from .situation import gone_rows, safety
from .task import Moves, Result, Row, large_row, legality


@dataclass(frozen=True)
class Mark(RackTask):
    tiles: str
    SUBMIT = "learn.check"

    @abstractmethod
    def test(self, rules: Rules, tile: Tile) -> Result:
        """Right if the tile should be marked, with the reason either way."""

    def rack(self, rules: Rules, moves: Moves) -> Tiles:
        return from_codes(self.tiles)

    def grade(self, rules: Rules, moves: Moves) -> Result:
        marked = from_codes(moves[0])
        for tile in self.rack(rules, ()):
            result = self.test(rules, tile)
            if result.right != (tile in marked):
                slip = Phrase("learn.why.missed" if result.right else "learn.why.extra", tile=tile)
                return replace(result, right=False, why=(slip, *result.why), lit=(tile,))
        return replace(self.test(rules, min(marked)), lit=marked)

    def suggest(self, rules: Rules, moves: Moves) -> str:
        return codes(tile for tile in self.rack(rules, ()) if self.test(rules, tile).right)


@dataclass(frozen=True)
class BeatingSingles(Mark):
    """The singles that beat `previous`."""

    previous: str

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return large_row("learn.row.previous", self.previous)

    def test(self, rules: Rules, tile: Tile) -> Result:
        return legality((tile,), rules, from_codes(self.previous))


@dataclass(frozen=True)
class Completers(Mark):
    """The tiles that each turn `partial` into a play, one that beats `previous` if it is given."""

    partial: str
    previous: str = ""

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        previous = large_row("learn.row.previous", self.previous)
        return previous + large_row("learn.row.partial", self.partial)

    def test(self, rules: Rules, tile: Tile) -> Result:
        return legality((*from_codes(self.partial), tile), rules, from_codes(self.previous))


class InPlay(Mark):
    """The tiles that this many players use."""

    def test(self, rules: Rules, tile: Tile) -> Result:
        why = Phrase("learn.why.highest", players=rules.players, highest=rules.highest)
        return Result(tile in rules.tiles, (why,), topic="deal")


class Doublers(Mark):
    """The tiles that double the cost of being caught with them."""

    def test(self, rules: Rules, tile: Tile) -> Result:
        why = Phrase("learn.why.doubles", number=DOUBLING_NUMBER)
        return Result(tile.number == DOUBLING_NUMBER, (why,), topic="doubling")


@dataclass(frozen=True)
class SureSingles(Mark):
    """The singles that no unseen tile can beat, once `gone` have been played."""

    gone: str

    def scene(self, rules: Rules, moves: Moves) -> list[Row]:
        return gone_rows(self.gone)

    def test(self, rules: Rules, tile: Tile) -> Result:
        return safety((tile,), from_codes(f"{self.tiles} {self.gone}"), rules)
