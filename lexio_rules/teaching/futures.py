"""What the guessed deals show of a move: how they end, and one to watch."""

from __future__ import annotations

from ..bots.race import Future
from ..rules.round import Round, SeatView
from .ranking import RatedMove


def gains(move: RatedMove, other: RatedMove) -> list[int]:
    """What a move earned over another, deal by deal."""
    return [one.chips - two.chips for one, two in zip(move.futures, other.futures, strict=True)]


def typical_lines(view: SeatView, better: RatedMove, worse: RatedMove) -> tuple[Round, Round]:
    """Both played to the end, on the deal in which the better gains nearest to its usual lead."""
    gained, lead = gains(better, worse), worse.behind - better.behind
    deal = min(range(len(gained)), key=lambda at: (gained[at] <= 0, abs(gained[at] - lead)))
    return _played(view, better.futures[deal]), _played(view, worse.futures[deal])


def _played(view: SeatView, future: Future) -> Round:
    state = Round.of(view, future.hands[-view.seat :] + future.hands[: -view.seat])
    for play in future.line:
        state = state.move(play.tiles if play else None)
    return state
