"""From text to tiles. Text with more than one reading is refused with all of them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ...rules.errors import LexioError
from ...rules.ruleset import STANDARD, Rules
from ...rules.tiles import NUMBERS, Suit, Tile, Tiles
from . import names
from .digits import readings
from .ranges import with_ranges_filled
from .source import Source
from .suits import with_suits
from .tokens import Token
from .unknown import not_understood

_MOST_READINGS = 4
_WORDS = ("digits", "number", "suit")


def parse_tiles(text: str, rules: Rules | None = None) -> Tiles:
    """The tiles that a text names, in typed order; a tile written without a suit has None.

    Any number of tiles is read. `rules` matters only for splitting strings of digits. Raises
    `LexioError`, whose details hold the `span` that was not understood, and never another error.
    """
    source = Source(text)
    for token in source.tokens:
        if token.kind == "versus":
            raise LexioError("two_hands", **source.at(token))
        if token.kind == "unknown":
            raise not_understood(source, token)
    _check_no_hidden_break(source)
    tokens = [_as_figures(token) for token in source.tokens]
    spellings = list(_spellings(tokens))
    found = [
        tiles
        for spelling in spellings
        for items in with_suits(source, spelling)
        for tiles in readings(
            source, with_ranges_filled(source, items, rules or STANDARD), rules or STANDARD
        )
    ]
    found += _as_count(source, found[0])
    possible = [tiles for tiles in dict.fromkeys(found) if not _repeated(tiles)]
    words = [token for token in tokens if token.kind in _WORDS]
    everything = source.at(words[0], words[-1])
    if not possible:
        raise LexioError("duplicate_tile", tile=_repeated(found[0]), **everything)
    if len(possible) == 1:
        return possible[0]
    if len(spellings) > 1:
        letter = source.at(next(token for token in tokens if token.text == "s"))
        raise LexioError("ambiguous_letter", readings=possible[:_MOST_READINGS], **letter)
    raise LexioError("ambiguous", readings=possible[:_MOST_READINGS], **everything)


def split_line(text: str) -> tuple[str, str] | None:
    """The two hands of a line such as `22333 vs 44455`, left first; None for anything else."""
    tokens = Source(text).tokens
    signs = [token for token in tokens if token.kind == "versus"]
    numbers = [token.start for token in tokens if token.kind in ("digits", "number")]
    if len(signs) != 1 or not numbers or not numbers[0] < signs[0].start < numbers[-1]:
        return None
    left, right = text[: signs[0].start].rstrip("-="), text[signs[0].end :].lstrip(".-=")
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


def _check_no_hidden_break(source: Source) -> None:
    """An invisible space separates, but inside what looks like `12` nobody can see that."""
    tokens = source.tokens
    for at in range(1, len(tokens) - 1):
        one, gap, other = tokens[at - 1 : at + 2]
        if (one.kind, gap.kind, other.kind) != ("digits", "invisible", "digits"):
            continue
        alone = sum(token.kind == "invisible" for token in tokens[max(at - 2, 0) : at + 3]) == 1
        if alone and int(one.text + other.text) in NUMBERS:
            both = [source.replacing(gap, ""), source.replacing(gap, " ")]
            raise LexioError("ambiguous", suggestions=both, **source.at(one, other))
