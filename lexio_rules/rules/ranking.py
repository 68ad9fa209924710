"""How plays of one kind rank. Verdicts, strengths and the site's tables all come from here."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .combinations import KINDS, Combination
from .ruleset import Rules
from .runs import find_run
from .tiles import Tiles, by_number

Criterion = Literal["size", "kind", "number", "group", "run", "nth_number", "suit"]

_BITS = 4
_MOST_MEASURES = 6


class Measure(NamedTuple):
    """One thing compared within a kind: the greater value wins, and `tiles` show it."""

    criterion: Criterion
    value: int
    tiles: Tiles


def measures(play: Combination, rules: Rules) -> list[Measure]:
    """What is compared, in order. A suit measure counts the best suit among its tiles."""
    if play.kind in ("full_house", "four_of_a_kind"):
        group = max(map(tuple, by_number(play.tiles).values()), key=lambda same: len(same))
        return [Measure("group", group[0].rank, group)]
    if play.kind == "flush":
        strongest_first = sorted(play.tiles, key=lambda tile: -tile.rank)
        counted = strongest_first if rules.flush == "all" else strongest_first[:1]
        numbers = [Measure("nth_number", tile.rank, (tile,)) for tile in counted]
        return [*numbers, _best_suit((strongest_first[0],))]
    if run := find_run((tile.number for tile in play.tiles), rules):
        top = tuple(tile for tile in play.tiles if tile.number == run.top)
        return [Measure("run", run.level, top), _best_suit(top)]
    return [Measure("number", play.tiles[0].rank, play.tiles), _best_suit(play.tiles)]


def _best_suit(tiles: Tiles) -> Measure:
    return Measure("suit", max(tile.suit or 0 for tile in tiles), tiles)


def score(play: Combination, rules: Rules) -> int:
    """The kind and its measures packed into a positive int. Every suit must be known."""
    found = measures(play, rules)
    packed = KINDS.index(play.kind) + 1
    for measure in found:
        packed = packed << _BITS | measure.value
    return packed << _BITS * (_MOST_MEASURES - len(found))
