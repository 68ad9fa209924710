"""One round, from the deal to the first empty hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from .chance import Chance
from .combinations import Combination, classify
from .comparison import compare
from .errors import LexioError, check_type, is_whole
from .hands import check_in_box, real_tiles
from .plays import legal_plays
from .ranking import score
from .ruleset import DOUBLING_NUMBER, FIRST_LEAD, STANDARD, Rules
from .settlement import Settlement, settle
from .tiles import Tile, Tiles, codes
from .turns import first_leader, first_tile, next_turn


class Move(NamedTuple):
    """A turn taken: `play` is None for a pass."""

    seat: int
    play: Combination | None


@dataclass(frozen=True)
class OpenState:
    """What everyone at the table can see. Seats count from 0, clockwise."""

    rules: Rules
    turn: int
    counts: tuple[int, ...]
    moves: tuple[Move, ...]
    gone: Tiles = field(default=(), kw_only=True)
    """For a position set up in mid-round, the tiles known to have been played before `moves`."""

    @property
    def is_over(self) -> bool:
        """Whether a hand is empty."""
        return 0 in self.counts

    @property
    def winner(self) -> int | None:
        """The seat that went out, or None while the round goes on."""
        return self.counts.index(0) if self.is_over else None

    @property
    def previous(self) -> Combination | None:
        """The play to beat, or None when the player to move leads."""
        trick = self._since_last_play()
        return trick[0].play if trick else None

    @property
    def previous_seat(self) -> int | None:
        """The seat that laid `previous`."""
        trick = self._since_last_play()
        return trick[0].seat if trick else None

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have passed on the play to beat."""
        return tuple(move.seat for move in self._since_last_play()[1:])

    @property
    def played(self) -> Tiles:
        """Every tile laid so far, in order."""
        return (*self.gone, *(tile for move in self.moves for tile in move.play or ()))

    @property
    def can_pass(self) -> bool:
        """Whether the player to move may pass, which a leader may not."""
        return not self.is_over and self.previous is not None

    def _summary(self) -> str:
        doing = f"to beat {self.previous}" if self.previous else "to lead"
        return f"tiles {self.counts}: seat {self.turn} {'won' if self.is_over else doing}"

    def _since_last_play(self) -> tuple[Move, ...]:
        """The play to beat and the passes after it; nothing once all the others have passed."""
        for back, move in enumerate(reversed(self.moves), 1):
            if move.play:
                _, leads = next_turn(self.rules, self.moves[-1].seat, move.seat)
                return () if leads else self.moves[-back:]
        return ()


@dataclass(frozen=True)
class SeatView(OpenState):
    """All that one player may know: the table and their own hand."""

    seat: int
    hand: Tiles

    @property
    def unseen(self) -> Tiles:
        """The tiles neither played nor in this hand, weakest first; `rules.undealt` are in none."""
        seen = {*self.hand, *self.played}
        return tuple(tile for tile in self.rules.tiles if tile not in seen)

    def legal_plays(self) -> list[Combination]:
        """This seat's plays; none when it is not its turn."""
        if self.is_over or self.seat != self.turn:
            return []
        return legal_plays(self.hand, self.rules, self.previous)

    def __repr__(self) -> str:
        return f"<SeatView of seat {self.seat} holding {codes(self.hand)}; {self._summary()}>"


