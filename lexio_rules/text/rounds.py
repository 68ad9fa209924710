"""The public `Round`, whose hands may be text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..rules import round as on_tiles
from ..rules.ruleset import Rules
from .hands import Hand, read_hand


@dataclass(frozen=True, eq=False, repr=False)
class Round(on_tiles.Round):
    """An immutable round: a move returns a new one, and an illegal move raises `LexioError`."""

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Sequence[Hand],
        leader: int | None = None,
        last_winner: int | None = None,
    ) -> Self:
        """A chosen deal or a later position.

        By default the holder of cloud 3 leads, or in a whole deal without it, of the weakest tile.
        Under `first_lead="winner"` the `last_winner` does, if there is one.
        """
        return super().from_hands(
            rules, [read_hand(hand, rules) for hand in hands], leader, last_winner
        )

    def play(self, hand: Hand) -> Self:
        """The player to move lays these tiles."""
        self._check_not_over()
        return super().play(read_hand(hand, self.rules))

    def move(self, hand: Hand | None) -> Self:
        """`play`, or `pass_turn` for None."""
        return self.pass_turn() if hand is None else self.play(hand)
