"""How greedy each seat has looked: a product of learned odds, one for each of its moves."""

from __future__ import annotations

from collections.abc import Sequence

from ...rules.round import Table
from ..compact import FIVE, TWOS, Play
from ..playout import Position, history
from ..signs import Signs
from . import weights
from .layout import KIND_SHIFT, STRAIGHT, TELL_SCALE

_LONG_HAND = 8


def observed(table: Table, odds: Sequence[int] = weights.TELLS) -> Position:
    """The position, with all that the moves so far have let slip."""
    position, rules, moves = Position.of(table), table.rules, history(table)
    signs, greed, laid = [Signs()] * rules.players, [1.0] * rules.players, [0] * rules.players
    counts, unplayed = list(table.counts), position.unplayed
    for seat, _, play in moves:
        if play:
            counts[seat] += play.size
            unplayed |= play.mask
    position.is_partial = sum(counts) < rules.players * rules.hand_size
    for seat, previous, play in moves:
        tell = _tell(signs[seat], counts[seat], unplayed, laid[seat], previous, play)
        signs[seat] = signs[seat].after(previous, play)
        greed[seat] *= 0 if signs[seat].choosy else odds[tell] / TELL_SCALE
        if play:
            counts[seat] -= play.size
            unplayed ^= play.mask
            laid[seat] |= play.mask
    position.signs, position.greed = signs, greed
    return position


def disowned(position: Position, viewer: int, unseen: int) -> int:
    """How many tiles an opponent must hold though all denied them. Greedy ones leave none."""
    denied = unseen
    for seat, signs in enumerate(position.signs or [Signs()] * len(position.counts)):
        if seat != viewer:
            denied &= signs.denied
    held = sum(position.counts) - position.counts[viewer]
    return max(0, held - (unseen ^ denied).bit_count())


def _tell(
    signs: Signs, count: int, unplayed: int, laid: int, previous: Play | None, play: Play | None
) -> int:
    """Numbers a move by its size and kind, the hand's length, and what it skipped and spent."""
    shown = play or previous
    assert shown
    size, mark = shown.size, 0
    possible = skipped = unplayed & ~signs.denied
    if previous:
        skipped &= -1 << previous.mask.bit_length()
    if play:
        top = play.mask.bit_length() - 1
        skipped &= (1 << top) - 1
        mark = 1 if laid >> (top & ~3) & 15 else 2 if play.mask & TWOS else 0
    if size > min(count, signs.largest) or (previous and previous.strength >= signs.passed[size]):
        level = 0
    elif size == FIVE:
        level = 1 + (shown.strength >> KIND_SHIFT) - STRAIGHT
    else:
        expected = skipped.bit_count() * count * 2 // size // (possible.bit_count() + 1)
        level = 1 + min(8, expected) if skipped else 0
    action = 0 if not play else 1 if previous else 2
    return (((min(3, size - 1) * 3 + action) * 2 + (count >= _LONG_HAND)) * 10 + level) * 3 + mark
