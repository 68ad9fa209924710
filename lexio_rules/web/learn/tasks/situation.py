"""A moment in a round, and what the reader can tell about the tiles out of sight."""

from __future__ import annotations

from dataclasses import dataclass

from ....rules.combinations import Combination
from ....rules.plays import legal_plays
from ....rules.round import Move, Round
from ....rules.ruleset import Rules
from ....rules.tiles import Tiles, from_codes
from ....text.phrase import Phrase
from .task import PASS, Result, Row, describe_play

READER = 0
"""The reader's seat. The others are A, B and so on, clockwise."""


@dataclass(frozen=True)
class Situation:
    """`held` is what each seat still holds after `moves`, the first of which `leader` made."""

    held: tuple[str, ...]
    moves: tuple[str, ...] = ()
    leader: int | None = READER

    def round(self, rules: Rules) -> Round:
        hands = [from_codes(hand) for hand in self.held]
        for seat, move in enumerate(self.moves, self.leader or 0):
            hands[seat % len(hands)] += laid(move) or ()
        state = Round.from_hands(rules, hands, self.leader)
        for move in self.moves:
            state = state.move(laid(move))
        return state


def laid(move: str) -> Tiles | None:
    return None if move == PASS else from_codes(move)


def seat_name(seat: int) -> Phrase:
    if seat == READER:
        return Phrase("learn.you")
    return Phrase("learn.seat", letter=chr(ord("A") + seat - 1))


def describe_move(move: Move) -> Phrase:
    return describe_play(move.play.tiles if move.play else ())


def move_rows(state: Round) -> list[Row]:
    return [Row(seat_name(move.seat), note=describe_move(move)) for move in state.moves]


def threats(tiles: Tiles, seen: Tiles, rules: Rules) -> list[Combination]:
    """The plays that beat these tiles and that someone could still hold, weakest first."""
    return legal_plays([tile for tile in rules.tiles if tile not in seen], rules, tiles)


def safety(tiles: Tiles, seen: Tiles, rules: Rules) -> Result:
    """Right if no unseen tiles can beat these."""
    if found := threats(tiles, seen, rules):
        why = Phrase("learn.why.beatable", tiles=tiles, threat=found[-1].tiles)
    else:
        why = Phrase("learn.why.unbeatable", tiles=tiles)
    return Result(not found, (why,), tiles)


def gone_rows(gone: str) -> list[Row]:
    return [Row(Phrase("learn.row.gone"), from_codes(gone))] if gone else []
