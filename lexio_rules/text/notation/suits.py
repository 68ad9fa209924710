"""Giving each written suit to its number, to one tile of the hand, or to the whole hand."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...rules.ruleset import Rules
from ...rules.runs import find_run
from ...rules.tiles import Suit, Tile, Tiles
from .numbers import is_a_string
from .terms import SPACED, TOUCHING, Term


def bindings(terms: list[Term]) -> list[list[Term]]:
    """The numbers with their suits: two ways if one stands midway, and none if one is spare."""
    best: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    suits = [at for at, term in enumerate(terms) if term.role == "suit"]
    for suit in suits:
        # Only the last number taken limits what follows, so two ways to reach it are enough.
        best = [
            way
            for distance, number in _takers(terms, suit)
            for way in sorted((d + distance, (*b, number)) for d, b in best if number not in b)[:2]
        ]
    best.sort()
    return [_bound(terms, suits, takers) for cost, takers in best[:2] if cost == best[0][0]]


def _takers(terms: list[Term], suit: int) -> list[tuple[int, int]]:
    """The numbers that could take a suit, each with its distance."""
    beside = [
        (terms[max(at, suit)].distance, at)
        for at in (suit - 1, suit + 1)
        if 0 <= at < len(terms) and terms[at].role not in ("suit", "run")
    ]
    touching = [taker for taker in beside if taker[0] == TOUCHING]
    tied = [(far, at) for far, at in beside if far == SPACED and "of" in terms[max(at, suit)].gap]
    return tied or touching or beside


def _bound(terms: list[Term], suits: list[int], takers: tuple[int, ...]) -> list[Term]:
    bound = [replace(term) for term in terms]
    for suit, number in zip(suits, takers, strict=True):
        bound[number].suit, bound[number].suit_first = Suit(terms[suit].token.number), suit < number
        if suit + 1 < len(terms):
            # `3s-7s` is a range, and `sun-3 sun-7` is not.
            one, other = terms[suit].gap, terms[suit + 1].gap
            bound[suit + 1].gap = one | other | ({"suit"} if one and other else set())
    return [term for term in bound if term.role != "suit"]


def loose_suits(terms: list[Term]) -> list[Term]:
    """The suits, if they stand together at one end and belong to no number in particular."""
    suits = [term for term in terms if term.role == "suit"]
    if suits == terms[: len(suits)]:
        number = joint = terms[len(suits)]
    elif suits == terms[-len(suits) :]:
        number, joint = terms[-len(suits) - 1], suits[0]
    else:
        return []
    # The suit of `♦A2345` or `♦3-4-5-6-7` is joined to the whole run.
    is_a_run = number is joint and terms[2:] and all(t.distance < SPACED for t in terms[2:])
    is_loose = len(suits) > 1 or joint.distance >= SPACED or number.role == "run" or is_a_run
    return suits if is_loose else []


def suit_by_suit(terms: list[Term]) -> list[Term]:
    """The numbers of `sun 3 5 moon 4` or `3 5 sun 4 moon`, each with its group's suit."""
    leads = terms[0].role == "suit"
    ordered = terms if leads else terms[::-1]
    shape = "".join("s" if term.role == "suit" else "n" for term in ordered)
    if not re.fullmatch("(sn+){2,}", shape) or (
        "nn" not in shape and not any(map(is_a_string, terms))
    ):
        return []
    if not leads and any(term.distance < SPACED for term in terms if term.role == "suit"):
        return []
    numbers: list[Term] = []
    for term in ordered:
        if term.role == "suit":
            suit = Suit(term.token.number)
        else:
            numbers.append(replace(term, suit=suit, suit_covers_all=True))
    return numbers if leads else numbers[::-1]


def spread(tiles: Tiles, suits: list[Term]) -> Tiles | None:
    """Loose suits given out: one each (`77 해 달`), or the same to all (`sun 3 5 8 11 13`)."""
    given = [Suit(term.token.number) for term in suits]
    alike = len({tile.number for tile in tiles}) == 1
    if len(given) == len(tiles) or (alike and len(given) < len(tiles)):
        named = map(Tile, (tile.number for tile in tiles), given)
        return (*named, *tiles[len(given) :])
    return tuple(Tile(tile.number, given[0]) for tile in tiles) if len(given) == 1 else None


def on_top_tile(tiles: Tiles, suit: Suit | None, rules: Rules) -> Tiles | None:
    """A run with the suit on the one tile whose suit can decide."""
    run = find_run((tile.number for tile in tiles), rules)
    if run is None or len(tiles) != len(run.numbers):
        return None
    return tuple(Tile(tile.number, suit if tile.number == run.top else None) for tile in tiles)


def notes(terms: list[Term]) -> Iterator[tuple[list[Term], list[Term]]]:
    """A hand without suits, and the tiles beside it that may restate its own: `77(해7)`."""
    hand = [term for term in terms if not term.suit]
    noted = [term for term in terms if term.suit]
    plain_tiles = all(term.is_one_number and term.copies == 1 for term in noted)
    if hand and noted and plain_tiles and terms in (hand + noted, noted + hand):
        yield hand, noted


def with_notes(tiles: Tiles, noted: list[Term]) -> Tiles | None:
    """None unless every noted tile is one of the hand's."""
    suited = list(tiles)
    for note in noted:
        if Tile(note.token.number) not in suited:
            return None
        suited[suited.index(Tile(note.token.number))] = Tile(note.token.number, note.suit)
    return tuple(suited)


def repeated(tiles: Tiles) -> Tile | None:
    return next((tile for at, tile in enumerate(tiles) if tile.suit and tile in tiles[:at]), None)
