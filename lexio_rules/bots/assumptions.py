"""What all advice assumes about how a round goes on."""

from __future__ import annotations

from ..rules.round import SeatView
from .learned.policy import learned
from .learned.sampler import LearnedSampler

POLICY = learned
"""It plays the advised seat's later moves."""


def sampler(view: SeatView, seed: int) -> LearnedSampler:
    """Opponents are of mixed skill, so that advice does not lean on one bot's habits."""
    return LearnedSampler(view, seed, masters=33)
