"""Certain wins: moves after which a seat goes out first against every deal and every defence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import Literal

from ..rules.combinations import classify
from ..rules.round import Move, Round, SeatView
from ..rules.ruleset import Rules
from ..rules.tiles import Tiles
from .appraisal import check_to_move
from .compact import Play, mask_of, play_index
from .plan import HandPlan
from .playout import Policy, Position
from .proof import Budget, OutOfWorkError, Search, State, Stock

Outcome = Literal["proven", "refuted", "unknown"]
"""A refuted move loses to some deal and some defence. It may still be the best move."""

WORK = 8000
"""The work of one step, which is the usual budget outside a small endgame."""

_SMALL_HAND = 7
_FEW_UNSEEN = 9
_STEPS_IN_A_SMALL_ENDGAME = 20
_FIRST_SHARE = 50
_COUNTED_TILES = 4


class Solver:
    """Settles the moves of the seat to move, from what that seat can see.

    The same calls give the same answers everywhere, and more work only settles unknown moves.
    """

    def __init__(self, view: SeatView) -> None:
        check_to_move(view)
        self._rules, self._seat = view.rules, view.seat
        self._budget = budget = Budget()
        self._root = _state(Position.of(view))
        index, unseen = play_index(view.rules), view.unseen
        own, pool = Stock(view.hand, index, budget), Stock(unseen, index, budget)
        stocks = [own if seat == view.seat else pool for seat in range(view.rules.players)]
        # Most wins need no count of the opponents' tiles, or a count of only the strongest.
        reusable = dict.fromkeys([pool.mask, mask_of(unseen[:-_COUNTED_TILES]), 0])
        self._searches = [Search(view.seat, stocks, budget, tiles) for tiles in reusable]
        budget.limit = inf
        self._open = dict.fromkeys(self._searches[0].moves(self._root), 0)
        """The unsettled moves, each with the number of searches that have failed to prove it."""
        self.moves = [move.tiles if move else None for move in self._open]
        """Every legal move, with None for a pass."""
        self._proofs: dict[Play | None, Search] = {}
        self._refuted: set[Play | None] = set()
        self._share = _FIRST_SHARE
        small = len(view.hand) <= _SMALL_HAND and len(unseen) <= _FEW_UNSEEN
        self._usual_steps = _STEPS_IN_A_SMALL_ENDGAME if small else 1

    def usual_steps(self) -> Iterator[None]:
        """Spend the usual budget, pausing after each step."""
        for _ in range(self._usual_steps):
            if not self.is_done:
                self.solve()
                yield None

    def solve(self, work: int = WORK) -> Solver:
        """Spend about this much more work, shared among the unsettled moves."""
        budget = self._budget
        limit = budget.used + work
        while self._open:
            for move in list(self._open):
                if budget.used >= limit:
                    return self
                budget.limit = min(limit, budget.used + self._share)
                self._try(move)
            self._share *= 2
        return self

    @property
    def is_done(self) -> bool:
        return not self._open

    @property
    def wins(self) -> list[Tiles | None]:
        """The moves proven so far: every winning move, once `is_done`."""
        return [move.tiles if move else None for move in self._proofs]

    def outcome(self, move: Tiles | None) -> Outcome:
        """What is known of a legal move."""
        play = self._compact(move)
        if play in self._proofs:
            return "proven"
        return "refuted" if play in self._refuted else "unknown"

    def line(self, move: Tiles | None) -> tuple[Move, ...]:
        """A settled move played to the end, on a deal that fits; nothing for an unknown one.

        After a proven move the opponents answer where they can, and the seat goes out. After a
        refuted one they show how it loses.
        """
        play, exact = self._compact(move), self._searches[-1]
        if play in self._open:
            return ()
        self._budget.limit = inf
        proof, state, line = self._proofs.get(play), self._root, []
        while True:
            turn = state[2]
            line.append(Move(turn, classify(play.tiles, self._rules) if play else None))
            if play and play.size == state[1][turn]:
                return tuple(line)
            state = exact.after(state, play)
            if proof and state[2] == self._seat:
                play = _winning_move(proof, state)
            elif proof or state[2] == self._seat:
                play = next(filter(None, exact.moves(state)), None)
            else:
                play = _defence(exact, state)

    def policy(self, move: Tiles | None) -> Policy | None:
        """How the seat goes on after a proven move so that it wins; None after any other."""
        proof = self._proofs.get(self._compact(move))
        if proof is None:
            return None

        def follow(_: HandPlan, position: Position) -> Play | None:
            self._budget.limit = inf
            return _winning_move(proof, _state(position))

        return follow

    def _try(self, move: Play | None) -> None:
        # Moved to the back, so that a later call starts with those that this one did not reach.
        failed = self._open.pop(move)
        try:
            for search in self._searches[failed:]:
                if search.wins_after(self._root, move):
                    self._proofs[move] = search
                    return
                failed += 1
            self._refuted.add(move)
        except OutOfWorkError:
            self._open[move] = failed

    def _compact(self, move: Tiles | None) -> Play | None:
        return play_index(self._rules).play(classify(move, self._rules)) if move else None


def solve(view: SeatView, work: int | None = None) -> Solver:
    """A solver for the seat to move that has spent this much work, or else the usual budget."""
    solver = Solver(view)
    if work is not None:
        return solver.solve(work)
    for _ in solver.usual_steps():
        pass
    return solver


def wins_with_open_hands(state: Round, seat: int) -> bool:
    """Whether the seat goes out first in this one deal. It has no budget: use it on endgames."""
    if state.is_over:
        return state.winner == seat
    return _open_search(state.start.hands, state.rules, seat).wins(_state(Position.of(state)))


def best_with_open_hands(state: Round, seat: int) -> Tiles | None:
    """The mover's best for or against `seat`, so for an opponent the best defence.

    It is a move that decides the round for the mover's side if any does. Large, cheap plays are
    tried first, and the pass last.
    """
    check_to_move(state.view(state.turn))
    moves: list[Tiles | None] = [
        p.tiles for p in sorted(state.legal_plays(), key=len, reverse=True)
    ]
    moves += [None] * state.can_pass
    wanted = state.turn == seat
    return next((m for m in moves if wins_with_open_hands(state.move(m), seat) == wanted), moves[0])


@lru_cache(maxsize=4)
def _open_search(hands: Sequence[Tiles], rules: Rules, seat: int) -> Search:
    budget = Budget()
    budget.limit = inf
    return Search(seat, [Stock(hand, play_index(rules), budget) for hand in hands], budget, 0)


def _state(position: Position) -> State:
    previous, turn = position.previous, position.turn
    to_beat = (previous.size, previous.strength, position.owner) if previous else (0, 0, turn)
    return (position.unplayed, tuple(position.counts), turn, *to_beat)


def _winning_move(proof: Search, state: State) -> Play | None:
    state = (state[0] | proof.reusable, *state[1:])
    return next(move for move in proof.moves(state) if proof.wins_after(state, move))


def _defence(exact: Search, state: State) -> Play | None:
    return next(move for move in exact.moves(state) if not exact.wins_after(state, move))
