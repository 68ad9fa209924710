"""A round in compact form, played to its end by one policy a seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..rules.round import OpenState
from ..rules.ruleset import Rules
from ..rules.settlement import settle
from ..rules.turns import next_turn
from .compact import TWOS, Play, PlayIndex, mask_of, play_index
from .plan import HandPlan
from .revealed import Revealed


@dataclass(slots=True)
class Position:
    """What everyone can see. `owner` is the seat that laid `previous`."""

    play_index: PlayIndex
    counts: list[int]
    turn: int
    previous: Play | None
    owner: int
    unplayed: int
    revealed: list[Revealed] | None = None
    """Each seat's, for the policies that read them. A playout keeps them up."""
    is_partial: bool = False
    """Whether `revealed` misses moves, because the position was set up in mid-round."""
    greed: Sequence[float] = ()
    """How much likelier each seat's moves are of a greedy player. A playout leaves it as it was."""

    @classmethod
    def of(cls, state: OpenState) -> Position:
        plays = play_index(state.rules)
        previous = plays.play(state.previous) if state.previous else None
        owner = state.turn if state.previous_seat is None else state.previous_seat
        unplayed = plays.in_play ^ mask_of(state.played)
        return cls(plays, list(state.counts), state.turn, previous, owner, unplayed)

    def rival_counts(self) -> list[int]:
        """The tile counts of all but the player to move."""
        counts = self.counts.copy()
        del counts[self.turn]
        return counts

    def copy(self) -> Position:
        public = self.turn, self.previous, self.owner, self.unplayed
        read = self.revealed and self.revealed.copy(), self.is_partial, self.greed
        return Position(self.play_index, self.counts.copy(), *public, *read)


def history(state: OpenState) -> list[tuple[int, Play | None, Play | None]]:
    """Each move so far: the seat, the play that it had to beat, and its own."""
    index, owner = play_index(state.rules), -1
    found: list[tuple[int, Play | None, Play | None]] = []
    previous: Play | None = None
    for seat, laid in state.moves:
        play = index.play(laid) if laid else None
        found.append((seat, previous, play))
        if play:
            previous, owner = play, seat
        elif next_turn(state.rules, seat, owner)[1]:
            previous = None
    return found


Policy = Callable[[HandPlan, Position], Play | None]
"""Chooses a play, or None to pass, from the mover's own hand and the public position."""


def play_out(
    start: Position,
    hands: Sequence[HandPlan],
    policies: Sequence[Policy],
    first: Play | None,
    line: list[Play | None] | None = None,
) -> tuple[int, ...]:
    """Each seat's net chips, if the player to move makes `first` and the policies do the rest.

    Every move is added to `line`, if one is given.
    """
    position, plans, play = start.copy(), list(hands), first
    counts, turn, rules = position.counts, position.turn, position.play_index.rules
    revealed = position.revealed
    while True:
        if line is not None:
            line.append(play)
        if revealed:
            revealed[turn] = revealed[turn].after(position.previous, play)
        if play:
            plans[turn] = plans[turn].after(play)
            counts[turn] -= play.size
            if not counts[turn]:
                twos = tuple([(plan.mask & TWOS).bit_count() for plan in plans])
                return _net(tuple(counts), twos, rules)
            position.previous, position.owner = play, turn
            position.unplayed ^= play.mask
        turn, leads = next_turn(rules, turn, position.owner)
        position.turn = turn
        if leads:
            position.previous = None
        play = policies[turn](plans[turn], position)


@lru_cache(maxsize=1 << 15)
def _net(left: tuple[int, ...], twos: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    return settle(left, twos, rules=rules).net
