"""One reader against bots: a whole match, or a single deal that came from a link."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from zlib import crc32

from ...bots import make_bot
from ...rules.match import Match
from ...rules.plays import plays_of_size
from ...rules.round import Round, SeatView
from ...rules.tiles import Tiles, codes


def rewound(state: Round, moves: int) -> Round:
    """The round as it stood after its first so many moves."""
    earlier = state.start
    for move in state.moves[:moves]:
        earlier = earlier.move(move.play)
    return earlier


@dataclass(frozen=True)
class Game:
    terms: Match
    """The match as agreed, before any round."""
    rounds: tuple[Round, ...]
    """The last is on the table."""
    seat: int
    bots: str
    linked: Round | None = None
    """For a deal from a link, the position that the link holds."""

    @classmethod
    def from_position(cls, position: Round, seat: int, bots: str) -> Game:
        return cls(Match(position.rules, round_limit=1), (position,), seat, bots, position)

    @property
    def state(self) -> Round:
        return self.rounds[-1]

    @cached_property
    def view(self) -> SeatView:
        return self.state.view(self.seat)

    @cached_property
    def match(self) -> Match:
        match = self.terms
        for state in self.rounds:
            if state.is_over:
                match = match.add(state.settle())
        return match

    @property
    def readers_turn(self) -> bool:
        return not self.state.is_over and self.state.turn == self.seat

    @cached_property
    def must_pass(self) -> bool:
        return self.readers_turn and not self.view.legal_plays()

    @property
    def bots_turn(self) -> bool:
        return not self.state.is_over and self.state.turn != self.seat

    @property
    def given(self) -> int:
        """The moves made before the reader sat down; none if the link was to a finished round."""
        return len(self.linked.moves) if self.linked and not self.linked.is_over else 0

    @cached_property
    def stamp(self) -> str:
        """Names this position, from what the reader can see, so that a late event is known."""
        plays = [codes(move.play or ()) for move in self.state.moves]
        seen = (len(self.rounds), self.linked is None, self.seat, codes(self.view.hand), plays)
        return f"{crc32(repr(seen).encode()):08x}"

    @cached_property
    def undone(self) -> Game | None:
        """The game before the reader's last move. Once the hands are shown there is no way back."""
        moves = self.state.moves
        own = [at for at in range(self.given, len(moves)) if moves[at].seat == self.seat]
        return self._at(rewound(self.state, own[-1])) if own and not self.state.is_over else None

    def after(self, move: Tiles | None) -> Game:
        """The player to move passes, or lays these tiles in the order that shows what they are."""
        state = self.state.move(move)
        if move:
            state = self.state.play(next(plays_of_size(move, len(move), state.rules)))
        return self._at(state)

    def after_bot(self) -> Game:
        seat = self.state.turn
        return self.after(make_bot(self.bots, seat).choose(self.state.view(seat)))

    def dealt_again(self, seed: int) -> Game:
        dealt = self.state.next_round(seed) if self.rounds else Round.deal(self.terms.rules, seed)
        return replace(self, rounds=(*self.rounds, dealt))

    def _at(self, state: Round) -> Game:
        return replace(self, rounds=(*self.rounds[:-1], state))
