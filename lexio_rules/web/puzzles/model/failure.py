"""A wrong move played out, so that the reader sees it fail."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ....rules.round import SeatView
from ....teaching.futures import typical_lines
from ....teaching.ranking import Ranking
from . import defence
from .puzzle import Choice, choice


class Failure(NamedTuple):
    scenes: list[SeatView]
    """After the move itself, and after each later play to the end of the round."""
    chips: tuple[int, ...]
    """What the best move and this one end with there. Empty where a certain win is lost."""


@lru_cache(maxsize=4)
def failure(view: SeatView, ranked: Ranking, move: Choice) -> Failure:
    """The solver's refutation, or else the guessed deal in which it loses what it usually does."""
    moves = defence.solved(view).line(move) if ranked.gives_up_win(move) else ()
    chips: tuple[int, ...] = ()
    if not moves:
        lines = typical_lines(view, ranked.moves[0], ranked.of(move))
        moves = lines[1].moves[len(view.moves) :]
        chips = tuple(line.settle().net[view.seat] for line in lines)
    scenes: list[SeatView] = []
    for _, play in moves:
        view = defence.after(view, choice(play))
        if play or not scenes:
            scenes.append(view)
    return Failure(scenes, chips)
