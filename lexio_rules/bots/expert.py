"""The expert bot: races the candidate moves over sampled deals and keeps the richest."""

from __future__ import annotations

from ..rules.round import SeatView
from .appraisal import Appraiser, mean_and_error
from .compact import Play

_BATCH = 16
_MOST_SAMPLES = 128
_DROP_AT_ERRORS = 1.75
_WORK = 28_000
"""The budget of one move, in playouts times the tiles still in hands."""
_PLAYOUTS_PER_DEAL = 3
"""Dealing and splitting a sample costs about as much as this many playouts."""


def expert(view: SeatView, seed: int) -> Play | None:
    appraiser = Appraiser(view, seed)
    moves = appraiser.candidates()
    values: dict[Play | None, list[int]] = {move: [] for move in moves}
    work = 0
    while len(moves) > 1 and work < _WORK and len(values[moves[0]]) < _MOST_SAMPLES:
        work += _BATCH * (len(moves) + _PLAYOUTS_PER_DEAL) * sum(view.counts)
        for move, batch in appraiser.values(moves, _BATCH).items():
            values[move] += batch
        moves.sort(key=lambda move: -sum(values[move]))
        best = values[moves[0]]
        moves[1:] = [move for move in moves[1:] if _may_be_better(values[move], best)]
    return moves[0]


def _may_be_better(values: list[int], best: list[int]) -> bool:
    behind, error = mean_and_error([a - b for a, b in zip(best, values, strict=True)])
    return behind < _DROP_AT_ERRORS * error
