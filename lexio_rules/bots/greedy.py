"""The greedy bot: always the weakest play that will do."""

from __future__ import annotations

from ..rules.combinations import SIZES
from .compact import Play
from .plan import HandPlan
from .playout import Position


def greedy(plan: HandPlan, position: Position) -> Play | None:
    """Answers with its weakest legal play; leads the weakest play of its largest size."""
    if previous := position.previous:
        plays = plan.beating(previous.size, previous.strength)
    else:
        plays = next(filter(None, map(plan.beating, reversed(SIZES))))
    return plays[-1] if plays else None
