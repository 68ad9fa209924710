"""The search behind the solver: one seat against all the others together.

Opponents may pass at will, so their moves tell nothing but which tiles have gone. Every deal that
fits is therefore covered by one game, in which each opponent may lay any unseen tiles while its
count lasts. With open hands, each may lay only its own.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from ..rules.combinations import SIZES
from ..rules.plays import plays_of_size
from ..rules.tiles import Tiles
from ..rules.turns import next_turn
from .compact import FIVE, SMALL_SIZES, Play, PlayIndex, mask_of

State = tuple[int, tuple[int, ...], int, int, int, int]
"""The unplayed tiles, the counts, the seat to move, and the size, strength and owner of the play
to beat. A lead has size and strength 0."""

_PLAYS_PER_UNIT = 16
_WORK_PER_FIVE = 2


class OutOfWorkError(Exception):
    """The search stopped short. What it has settled is kept, so it can be taken up again."""


class Budget:
    """Work is counted in positions and in plays looked at, never in time."""

    def __init__(self) -> None:
        self.used = 0
        self.limit: float = 0

    def spend(self, work: int) -> None:
        self.used += work
        if self.used > self.limit:
            raise OutOfWorkError


class Stock:
    """The plays among the tiles that a seat may hold, weakest first."""

    def __init__(self, tiles: Tiles, index: PlayIndex, budget: Budget) -> None:
        self.mask = mask = mask_of(tiles)
        self.rules = index.rules
        self._budget = budget
        self._plays = {
            size: [play for play in reversed(plays) if play.mask & mask == play.mask]
            for size, plays in index.small.items()
        }
        # Many unseen tiles hold thousands of fives, so those are found only when they matter.
        self._fives: list[Play] = []
        self._unfound = map(index.play, plays_of_size(tiles, FIVE, index.rules))

    def beating(self, held: int, size: int, strength: int) -> list[Play]:
        if size not in self._plays:
            for five in self._unfound:
                self._fives.append(five)
                self._budget.spend(_WORK_PER_FIVE)
            self._plays[size] = sorted(self._fives, key=lambda play: (play.strength, play.mask))
        plays = self._plays[size]
        self._budget.used += len(plays) // _PLAYS_PER_UNIT
        return [p for p in plays if p.strength > strength and p.mask & held == p.mask]


class Search:
    """Whether `seat` goes out first. The opponents may lay the `reusable` tiles again and again.

    That only helps them, so a win is still a win, and it is found among far fewer positions.
    A loss is a true loss only if no tile is reusable.
    """

    def __init__(self, seat: int, stocks: Sequence[Stock], budget: Budget, reusable: int) -> None:
        self.reusable = reusable
        self._seat = seat
        self._rules = stocks[seat].rules
        self._stocks = stocks
        self._budget = budget
        self._known: dict[State, bool] = {}

    def wins_after(self, state: State, move: Play | None) -> bool:
        turn = state[2]
        if move and move.size == state[1][turn]:
            return turn == self._seat
        return self.wins(self.after(state, move))

    def wins(self, state: State) -> bool:
        known = self._known.get(state)
        if known is None:
            self._budget.spend(1)
            if state[2] == self._seat:
                known = any(self.wins_after(state, move) for move in self.moves(state))
            else:
                known = not self._rival_goes_out(state) and all(
                    self.wins_after(state, move) for move in self.moves(state)
                )
            self._known[state] = known
        return known

    def after(self, state: State, move: Play | None) -> State:
        held, counts, turn, size, strength, owner = state
        following, leads = next_turn(self._rules, turn, owner)
        if move:
            counts = (*counts[:turn], counts[turn] - move.size, *counts[turn + 1 :])
            held = held ^ move.mask | self.reusable
            return held, counts, following, move.size, move.strength, turn
        if leads:
            size = strength = 0
        return held, counts, following, size, strength, owner

    def moves(self, state: State) -> Iterator[Play | None]:
        """The mover's choices, the likeliest to succeed first."""
        held, counts, turn, size, strength, _ = state
        if turn != self._seat:
            yield from self._answers(state) if size else self._leads(held, counts[turn], turn)
            return
        for one in (size,) if size else reversed(SIZES):
            if one <= counts[turn]:
                yield from reversed(self._stocks[turn].beating(held, one, strength))
        if size:
            yield None

    def _yet_to_speak(self, state: State) -> Iterator[int]:
        """The opponents who may answer the play on the table before the seat's next turn."""
        _, _, turn, _, _, owner = state
        while turn not in (self._seat, owner):
            yield turn
            turn, _ = next_turn(self._rules, turn, owner)

    def _rival_goes_out(self, state: State) -> bool:
        held, counts, turn, size, strength, _ = state
        if not size:
            return counts[turn] in SIZES and bool(self._stocks[turn].beating(held, counts[turn], 0))
        return any(
            counts[seat] == size and self._stocks[seat].beating(held, size, strength)
            for seat in self._yet_to_speak(state)
        )

    def _answers(self, state: State) -> list[Play | None]:
        held, counts, turn, size, strength, _ = state
        if counts[turn] < size:
            return [None]
        safe, unsafe = self._rival_plays(held, turn, size, strength)
        if any(size <= counts[seat] < counts[turn] for seat in self._yet_to_speak(state)):
            return [None, *safe, *unsafe]
        return [*safe, *unsafe, None]

    def _leads(self, held: int, count: int, turn: int) -> Iterator[Play]:
        later: list[Play] = []
        for size in reversed(SMALL_SIZES):
            if size <= count:
                safe, unsafe = self._rival_plays(held, turn, size, 0)
                yield from safe
                later += unsafe
        if count >= FIVE:
            safe, unsafe = self._rival_plays(held, turn, FIVE, 0)
            yield from safe
            later += unsafe
        yield from later

    def _rival_plays(
        self, held: int, turn: int, size: int, strength: int
    ) -> tuple[list[Play], list[Play]]:
        """Those that the seat cannot beat, weakest first, and the rest, strongest first.

        Of plays that use up the same tiles and leave the seat the same answers, only the weakest
        is kept: it leaves the other opponents every choice that the stronger ones do.
        """
        own = [play.strength for play in self._stocks[self._seat].beating(held, size, strength)]
        distinct: dict[tuple[int, int], Play] = {}
        for play in self._stocks[turn].beating(held, size, strength):
            distinct.setdefault(
                (play.mask & ~self.reusable, bisect_right(own, play.strength)), play
            )
        self._budget.used += len(distinct) // 4
        safe = [play for (_, below), play in distinct.items() if below == len(own)]
        return safe, [*distinct.values()][: len(distinct) - len(safe)][::-1]
