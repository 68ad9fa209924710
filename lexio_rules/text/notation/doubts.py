"""Spellings that look like two tiles and may well mean something else. Each is asked about."""

from __future__ import annotations

from ...rules.errors import LexioError
from ...rules.tiles import NUMBERS, Suit
from . import names
from .source import Source
from .tokens import NUMBER_KINDS, Token


def check_beyond_doubt(source: Source) -> None:
    tokens = [token for token in source.tokens if token.kind != "space"]
    for at in range(1, len(tokens) - 1):
        one, sign, other = tokens[at - 1 : at + 2]
        alone = sum(token.text == sign.text for token in tokens[max(at - 2, 0) : at + 3]) == 1
        if alone and one.kind == other.kind == "digits":
            _ask(source, one, other, _as_broken(one, sign, other) or _as_product(one, sign, other))
    numbers = [token for token in tokens if token.kind in NUMBER_KINDS]
    if len(numbers) == 2 and (joined := numbers[0].text + numbers[1].text) in names.NUMBERS:
        one, other = numbers
        if source.text[one.end : other.start].isspace():
            _ask(source, one, other, [joined, f"{one.text}, {other.text}"])


def _ask(source: Source, first: Token, last: Token, meanings: list[str]) -> None:
    if meanings:
        stretch = first._replace(end=last.end)
        suggestions = [source.replacing(stretch, meaning) for meaning in meanings]
        raise LexioError("ambiguous", suggestions=suggestions, **source.at(stretch))


def _as_broken(one: Token, gap: Token, other: Token) -> list[str]:
    """An invisible space separates, but inside what looks like `12` nobody can see that."""
    hidden = gap.kind == "invisible" and (one.end, gap.end) == (gap.start, other.start)
    if hidden and int(one.text + other.text) in NUMBERS:
        return [one.text + other.text, f"{one.text} {other.text}"]
    return []


def _as_product(one: Token, sign: Token, other: Token) -> list[str]:
    """`7x3` may be three 7s, and `3x2` either two 3s or three 2s."""
    if sign.text not in names.TIMES_SIGNS:
        return []
    meanings = [
        " ".join([number.text] * int(count.text))
        for number, count in ((one, other), (other, one))
        if 1 < int(count.text) <= len(Suit) and int(number.text) in NUMBERS
    ]
    return list(dict.fromkeys([*meanings, f"{one.text} {other.text}"])) if meanings else []
