"""What advice assumes about how a round goes on. Hints, the review and the board all ask here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ..rules.round import SeatView
from ..rules.tiles import Tiles
from .guessing import Guesser
from .playout import Policy
from .steady import Steady


class Reading(Protocol):
    """A seeded stream of guesses at the opponents."""

    def deal(self) -> tuple[Tiles, ...]:
        """One hand a seat, with the viewer's own in its place."""

    def policies(self) -> list[Policy]:
        """How each seat will play in that deal."""


@dataclass(frozen=True)
class Judgement:
    """`policy` plays the advised seat's later moves, and `read` takes a view and a seed."""

    policy: Policy
    read: Callable[[SeatView, int], Reading]


JUDGEMENT = Judgement(Steady().choose, Guesser)
