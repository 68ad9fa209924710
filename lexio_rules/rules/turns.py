"""Whose turn it is. Rounds, playouts and searches all take it from here."""

from __future__ import annotations

from collections.abc import Sequence

from .ruleset import Rules
from .tiles import Tile, Tiles


def first_tile(hands: Sequence[Tiles]) -> Tile:
    """The weakest tile dealt: cloud 3, unless that stays face down."""
    return min(tile for hand in hands for tile in hand)


def leader_before_deal(rules: Rules, last_winner: int | None) -> int | None:
    """The seat that opens the next round, or None where its tiles will decide."""
    return last_winner if rules.first_lead == "winner" else None


def first_leader(rules: Rules, hands: Sequence[Tiles], last_winner: int | None = None) -> int:
    """The seat that opens a round. The first round of a match has no `last_winner`."""
    if (leader := leader_before_deal(rules, last_winner)) is not None:
        return leader
    tile = first_tile(hands)
    return next(seat for seat, hand in enumerate(hands) if tile in hand)


def next_turn(rules: Rules, seat: int, owner: int) -> tuple[int, bool]:
    """Who moves after `seat`, and whether they lead: all have passed on what `owner` laid.

    After a play, `owner` is `seat`. A pass bars nobody from a later turn.
    """
    following = (seat + 1) % rules.players
    return following, following == owner
