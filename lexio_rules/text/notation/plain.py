"""A short cut past the grammar for the commonest text: a few tiles, one to a word."""

from __future__ import annotations

from functools import lru_cache

from ...rules.combinations import SIZES
from ...rules.tiles import NUMBERS, Suit, Tile, Tiles
from .suits import repeated
from .tokens import tokenize


@lru_cache(maxsize=16)
def plain_tiles(text: str) -> Tiles:
    """`3c 4h 5` or `해2 달2`, which read one way at every table. Any other text gives nothing."""
    words = text.strip(" ").split(" ")
    # A lone `11` may be a pair, and a sixth tile may restate one of the five.
    if not 1 < len(words) <= max(SIZES):
        return ()
    tiles = tuple(filter(None, map(_tile, words)))
    return tiles if len(tiles) == len(words) and not repeated(tiles) else ()


# Each keystroke changes one word.
@lru_cache(maxsize=256)
def _tile(word: str) -> Tile | None:
    tokens = tokenize(word)
    numbers = [token.number for token in tokens if token.role == "digits" and not token.word[2:]]
    # An `m` changes what an `s` in another word means.
    suits = [Suit(token.number) for token in tokens if token.role == "suit" and token.word != "m"]
    is_tile = len(numbers) == 1 == len(tokens) - len(suits[:1]) and numbers[0] in NUMBERS
    return Tile(numbers[0], *suits) if is_tile and word.isalnum() else None
