"""Moves played out side by side on the same guessed deals, a short step at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot
from operator import sub

from ..rules.round import Round, SeatView
from ..rules.tiles import Tiles
from .appraisal import candidates, mean_and_error
from .assumptions import ASSUMPTIONS, Assumptions
from .compact import Play
from .learned.greed import observed
from .plan import HandPlan, planner
from .playout import Policy, Position, play_out
from .solver import Outcome, Solver
from .splitting import trimmed_plan

ERRORS_IN_95_PERCENT = 1.96

_STEP_WORK = 4500
"""In playouts times the tiles still in hands."""
_PLAYOUTS_PER_DEAL = 2
_SHORTEST_PLAYOUT = 14
_NEGLIGIBLE_CHIPS = 0.1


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
    """The share of deals in which an opponent holds an answer. None for a pass."""

    @property
    def certain_win(self) -> bool:
        return self.outcome == "proven"


class Race:
    """Enter the moves, then `step` for as long as there is time.

    After a proven move the seat follows the proof, so the solver's work must come first.
    """

    def __init__(
        self, view: SeatView, solver: Solver, seed: int, assumptions: Assumptions = ASSUMPTIONS
    ) -> None:
        self._view, self._solver, self._policy = view, solver, assumptions.policy
        self._planner = planner(view.rules)
        self._plan = trimmed_plan(view.hand, view.rules)
        self._position = observed(view)
        self._sampler = assumptions.sampler(view, seed)
        self._deals: list[tuple[tuple[Tiles, ...], list[Policy]]] = []
        self._values: dict[Play | None, list[int]] = {}
        self._follow_ups: dict[Play | None, Policy] = {}
        self._beaten: dict[Play, int] = {}
        self._running: list[Play | None] = []

    def shortlist(self) -> list[Tiles | None]:
        """The moves worth trying. The first is the one that the assumed policy would make."""
        return [
            play.tiles if play else None
            for play in candidates(self._plan, self._position, self._policy)
        ]

    def enter(self, moves: Iterable[Tiles | None]) -> None:
        """Name the legal moves to be compared, before the first step."""
        for move in moves:
            play = self._compact(move)
            self._values[play] = []
            self._follow_ups[play] = self._solver.policy(move) or self._policy
        self._running = list(self._values)
        self._beaten = dict.fromkeys(filter(None, self._values), 0)

    @property
    def deals(self) -> int:
        return len(self._deals)

    @property
    def running(self) -> int:
        return len(self._running)

    def step(self, most_deals: int) -> None:
        """Play the running moves out on more deals, up to this many in all."""
        length = max(sum(self._view.counts), _SHORTEST_PLAYOUT)
        affordable = max(1, _STEP_WORK // (length * (self.running + _PLAYOUTS_PER_DEAL)))
        for _ in range(min(affordable, most_deals - self.deals)):
            hands, policies = self._sampler.deal(), self._sampler.policies()
            self._deals.append((hands, policies))
            plans = self._plans(hands)
            self._count_answers(plans)
            for play in self._running:
                net = play_out(self._position, plans, self._seated(policies, play), play)
                self._values[play].append(net[self._view.seat])

    def deal_to(self, deals: int) -> None:
        """Take as many steps as it needs, where nothing waits for a pause."""
        while self.deals < deals:
            self.step(deals)

    def drop_behind(self, errors: float) -> None:
        """Stop playing out the moves that trail the best by this many standard errors."""
        best = self._leader()
        gaps = {play: self._gap(best, play) for play in self._running}
        self._running = [p for p, (gap, error) in gaps.items() if gap <= errors * error]

    def keep(self, moves: Iterable[Tiles | None]) -> None:
        """Stop playing out all but these."""
        kept = set(map(self._compact, moves))
        self._running = [play for play in self._running if play in kept]

    def gains(self, move: Tiles | None, other: Tiles | None) -> list[int]:
        """What a move earned over another in each deal on which both were played."""
        return list(map(sub, self._values[self._compact(move)], self._values[self._compact(other)]))

    def rated(self) -> tuple[RatedMove, ...]:
        """Every move entered, certain wins first and then by chips. It takes two deals or more."""
        leader = self._leader()
        mean, error = mean_and_error(self._values[leader])
        estimates = {}
        for play, values in self._values.items():
            if len(values) == self.deals:
                estimates[play] = mean_and_error(values)
            else:
                # Measured against the leader, so that the luck of its fewer deals cancels out.
                gap, gap_error = self._gap(leader, play)
                if self._is_proven(play) == self._is_proven(leader):
                    gap = max(gap, 0)  # Those few deals are no ground to put it ahead.
                estimates[play] = mean - gap, hypot(error, gap_error)
        order = sorted(
            estimates, key=lambda p: (not self._is_proven(p), -estimates[p][0], p != leader)
        )
        return tuple(self._rate(play, order[0], *estimates[play]) for play in order)

    def played_out(self, move: Tiles | None, deal: int) -> Round:
        """The finished round that gave a move its value in one of the deals."""
        view, (hands, policies), play = self._view, self._deals[deal], self._compact(move)
        line = [play]

        def noting(policy: Policy) -> Policy:
            def choose(plan: HandPlan, position: Position) -> Play | None:
                line.append(policy(plan, position))
                return line[-1]

            return choose

        noted = list(map(noting, self._seated(policies, play)))
        play_out(self._position, self._plans(hands), noted, play)
        state = Round.of(view, hands)
        for made in line:
            state = state.move(made.tiles if made else None)
        return state

    def _rate(self, play: Play | None, best: Play | None, chips: float, error: float) -> RatedMove:
        tiles = play.tiles if play else None
        gap, gap_error = self._gap(best, play)
        close = gap <= max(_NEGLIGIBLE_CHIPS, ERRORS_IN_95_PERCENT * gap_error)
        return RatedMove(
            tiles,
            chips,
            ERRORS_IN_95_PERCENT * error,
            self._solver.outcome(tiles),
            close and self._is_proven(play) == self._is_proven(best),
            self._beaten[play] / self.deals if play else None,
        )

    def _leader(self) -> Play | None:
        return max(self._running, key=lambda play: (self._is_proven(play), sum(self._values[play])))

    def _is_proven(self, play: Play | None) -> bool:
        return self._follow_ups[play] is not self._policy

    def _gap(self, play: Play | None, other: Play | None) -> tuple[float, float]:
        return mean_and_error(list(map(sub, self._values[play], self._values[other])))

    def _plans(self, hands: Sequence[Tiles]) -> list[HandPlan]:
        own = self._view.seat
        return [self._plan if at == own else self._planner.plan(h) for at, h in enumerate(hands)]

    def _seated(self, policies: list[Policy], play: Play | None) -> list[Policy]:
        seated = policies.copy()
        seated[self._view.seat] = self._follow_ups[play]
        return seated

    def _count_answers(self, plans: Sequence[HandPlan]) -> None:
        rivals = [plan for plan in plans if plan is not self._plan]
        for play in self._beaten:
            self._beaten[play] += any(plan.beating(play.size, play.strength) for plan in rivals)

    def _compact(self, move: Tiles | None) -> Play | None:
        return self._planner.play_index.of_tiles(move) if move else None