@dataclass(frozen=True)
class Round(OpenState):
    """A round played with tiles. The public `Round` extends it to read hands from text."""

    hands: tuple[Tiles, ...]
    """Each seat's tiles, weakest first."""

    @classmethod
    def deal(cls, rules: Rules = STANDARD, seed: int | None = None) -> Self:
        """Shuffle and deal. One seed gives one deal everywhere; None gives a fresh one."""
        check_type(rules, Rules)
        return cls.from_hands(rules, _dealt(rules, seed))

    def next_round(self, seed: int | None = None) -> Self:
        """Deal the round that follows this one in a match, led as `rules.first_lead` says."""
        if not self.is_over:
            raise LexioError("round_not_over")
        return self.from_hands(self.rules, _dealt(self.rules, seed), last_winner=self.winner)

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Sequence[Iterable[Tile]],
        leader: int | None = None,
        last_winner: int | None = None,
    ) -> Self:
        """A chosen deal, or a later position, which needs cloud 3 or a `leader`."""
        held = tuple(tuple(sorted(real_tiles(hand, rules))) for hand in hands)
        if len(held) != rules.players or not all(0 < len(h) <= rules.hand_size for h in held):
            raise LexioError("bad_deal", rules=rules)
        check_in_box(sum(held, ()))
        if last_winner is not None:
            _check_seat(last_winner, rules)
        if leader is None:
            if first_tile(held) != FIRST_LEAD and min(map(len, held)) < rules.hand_size:
                raise LexioError("no_leader", tile=FIRST_LEAD)
            leader = first_leader(rules, held, last_winner)
        _check_seat(leader, rules)
        return cls(rules, leader, tuple(map(len, held)), (), held)

    @classmethod
    def of(cls, table: OpenState, hands: Sequence[Iterable[Tile]]) -> Self:
        """The round in which the seats at this table now hold these hands."""
        held = tuple(tuple(sorted(real_tiles(hand, table.rules))) for hand in hands)
        if tuple(map(len, held)) != table.counts:
            raise LexioError("bad_deal", rules=table.rules)
        check_in_box(sum(held, table.played))
        return cls(table.rules, table.turn, table.counts, table.moves, held, gone=table.gone)

    @property
    def start(self) -> Self:
        """This round before its first move."""
        hands = [list(hand) for hand in self.hands]
        for seat, play in self.moves:
            hands[seat].extend(play or ())
        leader = self.moves[0].seat if self.moves else self.turn
        return replace(self.from_hands(self.rules, hands, leader), gone=self.gone)

    def view(self, seat: int) -> SeatView:
        """What one seat may know."""
        _check_seat(seat, self.rules)
        hand = self.hands[seat]
        return SeatView(self.rules, self.turn, self.counts, self.moves, seat, hand, gone=self.gone)

    def legal_plays(self) -> list[Combination]:
        """The plays open to the player to move; passing is not listed."""
        return self.view(self.turn).legal_plays()

    def play(self, hand: Iterable[Tile]) -> Self:
        """The player to move lays these tiles."""
        self._check_not_over()
        tiles = real_tiles(hand, self.rules)
        for tile in tiles:
            if tile not in self.hands[self.turn]:
                raise LexioError("tile_not_held", tile=tile)
        play, previous = classify(tiles, self.rules), self.previous
        if previous and len(previous) != len(play):
            raise LexioError("wrong_size", verdict=compare(previous, play, self.rules))
        if previous and score(play, self.rules) <= score(previous, self.rules):
            raise LexioError("not_stronger", verdict=compare(previous, play, self.rules))
        kept = tuple(tile for tile in self.hands[self.turn] if tile not in tiles)
        return self._after(play, (*self.hands[: self.turn], kept, *self.hands[self.turn + 1 :]))

    def pass_turn(self) -> Self:
        """The player to move passes, and may still play when the turn comes round again."""
        self._check_not_over()
        if not self.can_pass:
            raise LexioError("leader_must_play")
        return self._after(None, self.hands)

    def move(self, hand: Iterable[Tile] | None) -> Self:
        """`play`, or `pass_turn` for None."""
        return self.pass_turn() if hand is None else self.play(hand)

    def settle(self) -> Settlement:
        """Who pays whom. The round must be over."""
        if not self.is_over:
            raise LexioError("round_not_over")
        twos = [sum(tile.number == DOUBLING_NUMBER for tile in hand) for hand in self.hands]
        return settle(self.counts, twos, rules=self.rules)

    def __eq__(self, other: object) -> bool:
        # The generated method would part a round from the same one of the public class.
        return self._values() == other._values() if isinstance(other, Round) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"<Round {self._summary()}>"

    def _values(self) -> tuple[object, ...]:
        return self.rules, self.turn, self.counts, self.moves, self.hands, self.gone

    def _check_not_over(self) -> None:
        if self.is_over:
            raise LexioError("round_over")

    def _after(self, play: Combination | None, hands: tuple[Tiles, ...]) -> Self:
        counts = tuple(map(len, hands))
        turn = self.turn if 0 in counts else next_turn(self.rules, self.turn, self.turn)[0]
        moves = (*self.moves, Move(self.turn, play))
        return replace(self, turn=turn, counts=counts, moves=moves, hands=hands)


def _dealt(rules: Rules, seed: int | None) -> list[Tiles]:
    tiles, size = Chance(seed).shuffled(rules.tiles), rules.hand_size
    return [tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(rules.players)]


def _check_seat(seat: int, rules: Rules) -> None:
    if not is_whole(seat) or not 0 <= seat < rules.players:
        raise LexioError("no_such_seat", part=str(seat), last=rules.players - 1)
