"""A puzzle's rating, estimated from the position. No person's results have gone into it."""

from __future__ import annotations

from math import log2

from ....bots import make_bot
from ....rules.round import SeatView
from .puzzle import Choice, Puzzle, choice, choices

LEVELS = 5
_OBVIOUS, _BY_HABIT, _BY_THOUGHT = 500, 850, 1200
_HARDEST_OBVIOUS = 790
_PER_DOUBLING = 100
_PER_TILE = 15
_PER_FURTHER_CHOICE = 80
_PER_CHIP_CLOSER = 40
_PLAIN_LEAD = 6
_LEVEL_STARTS = (_HARDEST_OBVIOUS + 1, 1200, 1450, 1700)


def obvious(view: SeatView) -> Choice:
    """The weakest play that will do, and on a lead the weakest of the largest size."""
    return choice(make_bot("greedy").choose(view))


def habitual(view: SeatView) -> Choice:
    return choice(make_bot("steady").choose(view))


def rating_of(puzzle: Puzzle, further_choices: int) -> int:
    """`further_choices` counts the later turns of a certain win at which it can be thrown away."""
    view, answers = puzzle.view, puzzle.answers
    points = _PER_DOUBLING * log2(len(choices(view)) / len(answers))
    points += _PER_TILE * len(view.hand) + _PER_FURTHER_CHOICE * further_choices
    points += _PER_CHIP_CLOSER * max(
        0, _PLAIN_LEAD - min(puzzle.behind.values(), default=_PLAIN_LEAD)
    )
    if obvious(view) in answers:
        return min(_HARDEST_OBVIOUS, int(round(_OBVIOUS + points / 2, -1)))
    return int(round((_BY_HABIT if habitual(view) in answers else _BY_THOUGHT) + points, -1))


def level(rating: int) -> int:
    """From 1, which the obvious move solves, to `LEVELS`."""
    return 1 + sum(rating >= start for start in _LEVEL_STARTS)
