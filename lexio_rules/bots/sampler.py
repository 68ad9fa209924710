"""Guessing what the opponents hold, and how they play, from the moves that they have made."""

from __future__ import annotations

from operator import mul

from ..rules.chance import Chance
from ..rules.round import OpenState, SeatView
from ..rules.tiles import ALL_TILES, Tile, Tiles
from .compact import mask_of
from .greedy import greedy
from .plan import planner
from .playout import Policy, Position
from .steady import Steady

_STEADY = Steady().choose

# How likely a seat is to hold a tile. None is ruled out, since people do hold tiles back.
_NO_SIGN = 20
_SKIPPED = 8
_PASSED_WITH = 2

# The chance that a seat is greedy grows with each tile that it lays as the greedy bot would.
_GREED_UNSEEN = 0.2
_GREED_PER_TILE = 0.06


class DealSampler:
    """Draws deals that agree with everything one seat has seen."""

    def __init__(self, view: SeatView, seed: int) -> None:
        self._view = view
        self._chance = Chance(seed)
        self._rivals = [seat for seat in range(view.rules.players) if seat != view.seat]
        self._room = [view.counts[seat] for seat in self._rivals]
        self._greed = [_greed(view, seat) for seat in range(view.rules.players)]
        likelihoods = _likelihoods(view)
        self._odds = [
            (tile, [likelihoods[seat][tile] for seat in self._rivals]) for tile in view.unseen
        ]
        if view.rules.undealt:
            # The face-down tiles are one more hand, of which no move gives a sign.
            self._room.append(len(self._odds) - sum(self._room))
            self._odds = [(tile, [*odds, _NO_SIGN]) for tile, odds in self._odds]

    def policies(self) -> list[Policy]:
        """How each seat will play: steady, or greedy now and then while its moves allow that."""
        return [greedy if self._chance.fraction() < odds else _STEADY for odds in self._greed]

    def deal(self) -> tuple[Tiles, ...]:
        """One hand a seat, with the viewer's own in its place."""
        room = self._room.copy()
        hands: list[list[Tile]] = [[] for _ in room]
        # A position set up from part of a deal has unseen tiles that nobody holds.
        odds = self._chance.shuffled(self._odds)[: sum(room)]
        # The tiles that we know most about choose first, while every hand has room.
        odds.sort(key=lambda entry: min(entry[1]) / max(entry[1]))
        for tile, likelihoods in odds:
            weights = list(map(mul, likelihoods, room))
            left, at = self._chance.below(sum(weights)), 0
            while (left := left - weights[at]) >= 0:
                at += 1
            hands[at].append(tile)
            room[at] -= 1
        hands.insert(self._view.seat, list(self._view.hand))
        return tuple(map(tuple, hands[: self._view.rules.players]))


def _likelihoods(view: SeatView) -> list[dict[Tile, int]]:
    """A seat that passed on a single, or went over the top of it, seldom holds what would do."""
    unseen = view.unseen
    seats = [dict.fromkeys(unseen, _NO_SIGN) for _ in view.counts]
    for at, (seat, play) in enumerate(view.moves):
        previous = OpenState(view.rules, seat, view.counts, view.moves[:at]).previous
        if len(previous or play or ()) != 1:
            continue
        low = previous.tiles[0].index if previous else -1
        high = play.tiles[0].index if play else len(ALL_TILES)
        for tile in unseen:
            if low < tile.index < high:
                seats[seat][tile] = min(seats[seat][tile], _SKIPPED if play else _PASSED_WITH)
    return seats


def _greed(view: SeatView, seat: int) -> float:
    """The chance that a seat plays greedily: nil once the tiles that it has shown refute it."""
    if seat == view.seat or not could_be_greedy(view, seat):
        return 0
    return _GREED_UNSEEN + _GREED_PER_TILE * _tiles_shown(view, seat)


def _tiles_shown(view: SeatView, seat: int) -> int:
    return sum(len(play) for mover, play in view.moves if play and mover == seat)


def could_be_greedy(view: SeatView, seat: int) -> bool:
    """Whether the greedy bot, holding the tiles that the seat has shown, makes all its moves."""
    own = [(at, move.play) for at, move in enumerate(view.moves) if move.seat == seat]
    shown = tuple(tile for _, play in own for tile in play or ())
    hands = planner(view.rules)
    plan = hands.plan(shown)
    for at, play in own:
        if not plan.mask:
            break
        choice = greedy(
            plan, Position.of(OpenState(view.rules, seat, view.counts, view.moves[:at]))
        )
        if (choice.mask if choice else 0) != mask_of(play or ()):
            return False
        plan = plan.after(choice) if choice else plan
    return True
