"""What advice assumes about how a round goes on. Hints, the review and the board all ask here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from ..rules.round import SeatView
from ..rules.tiles import Tiles
from .learned.policy import learned
from .learned.sampler import LearnedSampler
from .playout import Policy


class Sampler(Protocol):
    """A seeded stream of guesses at the opponents."""

    def deal(self) -> tuple[Tiles, ...]:
        """One hand a seat, with the viewer's own in its place."""

    def policies(self) -> list[Policy]:
        """How each seat will play in that deal."""


@dataclass(frozen=True)
class Assumptions:
    """`policy` plays the advised seat's later moves, and `sampler` takes a view and a seed."""

    policy: Policy
    sampler: Callable[[SeatView, int], Sampler]


ASSUMPTIONS = Assumptions(learned, partial(LearnedSampler, masters=33))
"""The master's. Opponents are of mixed skill, so that advice does not lean on one bot's habits."""
