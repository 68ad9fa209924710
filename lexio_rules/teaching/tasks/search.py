"""Solves a small position with every hand open: the reader against all the others together."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache

from ...bots.compact import mask_of, play_index
from ...rules.plays import legal_plays
from ...rules.ranking import score
from ...rules.round import Round
from ...rules.ruleset import Rules
from ...rules.tiles import Tiles
from ...rules.turns import next_turn
from .situation import READER


def reader_wins(state: Round) -> bool:
    """Whether the reader goes out first against every defence."""
    if state.is_over:
        return state.winner == READER
    previous = state.previous
    to_beat = (len(previous), score(previous, state.rules)) if previous else None
    held = mask_of(tile for hand in state.hands for tile in hand)
    owner = state.turn if state.previous_seat is None else state.previous_seat
    return _solver(state.start.hands, state.rules)(held, state.turn, to_beat, owner)


def best_move(state: Round) -> Tiles | None:
    """A move that wins for the mover's side if any does. Large, cheap plays are tried first."""
    moves: list[Tiles | None] = [
        p.tiles for p in sorted(state.legal_plays(), key=len, reverse=True)
    ]
    if state.can_pass:
        moves.append(None)
    wanted = state.turn == READER
    return next((move for move in moves if reader_wins(state.move(move)) == wanted), moves[0])


@lru_cache(maxsize=4)
def _solver(
    hands: tuple[Tiles, ...], rules: Rules
) -> Callable[[int, int, tuple[int, int] | None, int], bool]:
    """Tiles are bits here, because a phone has to search between two taps."""
    owned = [mask_of(hand) for hand in hands]
    plays = [[play_index(rules).play(p) for p in legal_plays(hand, rules)][::-1] for hand in hands]

    @cache
    def wins(held: int, turn: int, to_beat: tuple[int, int] | None, owner: int) -> bool:
        wanted = turn == READER
        following, leads = next_turn(rules, turn, owner)
        for play in plays[turn]:
            if play.mask & ~held:
                continue
            if to_beat and (play.size != to_beat[0] or play.strength <= to_beat[1]):
                continue
            rest = held ^ play.mask
            if not rest & owned[turn]:
                return wanted
            if wins(rest, following, (play.size, play.strength), turn) == wanted:
                return wanted
        if to_beat is None:
            return not wanted
        return wins(held, following, None if leads else to_beat, owner)

    return wins
