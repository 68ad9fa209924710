"""What each move is worth in chips, judged only on what one seat can see."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf, sqrt

from ..rules.combinations import SIZES
from ..rules.errors import LexioError, check_type, is_whole
from ..rules.round import SeatView
from ..rules.tiles import Tiles
from ..text.hands import Hand
from ..text.rounds import Round
from .compact import Play
from .plan import HandPlan, planner
from .playout import Policy, Position, play_out
from .sampler import DealSampler
from .steady import Steady

ERRORS_IN_95_PERCENT = 1.96

_CANDIDATES_PER_SIZE = 4


@dataclass(frozen=True)
class Appraisal:
    """A move (None for a pass) and the seat's net chips after it in each sampled deal."""

    move: Tiles | None
    values: tuple[int, ...]

    @property
    def mean(self) -> float:
        """The average of `values`."""
        return sum(self.values) / len(self.values)

    def gain_over(self, other: Appraisal) -> tuple[float, float]:
        """The paired difference in chips from a move of the same call, and its standard error."""
        return mean_and_error([a - b for a, b in zip(self.values, other.values, strict=True)])


def mean_and_error(values: Sequence[int]) -> tuple[float, float]:
    """The mean and its standard error. Whole-number sums keep both alike on every Python."""
    count, total = len(values), sum(values)
    spread = count * sum(value * value for value in values) - total * total
    return total / count, sqrt(spread / (count - 1)) / count if count > 1 else inf


def appraise(
    view: SeatView, seed: int, samples: int, include: Iterable[Hand | None] = ()
) -> list[Appraisal]:
    """The candidate moves and those in `include`, best first, each on the same sampled deals.

    A move's values depend on the view and the seed, never on which other moves are appraised.
    An illegal move in `include` raises the error that playing it would.
    """
    if not is_whole(samples) or samples < 1:
        raise LexioError("not_positive", part=str(samples))
    appraiser = Appraiser(view, seed)
    moves = dict.fromkeys([*appraiser.candidates(), *map(appraiser.checked, include)])
    values = appraiser.values(list(moves), samples)
    found = [Appraisal(move.tiles if move else None, tuple(values[move])) for move in moves]
    return sorted(found, key=lambda appraisal: -appraisal.mean)


def check_to_move(view: SeatView) -> None:
    check_type(view, SeatView)
    if view.is_over:
        raise LexioError("round_over")
    if view.seat != view.turn:
        raise LexioError("not_your_turn")


def candidates(plan: HandPlan, position: Position, policy: Policy) -> list[Play | None]:
    """The moves worth trying, the policy's choice first."""
    moves = [policy(plan, position)]
    if previous := position.previous:
        answers = plan.beating(previous.size, previous.strength)
        moves += [*_least_harmful(plan, answers), *answers[:1], None]
    else:
        for size in reversed(SIZES):
            moves += _least_harmful(plan, plan.beating(size))
        moves.append(plan.beating(1)[0])
    return list(dict.fromkeys(moves))


def _least_harmful(plan: HandPlan, plays: list[Play]) -> list[Play]:
    """Those that leave the best hand, with some credit for being strong themselves."""
    ranked = sorted(plays, key=lambda p: (plan.after(p).cost + p.cost // 2, p.strength, p.mask))
    return ranked[:_CANDIDATES_PER_SIZE]


class Appraiser:
    """Guesses the hidden hands and plays the round out, with the steady bot in this seat."""

    def __init__(self, view: SeatView, seed: int) -> None:
        check_to_move(view)
        self._view = view
        self._planner = planner(view.rules)
        self._plan = self._planner.plan(view.hand)
        self._position = Position.of(view)
        self._sampler = DealSampler(view, seed)
        self._policy = Steady().choose

    def candidates(self) -> list[Play | None]:
        """The moves worth trying, steady's choice first."""
        return candidates(self._plan, self._position, self._policy)

    def checked(self, move: Hand | None) -> Play | None:
        """The compact form of a move, once a real round has accepted it."""
        view = self._view
        state = Round.of(view, DealSampler(view, 0).deal())
        play = state.move(move).moves[-1].play
        return self._planner.play_index.play(play) if play else None

    def values(self, moves: Sequence[Play | None], samples: int) -> dict[Play | None, list[int]]:
        """The seat's net chips after each move, over the next `samples` deals."""
        seat = self._view.seat
        values: dict[Play | None, list[int]] = {move: [] for move in moves}
        for _ in range(samples):
            plans, policies = self._sample(), self._sampler.policies()
            for move in moves:
                values[move].append(play_out(self._position, plans, policies, move)[seat])
        return values

    def _sample(self) -> list[HandPlan]:
        return [
            self._plan if seat == self._view.seat else self._planner.plan(hand)
            for seat, hand in enumerate(self._sampler.deal())
        ]
