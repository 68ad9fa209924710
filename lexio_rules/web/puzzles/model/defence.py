"""A certain win played out. The opponents hold no fixed hands: each may lay any unseen tiles."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from ....bots.solver import WORK, Solver, solve
from ....rules.combinations import SIZES
from ....rules.plays import plays_of_size
from ....rules.ranking import score
from ....rules.round import Round, SeatView
from ....rules.tiles import Tiles
from .puzzle import Choice, choice, choices

_WORK = 2 * WORK
_WORK_ON_A_REPLY = WORK // 8
_MOST_PLAYS_SEEN = 200


def after(view: SeatView, move: Choice) -> SeatView:
    """The view once the seat to move has made this move, which the rules may refuse."""
    laid = () if view.turn == view.seat else move or ()
    spare = (tile for tile in view.unseen if tile not in laid)
    hands = []
    for seat, count in enumerate(view.counts):
        known = view.hand if seat == view.seat else laid if seat == view.turn else ()
        hands.append((*known, *islice(spare, count - len(known))))
    return Round.of(view, hands).move(move).view(view.seat)


@lru_cache(maxsize=64)
def solved(view: SeatView) -> Solver:
    """Every turn that a mined puzzle can reach is settled within this work."""
    return solve(view, _WORK)


@lru_cache(maxsize=64)
def reply(view: SeatView) -> Choice:
    """The move that needs no reader: their own forced pass, or an opponent's best defence.

    Every defence loses to a certain win, so the best is the one that leaves most room to go wrong.
    """
    if view.turn == view.seat:
        return None
    return min(_defences(view), key=lambda move: _ease(after(view, move)))


def to_next_choice(view: SeatView) -> SeatView:
    while not view.is_over and not view.legal_plays():
        view = after(view, reply(view))
    return view


def won(view: SeatView, first: Choice) -> SeatView:
    """A certain win, played to its end."""
    view = to_next_choice(after(view, first))
    return view if view.is_over else won(view, choice(solved(view).wins[0]))


def _defences(view: SeatView) -> Iterator[Choice]:
    """Of each size the weakest play, the middle one and the strongest; last, the pass."""
    previous, rules = view.previous, view.rules
    floor = score(previous, rules) if previous else 0
    for size in (len(previous),) if previous else SIZES:
        if size <= view.counts[view.turn]:
            found = (p for p in plays_of_size(view.unseen, size, rules) if score(p, rules) > floor)
            plays = sorted(islice(found, _MOST_PLAYS_SEEN), key=lambda play: score(play, rules))
            spread: list[Tiles] = [play.tiles for play in plays]
            yield from dict.fromkeys(
                map(choice, spread[:1] + spread[len(spread) // 2 :][:1] + spread[-1:])
            )
    if previous:
        yield None


def _ease(view: SeatView) -> float:
    """The share of the reader's moves that are not refuted, if the others now only pass."""
    while view.can_pass and not view.legal_plays():
        view = after(view, None)
    if view.turn != view.seat:
        return 0  # An opponent has won the lead, which is as hard as it gets.
    solver, moves = solve(view, _WORK_ON_A_REPLY), choices(view)
    return sum(solver.outcome(move) != "refuted" for move in moves) / len(moves)
