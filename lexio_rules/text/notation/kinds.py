"""A hand written with its combination's name: `7 페어`, `pair of 3s`, `13-11-8-5-4 플러시`."""

from __future__ import annotations

from ...rules.combinations import classify
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Suit, Tile, Tiles, codes
from . import names
from .source import Source
from .tokens import NUMBER_KINDS, Token

_COPIES = {"pair": 2, "triple": 3, "four_of_a_kind": 4}


def as_named(source: Source, tiles: Tiles, rules: Rules) -> Tiles:
    """A name may stand for copies of a number. It is never ignored: the tiles must bear it out."""
    words = [token for token in source.tokens if token.kind == "kind"]
    if not words:
        return tiles
    kinds = {names.KINDS[word.text] for word in words}
    if kinds == {"straight", "flush"}:
        kinds = {"straight_flush"}
    if len(words) == 1:
        tiles = _with_copies(source, words[0], tiles)
    try:
        play = classify(tiles, rules)
    except LexioError:
        return tiles  # Whoever classifies them will give the better reason.
    if kinds == {play.kind}:
        return tiles
    suggestions = []
    if play.assumed == "mixed_suits" and kinds <= {"flush", "straight_flush"}:
        given = {tile.suit for tile in tiles if tile.suit} or set(Suit)
        suggestions = [codes(Tile(tile.number, suit) for tile in tiles) for suit in sorted(given)]
    raise LexioError("not_that_kind", suggestions=suggestions, **source.at(words[0], words[-1]))


def _with_copies(source: Source, word: Token, tiles: Tiles) -> Tiles:
    copies = _COPIES.get(names.KINDS[word.text], 1)
    before = sum(t.kind in NUMBER_KINDS and t.start < word.start for t in source.tokens)
    with_fifth = copies == len(Suit) and (len(tiles), before) == (2, 1)
    # In English a number before the name counts it, as in “two pair”.
    if copies == 1 or (before and word.text.isascii()) or not (len(tiles) == 1 or with_fifth):
        return tiles
    first, *rest = tiles
    plural = word.text.isascii() and any(token.text == "s" for token in source.tokens)
    return (Tile(first.number) if plural else first, *[Tile(first.number)] * (copies - 1), *rest)
