"""The master bot: a certain win if there is one, or else the network's choice, checked by search.

The network values every move. Those that it finds close are played a few turns on over guessed
deals, and valued again there. Its first opinion counts as so many deals.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..rules.combinations import SIZES
from ..rules.round import SeatView
from .appraisal import mean_and_error
from .compact import Play
from .learned.greed import observed
from .learned.network import ONE_CHIP_EACH
from .learned.policy import learned, likely_moves, values
from .learned.sampler import LearnedSampler
from .plan import HandPlan, planner
from .playout import Policy, Position, play_out
from .solver import Solver, solve
from .splitting import trimmed_plan

_MOST_CANDIDATES = 5
_CLOSE = ONE_CHIP_EACH * 3 // 2
_TRUST_IN_DEALS = 8
_BATCH = 8
_MOST_DEALS = 160
_DEALS_AMONG_WINS = 16
_DROP_AT_ERRORS = 1.5
_TURNS_AHEAD = 3
_SHORT_HAND, _TURNS_AHEAD_WHEN_SHORT = 6, 5
_WORK = 1100
"""The budget of one move, in the seat's own turns played out."""
_WORK_AT_FIVE_SEATS = 880
_WORK_PER_DEAL = 5


def master(view: SeatView, seed: int, solver: Solver | None = None) -> Play | None:
    plan, position = trimmed_plan(view.hand, view.rules), observed(view)
    moves = _moves(plan, position)
    if len(moves) == 1:
        return moves[0]
    solver = solver or solve(view)
    search = _Search(view, seed, plan, position)
    if not solver.wins:
        return search.best(_closest(plan, position, moves))
    index = position.play_index
    wins = [index.of_tiles(win) if win else None for win in solver.wins]
    return search.richest_win(list(_closest(plan, position, wins)), solver)


def _moves(plan: HandPlan, position: Position) -> Sequence[Play | None]:
    if previous := position.previous:
        moves = [*reversed(plan.beating(previous.size, previous.strength)), None]
    else:
        moves = [play for size in SIZES for play in reversed(plan.beating(size))]
    return [move for move in moves if move and move.mask == plan.mask] or moves


def _closest(
    plan: HandPlan, position: Position, moves: Sequence[Play | None]
) -> dict[Play | None, int]:
    """The best few by the network, with their values. Those of equal value count once."""
    by_value = dict(reversed([*zip(values(plan, position, moves), moves, strict=True)]))
    best = sorted(by_value, reverse=True)[:_MOST_CANDIDATES]
    return {by_value[value]: value for value in best if value >= best[0] - _CLOSE}


class _HorizonError(Exception):
    """Ends a playout early. The argument is the value of the position reached."""


class _Search:
    def __init__(self, view: SeatView, seed: int, plan: HandPlan, position: Position) -> None:
        self._view, self._seed, self._plan, self._position = view, seed, plan, position
        self._ahead = _TURNS_AHEAD_WHEN_SHORT if len(view.hand) <= _SHORT_HAND else _TURNS_AHEAD
        self._turns_left = self._work = 0

    def best(self, opinions: dict[Play | None, int]) -> Play | None:
        moves = list(opinions)
        if len(moves) == 1:
            return moves[0]
        sampler, deals = LearnedSampler(self._view, self._seed), 0
        found: dict[Play | None, list[int]] = {move: [] for move in moves}
        budget = _WORK if self._view.rules.players < 5 else _WORK_AT_FIVE_SEATS
        while len(moves) > 1 and self._work < budget and deals < _MOST_DEALS:
            for _ in range(_BATCH):
                plans, policies = self._guess(sampler)
                for move in moves:
                    found[move].append(self._value(plans, policies, move, self._look_ahead))
            deals += _BATCH
            totals = {move: _TRUST_IN_DEALS * opinions[move] + sum(found[move]) for move in moves}
            moves.sort(key=lambda move: -totals[move])
            if deals > _BATCH:
                best = moves[0]
                moves[1:] = [
                    move
                    for move in moves[1:]
                    if _may_catch_up(totals[best] - totals[move], found[best], found[move])
                ]
        return moves[0]

    def richest_win(self, wins: list[Play | None], solver: Solver) -> Play | None:
        if len(wins) == 1:
            return wins[0]
        sampler = LearnedSampler(self._view, self._seed)
        deals = [self._guess(sampler) for _ in range(_DEALS_AMONG_WINS)]

        def chips(win: Play | None) -> int:
            proof = solver.policy(win.tiles if win else None)
            assert proof
            return sum(self._value(plans, policies, win, proof) for plans, policies in deals)

        return max(wins, key=chips)

    def _guess(self, sampler: LearnedSampler) -> tuple[list[HandPlan], list[Policy]]:
        self._work += _WORK_PER_DEAL
        own, plan = self._view.seat, planner(self._view.rules).plan
        plans = [self._plan if at == own else plan(hand) for at, hand in enumerate(sampler.deal())]
        return plans, sampler.policies()

    def _value(
        self, plans: list[HandPlan], policies: list[Policy], move: Play | None, then: Policy
    ) -> int:
        seat, self._turns_left = self._view.seat, self._ahead
        policies[seat] = then
        try:
            chips = play_out(self._position, plans, policies, move)[seat]
        except _HorizonError as horizon:
            return int(horizon.args[0])
        return chips * ONE_CHIP_EACH // (len(plans) - 1)

    def _look_ahead(self, plan: HandPlan, position: Position) -> Play | None:
        self._work += 1
        self._turns_left -= 1
        if self._turns_left:
            return learned(plan, position)
        moves = likely_moves(plan, position)
        if moves[0] and moves[0].mask == plan.mask:
            return moves[0]
        raise _HorizonError(max(values(plan, position, moves)))


def _may_catch_up(behind: int, best: list[int], other: list[int]) -> bool:
    """`behind` is in totals, which hold the network's opinion as well as the deals."""
    _, error = mean_and_error([a - b for a, b in zip(best, other, strict=True)])
    return behind < _DROP_AT_ERRORS * error * (len(best) + _TRUST_IN_DEALS)
