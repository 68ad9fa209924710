"""The moves of a position, best first: the solver's proofs, then chips over guessed deals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..rules.round import SeatView
from ..rules.tiles import Tiles
from .assumptions import ASSUMPTIONS, Assumptions
from .master import master
from .race import Race, RatedMove
from .solver import Solver

_ALL_MOVES_UP_TO = 24
_FIRST_DEALS = 8
_DEALS_BEFORE_DROPPING = 48
_FEWEST_DEALS = 400
_MOST_DEALS = 1000
_MOST_STEPS = 70
_DROP_AT_ERRORS = 3
_DEEPER_STEPS = 6


@dataclass(frozen=True)
class Ranking:
    """`moves` is empty until there are enough deals for a first ranking."""

    moves: tuple[RatedMove, ...] = ()
    deals: int = 0
    is_done: bool = False


def ranking_steps(
    view: SeatView, include: Sequence[Tiles | None] = (), assumptions: Assumptions = ASSUMPTIONS
) -> Iterator[Ranking]:
    """The ranking after each short step of work; the last is done.

    It covers every legal move where there are few. Otherwise it covers the likeliest, the certain
    wins and the legal moves in `include`.
    """
    solver = Solver(view)
    yield from (Ranking() for _ in solver.usual_steps())
    race, wins = _entered(view, solver, include, assumptions), solver.wins
    yield Ranking()
    while race.deals < _FIRST_DEALS:
        race.step(_MOST_DEALS)
        yield (first := Ranking(race.rated() if race.deals >= _FIRST_DEALS else (), race.deals))
    for _ in range(_DEEPER_STEPS):
        if not solver.is_done:
            solver.solve()
            yield first
    if solver.wins != wins:
        race = _entered(view, solver, include, assumptions)
    for _ in range(_MOST_STEPS):
        race.step(_MOST_DEALS)
        if race.deals >= _DEALS_BEFORE_DROPPING:
            race.drop_behind(_DROP_AT_ERRORS)
        if race.deals >= (_FEWEST_DEALS if race.running == 1 else _MOST_DEALS):
            break
        yield Ranking(race.rated(), race.deals) if race.deals >= _FIRST_DEALS else first
    yield Ranking(race.rated(), race.deals, is_done=True)


def best_move(view: SeatView, solver: Solver) -> Tiles | None:
    """A quick choice: the master's, given the solver's work so far."""
    play = master(view, _seed(view), solver)
    return play.tiles if play else None


def _entered(
    view: SeatView, solver: Solver, include: Sequence[Tiles | None], assumptions: Assumptions
) -> Race:
    race = Race(view, solver, _seed(view), assumptions)
    legal = solver.moves
    others = legal if len(legal) <= _ALL_MOVES_UP_TO else solver.wins[:_ALL_MOVES_UP_TO]
    race.enter([*race.shortlist(), *others, *include])
    return race


def _seed(view: SeatView) -> int:
    return len(view.moves)
