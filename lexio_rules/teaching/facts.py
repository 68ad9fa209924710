"""Facts about a move that one seat can check from its own view."""

from __future__ import annotations

from collections.abc import Iterable

from ..bots.splitting import best_splits
from ..rules.combinations import Combination
from ..rules.plays import plays_of_size
from ..rules.ranking import score
from ..rules.round import SeatView
from ..rules.ruleset import DOUBLING_NUMBER
from ..rules.settlement import settle
from ..rules.tiles import Tile, Tiles
from ..rules.turns import next_turn


def opponents(view: SeatView) -> list[int]:
    """The other seats, in the order in which they will move."""
    seat, others = view.seat, []
    for _ in range(view.rules.players - 1):
        seat, _ = next_turn(view.rules, seat, view.seat)
        others.append(seat)
    return others


def nearest_out(view: SeatView) -> int:
    """The opponent with the fewest tiles; of several, the first to move."""
    return min(opponents(view), key=view.counts.__getitem__)


def left_after(view: SeatView, move: Iterable[Tile] | None) -> Tiles:
    laid = set(move or ())
    return tuple(tile for tile in view.hand if tile not in laid)


def split(view: SeatView, tiles: Tiles) -> tuple[Combination, ...]:
    return best_splits(tiles, view.rules)[0]


def twos(tiles: Iterable[Tile]) -> Tiles:
    return tuple(tile for tile in tiles if tile.number == DOUBLING_NUMBER)


def doubling_cost(view: SeatView, hand: Tiles, among: Tiles) -> int:
    """What these 2s add to the hand's loss if the nearest opponent goes out with no more laid.

    The others' own 2s change what the seat gets or pays, but never this difference.
    """
    left, held = list(view.counts), [0] * view.rules.players
    left[nearest_out(view)], left[view.seat] = 0, len(hand)
    nets = []
    for count in (len(twos(hand)) - len(among), len(twos(hand))):
        held[view.seat] = count
        nets.append(settle(left, held, rules=view.rules).net[view.seat])
    return nets[0] - nets[1]


def stronger_unseen(view: SeatView, tile: Tile) -> Tiles:
    return tuple(other for other in view.unseen if other > tile)


def is_unbeatable(view: SeatView, play: Combination) -> bool:
    strength = score(play, view.rules)
    answers = plays_of_size(view.unseen, len(play), view.rules)
    return not any(score(answer, view.rules) > strength for answer in answers)


def sets_back(view: SeatView, play: Combination) -> bool:
    """Whether the hand needs as many plays to go out after this one as it did before."""
    return len(split(view, left_after(view, play))) >= len(split(view, view.hand))


def broken_by(view: SeatView, play: Combination) -> list[Combination]:
    """The combinations in the hand's best split of which a play that sets it back takes a part."""
    wholes = split(view, view.hand) if sets_back(view, play) else ()
    return [whole for whole in wholes if 0 < len(set(whole) & set(play)) < len(whole)]


def spared(view: SeatView, play: Combination, instead: Tiles) -> Combination | None:
    """A needed combination that `play` breaks up and `instead` leaves alone."""
    return next((whole for whole in broken_by(view, play) if set(whole).isdisjoint(instead)), None)
