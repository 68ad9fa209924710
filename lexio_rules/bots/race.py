"""Moves played out side by side on the same guessed deals, a short step at a time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.round import SeatView
from ..rules.tiles import Tiles
from .appraisal import candidates, mean_and_error
from .assumptions import POLICY, sampler
from .compact import Play
from .learned.greed import observed
from .plan import planner
from .playout import play_out
from .solver import Solver
from .splitting import trimmed_plan

_STEP_WORK = 4500
"""In playouts times the tiles still in hands."""
_PLAYOUTS_PER_DEAL = 2
_SHORTEST_PLAYOUT = 14


class Future(NamedTuple):
    """One move played out to the settlement on one guessed deal."""

    hands: tuple[Tiles, ...]
    line: list[Play | None]
    """The move itself, and then everyone's in turn."""
    chips: int
    can_answer: list[int]
    """The opponents who hold an answer to the move."""


class Race:
    """Enter the moves, then `step` for as long as there is time.

    A move's futures depend on the view and the seed, never on which other moves are running.
    After a proven move the seat follows the proof, so the solver's work must come first.
    """

    def __init__(self, view: SeatView, solver: Solver, seed: int) -> None:
        self._view, self._solver = view, solver
        self._planner = planner(view.rules)
        self._plan = trimmed_plan(view.hand, view.rules)
        self._position = observed(view)
        self._sampler = sampler(view, seed)
        self._futures: dict[Play | None, list[Future]] = {}
        self.running: list[Tiles | None] = []
        """The moves that the next step plays out. Take out those that need no more deals."""
        self.deals = 0

    def shortlist(self) -> list[Tiles | None]:
        """The moves worth trying. The first is the one that the assumed policy would make."""
        return [
            play.tiles if play else None for play in candidates(self._plan, self._position, POLICY)
        ]

    def enter(self, moves: Iterable[Tiles | None]) -> None:
        """Name the legal moves to be compared, before the first step."""
        self._futures = {self._compact(move): [] for move in moves}
        self.running = [play.tiles if play else None for play in self._futures]

    def step(self, most_deals: int) -> None:
        """Play the running moves out on more deals, up to this many in all."""
        length, own = max(sum(self._view.counts), _SHORTEST_PLAYOUT), self._view.seat
        affordable = max(1, _STEP_WORK // (length * (len(self.running) + _PLAYOUTS_PER_DEAL)))
        running = [(self._compact(m), self._solver.policy(m) or POLICY) for m in self.running]
        for _ in range(min(affordable, most_deals - self.deals)):
            hands, policies = self._sampler.deal(), self._sampler.policies()
            rivals = {at: self._planner.plan(hand) for at, hand in enumerate(hands) if at != own}
            plans = [rivals.get(at, self._plan) for at in range(len(hands))]
            for play, policies[own] in running:
                line: list[Play | None] = []
                chips = play_out(self._position, plans, policies, play, line)[own]
                able = [at for at in rivals if play and plans[at].beating(play.size, play.strength)]
                self._futures[play].append(Future(hands, line, chips, able))
            self.deals += 1

    def deal_to(self, deals: int) -> None:
        """Take as many steps as it needs, where nothing waits for a pause."""
        while self.deals < deals:
            self.step(deals)

    def futures(self, move: Tiles | None) -> list[Future]:
        return self._futures[self._compact(move)]

    def gap(self, move: Tiles | None, other: Tiles | None) -> tuple[float, float]:
        """What a move earned over another on the deals that both had, and its standard error."""
        pairs = zip(self.futures(move), self.futures(other), strict=False)
        return mean_and_error([one.chips - two.chips for one, two in pairs])

    def _compact(self, move: Tiles | None) -> Play | None:
        return self._planner.play_index.of_tiles(move) if move else None
