"""The one ranking of a position, which the hint, the board, the review and the puzzles share.

First a race chooses the best move. Then each move is measured against it on fresh deals, since of
many candidates one always looks best by luck. A move's figures depend only on the position, so a
tool may measure just the moves that it needs, and still agrees with every other.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from math import hypot

from ..bots.appraisal import ERRORS_IN_95_PERCENT, mean_and_error
from ..bots.master import master
from ..bots.race import Future, Race
from ..bots.solver import Outcome, Solver
from ..rules.round import Move, SeatView
from ..rules.tiles import Tiles
from .steps import Steps

LEAST_LOSS = 1
"""In chips. A smaller loss is not worth a reader's attention."""
LEAST_ERRORS = 3
"""How many standard errors a loss must measure."""
MEASURING_DEALS = (200, 300, 400)
"""Every move gets the first, and goes on to the next while its gap is in doubt."""

_ALL_MOVES_UP_TO = 24
_DEEPER_STEPS = 6
_FIRST_DEALS, _DEALS_BEFORE_DROPPING, _MOST_DEALS = 8, 48, 1000
_CHOOSING_STEPS = 30
_DROP_AT_ERRORS, _CLEAR_AT_ERRORS = 2, 4
_MEASURING_SEEDS = 10**9
# In chips.
_HEAD_START, _NOT_WORTH_RACING_FOR, _SMALL_ERROR, _NEGLIGIBLE = 0.4, 0.2, 0.25, 0.1


@dataclass(frozen=True)
class RatedMove:
    """A move, None for a pass, and the net chips to expect, give or take `margin` (95%)."""

    tiles: Tiles | None
    chips: float
    margin: float
    outcome: Outcome
    equal_to_best: bool
    """True of the best move, and of any that is too close to it to call."""
    beaten: float | None
    """The share of deals in which an opponent can answer it. None for a pass."""
    behind: float
    """The best move's chips less its own. Only a gamble beside a certain win is below zero."""
    behind_error: float
    futures: tuple[Future, ...] = field(repr=False, compare=False)
    """On the same deals for every move. Their seats count from the player's own."""

    @property
    def certain_win(self) -> bool:
        return self.outcome == "proven"

    @property
    def is_costly(self) -> bool:
        """Whether it trails by enough, and surely enough, to be called a mistake."""
        return self.behind >= max(LEAST_LOSS, LEAST_ERRORS * self.behind_error)


@dataclass(frozen=True)
class Ranking:
    """`moves` runs best first, and is empty until there are enough deals for a first ranking."""

    moves: tuple[RatedMove, ...] = ()
    deals: int = 0
    is_done: bool = False
    is_chosen: bool = False
    """The first move will stay first, though the figures may still be rough."""

    @property
    def runner_up(self) -> RatedMove | None:
        """The first move that is clearly worse than the best, or else the last, if any other."""
        worse = (move for move in self.moves if not move.equal_to_best)
        return next(worse, self.moves[-1] if self.moves[1:] else None)

    def of(self, move: Tiles | None) -> RatedMove:
        return next(one for one in self.moves if is_same(one.tiles, move))

    def gives_up_win(self, move: Tiles | None) -> bool:
        """The best move is a certain win, and this one is proven not to be."""
        return self.moves[0].certain_win and self.of(move).outcome == "refuted"

    def is_slip(self, move: Tiles | None) -> bool:
        """Worth another look: it costs chips, or a certain win even if no chips."""
        return self.of(move).is_costly or self.gives_up_win(move)


def is_same(move: Tiles | None, other: Tiles | None) -> bool:
    return set(move or ()) == set(other or ())


def from_own_seat(view: SeatView) -> SeatView:
    """The same position with the player in seat 0, as the board has it."""
    own, players = view.seat, view.rules.players
    moves = tuple(Move((seat - own) % players, play) for seat, play in view.moves)
    counts = view.counts[own:] + view.counts[:own]
    return replace(view, seat=0, turn=(view.turn - own) % players, counts=counts, moves=moves)


@lru_cache(maxsize=32)
def choosing(view: SeatView) -> Steps[Ranking]:
    """The race for first place. Its figures are rough, but its last step has the best move."""
    return Steps(_choosing(from_own_seat(view)))


def best_move(view: SeatView) -> Tiles | None:
    return choosing(view).last().moves[0].tiles


@lru_cache(maxsize=8)
def measuring(view: SeatView, best: Tiles | None, *others: Tiles | None) -> Steps[Ranking]:
    """Legal moves with their final figures, for one who knows the best. Only the last has any."""
    return Steps(_measuring(from_own_seat(view), best, others))


def ranking_steps(view: SeatView, include: Iterable[Tiles | None] = ()) -> Iterator[Ranking]:
    """The ranking after each short step of work; the last is done.

    It covers every legal move where there are few. Otherwise it covers the likeliest, the certain
    wins and the legal moves in `include`.
    """
    rough = Ranking()
    for step in chain(_glancing(from_own_seat(view)), choosing(view)):
        yield (rough := step if step.moves else rough)
    for measured in measuring(view, *(move.tiles for move in rough.moves), *include):
        yield measured if measured.is_done else rough


def usual_move(view: SeatView) -> Tiles | None:
    """That of the policy which plays the seat's later moves in every future."""
    return Race(view, Solver(view), 0).shortlist()[0]


