"""The decisions that cost a player most, judged only on what that seat could see at the time.

Of many candidates one always looks best by luck. So a first batch of sampled deals only names a
rival to the move made, and the loss is measured on fresh deals that had no part in that choice.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..bots.appraisal import Appraisal, appraise
from ..rules.round import SeatView
from ..rules.tiles import Tiles

LEAST_LOSS = 1
"""In chips. A smaller loss is not worth a reader's attention, however certain."""
LEAST_ERRORS = 3
"""How many standard errors a loss must measure."""
MOST_SHOWN = 3

_BATCH = 64
_CONFIRMING_BATCHES = 6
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
    screened = _batch(decision, 0)
    rival, made = screened[0], _values_of(decision.move, screened)
    if not _may_be_costly(rival, made):
        return
    rival, made = Appraisal(rival.move, ()), Appraisal(made.move, ())
    for number in range(1, _CONFIRMING_BATCHES + 1):
        yield None
        fresh = _batch(decision, number, rival.move)
        rival, made = (
            Appraisal(old.move, old.values + _values_of(old.move, fresh).values)
            for old in (rival, made)
        )
        if not _may_be_costly(rival, made):
            return
    loss, error = rival.gain_over(made)
    if loss >= max(LEAST_LOSS, LEAST_ERRORS * error):
        yield Finding(decision, rival.move, loss, _ERRORS_IN_95_PERCENT * error)


def _may_be_costly(rival: Appraisal, made: Appraisal) -> bool:
    return sum(rival.gain_over(made)) >= LEAST_LOSS


@lru_cache(maxsize=512)
def _batch(decision: Decision, number: int, *rivals: Tiles | None) -> list[Appraisal]:
    seed = _FIRST_SEED + len(decision.view.moves) * (_CONFIRMING_BATCHES + 1) + number
    return appraise(decision.view, seed, _BATCH, [decision.move, *rivals])


def _values_of(move: Tiles | None, appraisals: list[Appraisal]) -> Appraisal:
    return next(found for found in appraisals if set(found.move or ()) == set(move or ()))
