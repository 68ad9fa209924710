"""From text to tiles. Text with more than one reading is refused with all of them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ...rules.errors import LexioError, check_type
from ...rules.ruleset import STANDARD, Rules
from ...rules.tiles import Suit, Tile, Tiles
from . import names
from .digits import readings
from .doubts import check_beyond_doubt
from .kinds import as_named
from .ranges import with_ranges_filled
from .source import Source
from .suits import with_suits
from .tokens import NUMBER_KINDS, Token
from .unknown import not_understood

_MOST_READINGS = 4
_WORDS = (*NUMBER_KINDS, "suit")


def parse_tiles(text: str, rules: Rules | None = None) -> Tiles:
    """The tiles that a text names, in typed order; a tile written without a suit has None.

    Any number of tiles is read. `rules` matters only where a play is clearly meant. Raises
    `LexioError`, whose details hold the `span` that was not understood, and never another error.
    """
    rules = STANDARD if rules is None else rules
    check_type(rules, Rules)
    source = Source(text)
    check_beyond_doubt(source)
    for token in source.tokens:
        if token.kind == "versus":
            raise LexioError("two_hands", **source.at(token))
        if token.kind == "unknown":
            raise not_understood(source, token)
    tokens = [_as_figures(token) for token in source.tokens]
    spellings = list(_spellings(tokens))
    found = [
        tiles
        for spelling in spellings
        for items in with_suits(source, spelling)
        for tiles in readings(source, with_ranges_filled(source, items, rules), rules)
    ]
    found += _as_count(source, found[0])
    possible = [tiles for tiles in dict.fromkeys(found) if not _repeated(tiles)]
    words = [token for token in tokens if token.kind in _WORDS]
    everything = source.at(words[0], words[-1])
    if not possible:
        raise LexioError("duplicate_tile", tile=_repeated(found[0]), **everything)
    if len(possible) == 1:
        return as_named(source, possible[0], rules)
    if len(spellings) > 1:
        letter = source.at(next(token for token in tokens if token.text == "s"))
        raise LexioError("ambiguous_letter", readings=possible[:_MOST_READINGS], **letter)
    raise LexioError("ambiguous", readings=possible[:_MOST_READINGS], **everything)


def split_line(text: str) -> tuple[str, str] | None:
    """The two hands of a line such as `22333 vs 44455`, left first; None for anything else."""
    tokens = Source(text).tokens
    signs = [token for token in tokens if token.kind == "versus"]
    numbers = [token.start for token in tokens if token.kind in NUMBER_KINDS]
    if len(signs) != 1 or not numbers or not numbers[0] < signs[0].start < numbers[-1]:
        return None
    left, right = text[: signs[0].start].rstrip("-"), text[signs[0].end :].lstrip(".-")
    return left.strip(), right.strip()


def _as_figures(token: Token) -> Token:
    if token.kind == "number" and token.text in names.NUMBERS:
        return token._replace(text=str(names.NUMBERS[token.text]))
    return token


def _repeated(tiles: Tiles) -> Tile | None:
    return next((tile for at, tile in enumerate(tiles) if tile.suit and tile in tiles[:at]), None)


def _spellings(tokens: list[Token]) -> Iterator[list[Token]]:
    """Someone who writes m for moon is using initials, so their s may be star or sun."""
    letters = [at for at, token in enumerate(tokens) if token.text == "s"]
    if not letters or all(token.text != "m" for token in tokens):
        yield tokens
        return
    # Three letters are enough to show that the text is ambiguous.
    for meanings in product(("star", "sun"), repeat=min(len(letters), 3)):
        meant = dict(zip(letters, meanings, strict=False))
        yield [token._replace(text=meant.get(at, token.text)) for at, token in enumerate(tokens)]


def _as_count(source: Source, tiles: Tiles) -> list[Tiles]:
    """`three 3s` may be a number of tiles and a plural, not two tiles."""
    words = [token for token in source.tokens if token.kind in _WORDS]
    if len(words) != 3 or len(tiles) != 2 or words[2].text != "s":
        return []
    counts = 1 < names.NUMBERS.get(words[0].text, 0) <= len(Suit) and words[1].kind == "digits"
    return [(Tile(tiles[1].number),) * tiles[0].number] if counts else []
