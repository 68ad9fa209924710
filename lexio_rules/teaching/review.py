"""The decisions that cost a player most, judged only on what that seat could see at the time.

Of many candidates one always looks best by luck. So a first batch of sampled deals only names a
rival to the move made, and the loss is measured on fresh deals that had no part in that choice.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import sub

from ..bots.appraisal import Appraiser, appraise, mean_and_error
from ..rules.round import SeatView
from ..rules.tiles import Tiles

LEAST_LOSS = 1
"""In chips. A smaller loss is not worth a reader's attention, however certain."""
LEAST_ERRORS = 3
"""How many standard errors a loss must measure."""
MOST_SHOWN = 3

_SCREENING_DEALS = 48
_BATCH = 80
_CONFIRMING_BATCHES = 5
CONFIRMING_DEALS = _BATCH * _CONFIRMING_BATCHES
_FIRST_SEED = 10**9  # Far from the bots' seeds, so that a hint is not marked on its own samples.
_ERRORS_IN_95_PERCENT = 1.96


@dataclass(frozen=True)
class Decision:
    """What the seat saw, and its move: None for a pass."""

    view: SeatView
    move: Tiles | None


@dataclass(frozen=True)
class Finding:
    """`better` earned `loss` chips more than the move made, give or take `margin` (95%)."""

    decision: Decision
    better: Tiles | None
    loss: float
    margin: float


@dataclass(frozen=True)
class Review:
    """`findings` holds the costliest so far, worst first."""

    examined: int
    decisions: int
    findings: tuple[Finding, ...]

    @property
    def is_done(self) -> bool:
        return self.examined == self.decisions


def decisions(view: SeatView, since: int = 0) -> list[Decision]:
    """The seat's turns from move `since` on at which it had a choice, each as it looked then."""
    hand, counts, found = view.hand, list(view.counts), []
    for at in reversed(range(since, len(view.moves))):
        seat, play = view.moves[at]
        counts[seat] += len(play or ())
        if seat == view.seat:
            hand = tuple(sorted((*hand, *(play or ()))))
            then = SeatView(view.rules, seat, tuple(counts), view.moves[:at], seat, hand)
            if len(then.legal_plays()) + then.can_pass > 1:
                found.append(Decision(then, play.tiles if play else None))
    return found[::-1]


def review_steps(view: SeatView, since: int = 0) -> Iterator[Review]:
    """The review as it grows, one batch of deals at most between items. The last is complete.

    Batches are cached, so going through the same steps again costs next to nothing.
    """
    choices = decisions(view, since)
    worst: tuple[Finding, ...] = ()
    yield Review(0, len(choices), worst)
    for examined, decision in enumerate(choices):
        for finding in _examine(decision):
            if finding:
                worst = tuple(sorted((*worst, finding), key=lambda f: -f.loss)[:MOST_SHOWN])
            else:
                yield Review(examined, len(choices), worst)
        yield Review(examined + 1, len(choices), worst)


def review(view: SeatView, since: int = 0) -> Review:
    """The complete review of the moves that this seat has made."""
    return list(review_steps(view, since))[-1]


def examine(decision: Decision) -> Finding | None:
    """A clearly better move, if there was one."""
    return next(filter(None, _examine(decision)), None)


def _examine(decision: Decision) -> Iterator[Finding | None]:
    """None between two batches, and at the end the finding if there is one."""
    rival, first_gains = _best_rival(decision)
    if not _may_be_costly(first_gains):
        return
    gains: list[int] = []
    for batch in range(1, _CONFIRMING_BATCHES + 1):
        yield None
        gains += _fresh_gains(decision, rival, batch)
        if not _may_be_costly(gains):
            return
    loss, error = mean_and_error(gains)
    if loss >= max(LEAST_LOSS, LEAST_ERRORS * error):
        yield Finding(decision, rival, loss, _ERRORS_IN_95_PERCENT * error)


def _may_be_costly(gains: Sequence[int]) -> bool:
    mean, error = mean_and_error(gains)
    return mean + error >= LEAST_LOSS


@lru_cache(maxsize=64)
def _best_rival(decision: Decision) -> tuple[Tiles | None, tuple[int, ...]]:
    """The most promising other move, and what it gained over the one made in each deal."""
    found = appraise(decision.view, _seed(decision, 0), _SCREENING_DEALS, [decision.move])
    made = next(one for one in found if set(one.move or ()) == set(decision.move or ()))
    rival = next((one for one in found if one is not made), made)
    return rival.move, tuple(map(sub, rival.values, made.values))


@lru_cache(maxsize=64 * _CONFIRMING_BATCHES)
def _fresh_gains(decision: Decision, rival: Tiles | None, batch: int) -> tuple[int, ...]:
    appraiser = Appraiser(decision.view, _seed(decision, batch))
    moves = [appraiser.checked(rival), appraiser.checked(decision.move)]
    values = appraiser.values(moves, _BATCH)
    return tuple(map(sub, values[moves[0]], values[moves[1]]))


def _seed(decision: Decision, batch: int) -> int:
    return _FIRST_SEED + len(decision.view.moves) * (_CONFIRMING_BATCHES + 1) + batch
