"""Facts about a move that one seat can check from its own view."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..bots.splitting import best_splits
from ..rules.combinations import Combination
from ..rules.plays import legal_plays, plays_of_size
from ..rules.ranking import score
from ..rules.round import SeatView
from ..rules.ruleset import DOUBLING_NUMBER
from ..rules.tiles import Tile, Tiles
from ..rules.turns import next_turn


def opponents(view: SeatView) -> list[int]:
    """The other seats, in the order in which they will move."""
    seat, others = view.seat, []
    for _ in range(view.rules.players - 1):
        seat, _ = next_turn(view.rules, seat, view.seat)
        others.append(seat)
    return others


def left_after(view: SeatView, move: Iterable[Tile] | None) -> Tiles:
    laid = set(move or ())
    return tuple(tile for tile in view.hand if tile not in laid)


def split(view: SeatView, tiles: Tiles) -> tuple[Combination, ...]:
    return best_splits(tiles, view.rules)[0]


def twos(tiles: Iterable[Tile]) -> Tiles:
    return tuple(tile for tile in tiles if tile.number == DOUBLING_NUMBER)


@lru_cache(maxsize=64)
def is_unbeatable(view: SeatView, play: Combination) -> bool:
    strength = score(play, view.rules)
    answers = plays_of_size(view.unseen, len(play), view.rules)
    return not any(score(answer, view.rules) > strength for answer in answers)


def is_sure(view: SeatView, play: Combination) -> bool:
    """Whether nobody can answer it: they hold too few tiles, or the unseen ones beat it no way."""
    return all(view.counts[at] < len(play) for at in opponents(view)) or is_unbeatable(view, play)


def stronger_twos_gone(view: SeatView, play: Combination) -> Tiles:
    """The 2s already played, if with them still unseen a play as long would have beaten this."""
    gone = tuple(sorted(twos(view.played)))
    would_beat = legal_plays(twos((*gone, *view.unseen)), view.rules, play)
    return gone if would_beat and is_unbeatable(view, play) else ()