@lru_cache(maxsize=4)
def _solving(view: SeatView) -> Steps[Solver]:
    solver = Solver(view)
    deeper = (solver.solve() for _ in range(_DEEPER_STEPS) if not solver.is_done)
    return Steps(solver for _ in chain([None], solver.usual_steps(), deeper))


def _entered(view: SeatView, solver: Solver, *first: Tiles | None) -> Race:
    race, is_few = Race(view, solver, len(view.moves)), len(solver.moves) <= _ALL_MOVES_UP_TO
    others = solver.moves if is_few else solver.wins[:_ALL_MOVES_UP_TO]
    race.enter([*first, *race.shortlist(), *others])
    return race


def _glancing(view: SeatView) -> Iterator[Ranking]:
    """Something to show at once. It has no part in the choice."""
    solver = Solver(view)
    yield from (Ranking() for _ in solver.usual_steps())
    race = _entered(view, solver)
    while race.deals < _FIRST_DEALS:
        yield Ranking()
        race.step(_FIRST_DEALS)
    leader = max(_contenders(race, solver), key=lambda move: race.gap(move, race.running[0]))
    yield Ranking(_rated(race, solver, leader, race.running, race.deals), race.deals)


def _contenders(race: Race, solver: Solver) -> list[Tiles | None]:
    """A certain win comes first, whatever a gamble might bring."""
    return [move for move in race.running if solver.outcome(move) == "proven"] or race.running


def _choosing(view: SeatView) -> Iterator[Ranking]:
    yield from (Ranking() for _ in _solving(view))
    solver = _solving(view).last()
    # The master's network knows more than a few deals do, so its move wins a close race.
    play = master(view, len(view.moves), solver)
    leader = favourite = play.tiles if play else None
    race = _entered(view, solver, favourite)
    entered = race.running
    while race.deals < _FIRST_DEALS:
        yield Ranking()
        race.step(_FIRST_DEALS)
    race.running = _contenders(race, solver)

    def lead(move: Tiles | None, other: Tiles | None) -> tuple[float, float]:
        gap, error = race.gap(move, other)
        return gap + _HEAD_START * (is_same(move, favourite) - is_same(other, favourite)), error

    for _ in range(_CHOOSING_STEPS):
        if len(race.running) == 1 or race.deals == _MOST_DEALS:
            break
        yield Ranking(_rated(race, solver, leader, entered, race.deals), race.deals)
        race.step(_MOST_DEALS)
        leader = max(race.running, key=lambda move: lead(move, race.running[0]))
        if race.deals >= _DEALS_BEFORE_DROPPING:
            race.running = [m for m in race.running if m == leader or _may_win(*lead(leader, m))]
    yield Ranking(_rated(race, solver, leader, entered, race.deals), race.deals, is_chosen=True)


def _may_win(gap: float, error: float) -> bool:
    return _DROP_AT_ERRORS * error - gap > _NOT_WORTH_RACING_FOR


def _measuring(
    view: SeatView, best: Tiles | None, others: Iterable[Tiles | None]
) -> Iterator[Ranking]:
    yield from (Ranking() for _ in _solving(view))
    solver = _solving(view).last()
    race = Race(view, solver, _MEASURING_SEEDS + len(view.moves))
    race.enter([best, *others])
    best, *doubtful = entered = race.running
    for deals in MEASURING_DEALS:
        while race.deals < deals:
            race.step(deals)
            yield Ranking()
        if not (doubtful := [move for move in doubtful if _is_in_doubt(*race.gap(best, move))]):
            break
        race.running = [best, *doubtful]
    moves = _rated(race, solver, best, entered, MEASURING_DEALS[0])
    yield Ranking(moves, race.deals, is_done=True, is_chosen=True)


def _is_in_doubt(gap: float, error: float) -> bool:
    return error > max(_SMALL_ERROR, gap / _CLEAR_AT_ERRORS)


def _rated(
    race: Race, solver: Solver, best: Tiles | None, moves: Iterable[Tiles | None], deals: int
) -> tuple[RatedMove, ...]:
    """Chips are in tenths, so that a gap is exactly the difference of the figures shown."""
    mean, error = mean_and_error([future.chips for future in race.futures(best)[:deals]])
    is_certain = solver.outcome(best) == "proven"

    def rate(move: Tiles | None) -> RatedMove:
        futures, outcome = tuple(race.futures(move)[:deals]), solver.outcome(move)
        gap, gap_error = race.gap(best, move)
        is_alike = (outcome == "proven") == is_certain
        # The choice stands: a move that comes out a little ahead here is called equal.
        behind = round(max(gap, 0) if is_alike else gap, 1)
        answered = sum(bool(one.can_answer and one.line[1:]) for one in futures)
        return RatedMove(
            move,
            round(round(mean, 1) - behind, 1),
            ERRORS_IN_95_PERCENT * hypot(error, gap_error),
            outcome,
            is_alike and behind <= max(_NEGLIGIBLE, ERRORS_IN_95_PERCENT * gap_error),
            answered / len(futures) if move else None,
            behind,
            gap_error,
            futures,
        )

    return tuple(
        sorted(
            map(rate, moves),
            key=lambda one: (not is_same(one.tiles, best), not one.certain_win, one.behind),
        )
    )
