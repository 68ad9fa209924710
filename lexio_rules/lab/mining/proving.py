"""Whether a position has an answer that stands clear of every other legal move."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from ...bots.race import Race
from ...bots.solver import Solver
from ...rules.round import SeatView
from ...web.puzzles.model import defence
from ...web.puzzles.model.puzzle import Choice, choice, choices

LEAST_LEAD = 2
"""In chips: how far each answer is ahead of each other move."""
MOST_ANSWERS = 3
WIDEST_TIE = 0.75
"""In chips: how far apart two answers may measure."""

_SCREENING_DEALS = (8, 16, 32)
_CONFIRMING_DEALS = (24, 48, 72, 96, 128, 160, 200, 240, 320, 400)
_ERRORS_CLEAR_AT_ONCE, _ERRORS_CLEAR = 3, 1.645
_FEWEST_FOR_CLOSE_CALLS = 72
_MOST_TURNS = 40


def screened(view: SeatView, solver: Solver, seed: int, hope: Choice) -> list[Choice]:
    """`hope` and its equals, if a few deals suggest that they stand clear; or else nothing."""
    race, running = Race(view, solver, seed), choices(view)
    race.enter(running)
    for deals in _SCREENING_DEALS:
        race.deal_to(deals)
        gaps = {move: race.gap(hope, move) for move in running}
        answers = [m for m, (chips, error) in gaps.items() if abs(chips) + error <= WIDEST_TIE]
        others = [gaps[move] for move in running if move not in answers]
        slack = 0 if deals == _SCREENING_DEALS[-1] else 0.5
        if any(chips + slack * error < LEAST_LEAD for chips, error in others):
            return []
        running = [m for m, (chips, error) in gaps.items() if chips - 2 * error < LEAST_LEAD]
        race.running = running
    return answers if len(answers) <= min(MOST_ANSWERS, len(choices(view)) // 2) else []


def confirmed(
    view: SeatView, solver: Solver, seed: int, answers: Sequence[Choice]
) -> dict[Choice, float] | None:
    """How far each other move trails the worst answer, on deals that had no part in choosing them.

    A move is dealt on until it trails by `LEAST_LEAD` with standard errors to spare.
    """
    race = Race(view, solver, seed)
    race.enter(choices(view))
    doubtful = [move for move in choices(view) if move not in answers]
    behind: dict[Choice, float] = {}
    for deals in _CONFIRMING_DEALS:
        race.deal_to(deals)
        errors = _ERRORS_CLEAR if deals >= _FEWEST_FOR_CLOSE_CALLS else _ERRORS_CLEAR_AT_ONCE
        for move in doubtful:
            chips, error = min(race.gap(answer, move) for answer in answers)
            if chips - errors * error >= LEAST_LEAD:
                behind[move] = round(chips, 1)
            elif _is_hopeless(chips, error, deals):
                return None
        doubtful = [move for move in doubtful if move not in behind]
        if not doubtful and deals >= _FEWEST_FOR_CLOSE_CALLS:
            is_tie = all(race.gap(a, b)[0] <= WIDEST_TIE for a in answers for b in answers)
            return behind if is_tie else None
        race.running = [*answers, *doubtful]
    return None


def _is_hopeless(chips: float, error: float, deals: int) -> bool:
    """Whether even a lucky rest of the deals would leave it short."""
    last_error = error * sqrt(deals / _CONFIRMING_DEALS[-1])
    return chips + error / 2 - _ERRORS_CLEAR * last_error < LEAST_LEAD


def further_choices(view: SeatView) -> int | None:
    """The most later turns, on any winning path, at which the win can still be thrown away.

    None unless the solver settles every move of every turn that the reader can reach.
    """
    turns, most = [(view, 0)], 0
    for turn, choices_before in turns:
        solver = defence.solved(turn)
        if not solver.is_done or len(turns) > _MOST_TURNS:
            return None
        so_far = choices_before + (turn is not view and len(solver.wins) < len(solver.moves))
        most = max(most, so_far)
        reached = (defence.to_next_choice(defence.after(turn, choice(w))) for w in solver.wins)
        turns += [(later, so_far) for later in reached if not later.is_over]
    return most
