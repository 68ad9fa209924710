"""A combination's name is never ignored: the tiles must bear it out, or it stands for the rest."""

from __future__ import annotations

from collections.abc import Iterator

from ...rules.combinations import KINDS, KINDS_BY_SIZE, SIZES, Combination, Kind, classify
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.runs import RUN_LENGTH, find_run, runs
from ...rules.tiles import Tile, Tiles, by_number
from .copies import COPIES
from .numbers import named_run
from .suits import on_top_tile
from .terms import Term


class Reading:
    """What a text may mean. With a `kind`, it is a hand known by name, and `tiles` are a part.

    A `spare` reading is taken only where the other hand calls for its size.
    """

    __slots__ = ("cost", "kind", "spare", "tiles")

    def __init__(
        self, tiles: Tiles, kind: Kind | None = None, cost: int = 0, spare: bool = False
    ) -> None:
        self.tiles = tiles
        self.kind = kind
        self.cost = cost
        self.spare = spare

    @property
    def size(self) -> int:
        return size_of(self.kind) if self.kind else len(self.tiles)


def size_of(kind: Kind) -> int:
    return next(size for size, kinds in KINDS_BY_SIZE.items() if kind in kinds)


def play_of(tiles: Tiles, rules: Rules) -> Combination | None:
    try:
        return classify(tiles, rules)
    except LexioError:
        return None


def names_of(terms: list[Term]) -> set[str]:
    names = {term.token.value for term in terms if term.role == "kind"}
    return names | {"full_house" for term in terms if term.role == "full_of"}


def alone(names: set[str]) -> Reading | None:
    """A name without any number."""
    named = [kind for kind in KINDS if kind in names]
    return Reading((), named[0]) if len(named) == 1 else None


def as_named(tiles: Tiles, terms: list[Term], copied: bool, rules: Rules) -> Iterator[Reading]:
    """The readings in which the names are true. `copied` tells that they stood for copies."""
    names = names_of(terms)
    if "five" in names and len(tiles) != max(SIZES) and len(names) == 1:
        return
    names -= {"five"}
    if len(tiles) == 1 and any(term.role == "high" for term in terms) and names - {"single"}:
        yield from _by_top_tile(tiles[0], names, terms, rules)
        return
    numbers = {tile.number for tile in tiles}
    if any(numbers != set(named_run(t.token, rules)) for t in terms if t.role == "run"):
        return
    groups = [len(group) for group in by_number(tiles).values()] if names else []
    if any(COPIES[name] not in groups for name in names & COPIES.keys()):
        return
    if names & {"flush", "straight_flush"}:
        yield from _in_one_suit(tiles, names, rules)
    elif copied and groups == [4] and names == {"four_of_a_kind"}:
        yield Reading(tiles, "four_of_a_kind")
    elif copied and groups == [3] and names - {"triple"} == {"full_house"}:
        yield Reading(tiles, "full_house")
    elif not (whole := names - COPIES.keys()):
        yield Reading(tiles)
    elif play := play_of(tiles, rules):
        if whole == {play.kind}:
            yield Reading(tiles)
        elif whole == {"straight"} and play.kind == "straight_flush" and _has_one_suit_word(terms):
            # `sun 34567 straight`: all suns, or a straight whose top tile is the sun.
            yield Reading(tiles)
            yield Reading(on_top_tile(tiles, tiles[0].suit, rules) or tiles)
    elif len(tiles) > 3:
        yield Reading(tiles)  # Whoever classifies them will give the better reason.


def _has_one_suit_word(terms: list[Term]) -> bool:
    return sum(term.role == "suit" for term in terms) == 1


def _by_top_tile(top: Tile, names: set[str], terms: list[Term], rules: Rules) -> Iterator[Reading]:
    if names == {"flush"}:
        yield Reading((top,), "flush")
        return
    for run in runs(rules):
        if run.top == top.number:
            tiles = tuple(top if number == top.number else Tile(number) for number in run.numbers)
            yield from as_named(tiles, terms, False, rules)


def _in_one_suit(tiles: Tiles, names: set[str], rules: Rules) -> Iterator[Reading]:
    suits = {tile.suit for tile in tiles if tile.suit}
    numbers = [tile.number for tile in tiles]
    is_run = bool(find_run(numbers, rules))
    if len(suits) > 1 or not len(set(numbers)) == len(numbers) == RUN_LENGTH:
        return
    if names - {"flush", "straight", "straight_flush"} or (names != {"flush"} and not is_run):
        return
    if suits:
        yield Reading(tuple(Tile(number, suit) for suit in suits for number in numbers))
    elif (play := play_of(tiles, rules)) and play.kind == "flush":
        yield Reading(tiles)
    else:
        yield Reading(tiles, "straight_flush" if is_run else "flush")
