"""A hint: the first move of the position's ranking, set beside the one that it must outdo."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...bots import make_bot
from ...rules.round import SeatView
from ...rules.tiles import Tiles
from ...teaching.ranking import choosing, is_same, measuring
from ...teaching.reasons import Comparison
from ...teaching.steps import Steps
from ..views.comparison import compared


class Hint(NamedTuple):
    """A `move` is named only once it is final, and its `comparison` follows."""

    is_chosen: bool = False
    move: Tiles | None = None
    is_done: bool = False
    comparison: Comparison | None = None
    """None if the move is forced."""


@lru_cache(maxsize=2)
def hint_steps(view: SeatView, picked: Tiles) -> Steps[Hint]:
    """`picked` is what the reader had selected when they asked."""
    return Steps(_hinting(view, picked))


def _hinting(view: SeatView, picked: Tiles) -> Iterator[Hint]:
    yield from (Hint() for _ in choosing(view))
    rough = choosing(view).last()
    hint = Hint(True, rough.moves[0].tiles)
    if (runner_up := rough.runner_up) is None:
        yield hint._replace(is_done=True)
        return
    rivals = [make_bot("greedy").choose(view), runner_up.tiles]
    if not is_same(picked, hint.move) and any(is_same(picked, p.tiles) for p in view.legal_plays()):
        rivals = [picked]
    steps = measuring(view, hint.move, *rivals)
    yield from (hint for _ in steps)
    ranked = steps.last()
    others = [ranked.of(rival) for rival in rivals if not is_same(rival, hint.move)]
    other = next((move for move in others if not move.equal_to_best), others[0])
    yield hint._replace(is_done=True, comparison=compared(view, ranked.moves[0], other))
