"""A walk through one seat's round, judged only on what that seat could see at each turn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import hypot

from ..bots.appraisal import ERRORS_IN_95_PERCENT, mean_and_error
from ..rules.round import Round, SeatView
from ..rules.tiles import Tiles
from .futures import gains, typical_lines
from .ranking import Ranking, RatedMove, choosing, measuring, usual_move
from .steps import Steps


@dataclass(frozen=True)
class Decision:
    """What the seat saw, and its move: None for a pass."""

    view: SeatView
    move: Tiles | None

    @property
    def had_choice(self) -> bool:
        return len(self.view.legal_plays()) + self.view.can_pass > 1


@dataclass(frozen=True)
class Finding:
    """`better` earned `loss` chips more than the move made, give or take `margin` (95%).

    The two lines are finished rounds that show it: both moves played out on the one guessed deal
    in which the difference came nearest to `loss`.
    """

    decision: Decision
    better: Tiles | None
    loss: float
    margin: float
    better_line: Round
    made_line: Round


@dataclass(frozen=True)
class Turn:
    """One of the seat's turns. `ranked` has only the best move, that `made`, and the usual one."""

    decision: Decision
    ranked: Ranking
    made: RatedMove
    usual: RatedMove
    """The move of the policy that the playouts assume."""
    gain: tuple[float, float]
    """What the move made earned over the usual one, and the margin of that."""
    finding: Finding | None

    @property
    def moves(self) -> tuple[RatedMove, ...]:
        return self.ranked.moves

    @property
    def at(self) -> int:
        """How many moves came before it."""
        return len(self.decision.view.moves)

    @property
    def win_given_up(self) -> bool:
        return self.ranked.gives_up_win(self.made.tiles)

    @property
    def is_slip(self) -> bool:
        return self.ranked.is_slip(self.made.tiles)

    @property
    def better(self) -> Tiles | None:
        """The first of the position's ranking, which is also its hint."""
        return self.moves[0].tiles


@dataclass(frozen=True)
class Account:
    """The round's chips in three parts that add up to it.

    `deal` is what the hand was worth at its first turn, played as usual. `play` is what the moves
    made gained over the usual ones, give or take `margin`. `luck` is the rest: how the hidden
    tiles lay, and how the others played them.
    """

    deal: float
    play: float
    margin: float
    luck: float


@dataclass(frozen=True)
class Review:
    """`turns` holds those examined so far, in order, forced ones too."""

    turns: tuple[Turn, ...]
    examined: int
    decisions: int
    """The turns with a choice, of which so many have been `examined`."""
    is_done: bool

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Every one so far, in turn order."""
        return tuple(turn.finding for turn in self.turns if turn.finding)

    @property
    def slips(self) -> tuple[Turn, ...]:
        return tuple(turn for turn in self.turns if turn.is_slip)

    def graph(self, state: Round, seat: int) -> list[tuple[int, float]]:
        """Moves made and chips expected, before and after each turn; last, the round's result."""
        points: dict[int, float] = {}
        for turn in self.turns:
            # Only a confirmed loss makes a drop, or chance would make one at every turn.
            loss = turn.finding.loss if turn.finding else 0
            points |= {turn.at: turn.made.chips + loss, turn.at + 1: turn.made.chips}
        if self.is_done and state.is_over:
            points[len(state.moves)] = state.settle().net[seat]
        return list(points.items())

    def account(self, chips: int) -> Account | None:
        """For a round that ended with these net chips. None until done, or if no turn came."""
        if not (self.is_done and self.turns):
            return None
        gained, margins = zip(*(turn.gain for turn in self.turns), strict=True)
        deal, play = self.turns[0].usual.chips, sum(gained)
        return Account(deal, play, hypot(*margins), chips - deal - play)


def turns(view: SeatView, since: int = 0) -> list[Decision]:
    """The seat's turns from move `since` on, each as it looked then."""
    hand, counts, found = view.hand, list(view.counts), []
    for at in reversed(range(since, len(view.moves))):
        seat, play = view.moves[at]
        counts[seat] += len(play or ())
        if seat == view.seat:
            hand = tuple(sorted((*hand, *(play or ()))))
            then = replace(view, turn=seat, counts=tuple(counts), moves=view.moves[:at], hand=hand)
            found.append(Decision(then, play.tiles if play else None))
    return found[::-1]


def decisions(view: SeatView, since: int = 0) -> list[Decision]:
    """The turns at which the seat had a choice."""
    return [turn for turn in turns(view, since) if turn.had_choice]


def review_steps(view: SeatView, since: int = 0) -> Steps[Review]:
    """The review as it grows. The first step does no work, and only the last is done."""
    return _kept_steps(view, since)


@lru_cache(maxsize=4)
def _kept_steps(view: SeatView, since: int) -> Steps[Review]:
    return Steps(_reviewing(view, since))


def review(view: SeatView, since: int = 0) -> Review:
    """The complete review of the moves that this seat has made."""
    return review_steps(view, since).last()


def examine(decision: Decision) -> Turn:
    return next(filter(None, _examining(decision)))


def _reviewing(view: SeatView, since: int) -> Iterator[Review]:
    taken = turns(view, since)
    so_far = Review((), 0, sum(turn.had_choice for turn in taken), not taken)
    yield so_far
    for decision in taken:
        for turn in _examining(decision):
            if turn:
                examined = so_far.examined + decision.had_choice
                done = decision is taken[-1]
                so_far = Review((*so_far.turns, turn), examined, so_far.decisions, done)
            yield so_far


def _examining(decision: Decision) -> Iterator[Turn | None]:
    """None after each step but the last."""
    view = decision.view
    yield from (None for _ in choosing(view))
    usual_tiles = usual_move(view)
    steps = measuring(view, choosing(view).last().moves[0].tiles, decision.move, usual_tiles)
    yield from (None for _ in steps)
    ranked = steps.last()
    best, made, usual = ranked.moves[0], ranked.of(decision.move), ranked.of(usual_tiles)
    finding = None
    if made.is_costly or (ranked.gives_up_win(made.tiles) and made.behind > 0):
        loss = made.behind, ERRORS_IN_95_PERCENT * made.behind_error
        finding = Finding(decision, best.tiles, *loss, *typical_lines(view, best, made))
    gain, error = mean_and_error(gains(made, usual))
    yield Turn(decision, ranked, made, usual, (gain, ERRORS_IN_95_PERCENT * error), finding)
