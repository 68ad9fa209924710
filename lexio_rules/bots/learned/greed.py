"""How greedy each seat has looked: a product of learned odds, one for each of its moves."""

from __future__ import annotations

from collections.abc import Sequence

from ...rules.round import OpenState
from ..compact import FIVE, TWOS, Play
from ..playout import Position, history
from ..revealed import Revealed
from . import weights
from .layout import GREED_SCALE, KIND_SHIFT, STRAIGHT

_LONG_HAND = 8


def observed(state: OpenState, odds: Sequence[int] = weights.GREED_ODDS) -> Position:
    """The position, with all that the moves so far have let slip."""
    position, rules, moves = Position.of(state), state.rules, history(state)
    revealed, greed, laid = [Revealed()] * rules.players, [1.0] * rules.players, [0] * rules.players
    counts, unplayed = list(state.counts), position.unplayed
    for seat, _, play in moves:
        if play:
            counts[seat] += play.size
            unplayed |= play.mask
    position.is_partial = sum(counts) < rules.players * rules.hand_size
    for seat, previous, play in moves:
        kind = _move_kind(revealed[seat], counts[seat], unplayed, laid[seat], previous, play)
        revealed[seat] = revealed[seat].after(previous, play)
        greed[seat] *= 0 if revealed[seat].choosy else odds[kind] / GREED_SCALE
        if play:
            counts[seat] -= play.size
            unplayed ^= play.mask
            laid[seat] |= play.mask
    position.revealed, position.greed = revealed, greed
    return position


def disowned(position: Position, viewer: int, unseen: int) -> int:
    """How many tiles an opponent must hold though all denied them. Greedy ones leave none."""
    denied = unseen
    for seat, revealed in enumerate(position.revealed or [Revealed()] * len(position.counts)):
        if seat != viewer:
            denied &= revealed.denied
    held = sum(position.counts) - position.counts[viewer]
    return max(0, held - (unseen ^ denied).bit_count())


def _move_kind(
    revealed: Revealed,
    count: int,
    unplayed: int,
    laid: int,
    previous: Play | None,
    play: Play | None,
) -> int:
    """Numbers a move by its size and kind, the hand's length, and what it skipped and spent."""
    shown = play or previous
    assert shown
    size, mark = shown.size, 0
    possible = skipped = unplayed & ~revealed.denied
    if previous:
        skipped &= -1 << previous.mask.bit_length()
    if play:
        top = play.mask.bit_length() - 1
        skipped &= (1 << top) - 1
        mark = 1 if laid >> (top & ~3) & 15 else 2 if play.mask & TWOS else 0
    if size > min(count, revealed.largest) or (
        previous and previous.strength >= revealed.passed[size]
    ):
        level = 0
    elif size == FIVE:
        level = 1 + (shown.strength >> KIND_SHIFT) - STRAIGHT
    else:
        expected = skipped.bit_count() * count * 2 // size // (possible.bit_count() + 1)
        level = 1 + min(8, expected) if skipped else 0
    action = 0 if not play else 1 if previous else 2
    return (((min(3, size - 1) * 3 + action) * 2 + (count >= _LONG_HAND)) * 10 + level) * 3 + mark
