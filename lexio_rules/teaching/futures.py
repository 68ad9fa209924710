"""What the guessed deals show of a move: how they go, and one to watch."""

from __future__ import annotations

from typing import NamedTuple

from ..bots.compact import mask_of
from ..bots.race import Future
from ..rules.round import Round, SeatView
from .ranking import RatedMove


class Story(NamedTuple):
    """How one future went. The player has seat 0, and sets of tiles are masks."""

    left: list[int]
    """Each seat's tiles at the end."""
    out_at_once: int | None
    """The opponent who went out before the player's next turn."""
    leads_next: bool
    shed_by_others: int
    """How many tiles they laid before anyone led again."""
    plays: list[int]
    """The player's, from the move itself on."""
    won_leads: int
    """The tiles of the player's later plays on which everyone passed."""

    @classmethod
    def of(cls, view: SeatView, future: Future) -> Story:
        line, players = future.line, view.rules.players
        left, won_leads = list(map(mask_of, future.hands)), 0
        passes, leader, shed = len(view.passed), None, 0
        for at, play in enumerate(line):
            seat, passes = at % players, 0 if play else passes + 1
            if play:
                left[seat] ^= play.mask
                shed += play.size if seat and leader is None else 0
            elif passes == players - 1:
                leader = (seat + 1) % players if leader is None else leader
                if seat == passes and at >= players and (winner := line[at - passes]):
                    won_leads |= winner.mask
        at_once = len(line) - 1 if 1 < len(line) <= players else None
        own = [play.mask for play in line[::players] if play]
        return cls(left, at_once, leader == 0, shed, own, won_leads)


def gains(move: RatedMove, other: RatedMove) -> list[int]:
    """What a move earned over another, deal by deal."""
    return [one.chips - two.chips for one, two in zip(move.futures, other.futures, strict=True)]


def typical_lines(view: SeatView, better: RatedMove, worse: RatedMove) -> tuple[Round, Round]:
    """Both played to the end, on the deal in which the better gains nearest to its usual lead."""
    gained, lead = gains(better, worse), worse.behind - better.behind
    deal = min(range(len(gained)), key=lambda at: (gained[at] <= 0, abs(gained[at] - lead)))
    return as_round(view, better.futures[deal]), as_round(view, worse.futures[deal])


def as_round(view: SeatView, future: Future) -> Round:
    state = Round.of(view, future.hands[-view.seat :] + future.hands[: -view.seat])
    for play in future.line:
        state = state.move(play.tiles if play else None)
    return state
