"""Cutting text into numbers, suits and what lies between them, each with its place in the text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from . import names

TokenKind = Literal[
    "digits", "number", "suit", "kind", "filler", "range", "versus", "unknown",
    "space", "invisible", "dash", "open", "close", "separator",
]  # fmt: skip

NUMBER_KINDS = ("digits", "number")

_KINDS: dict[str, TokenKind] = {
    **dict.fromkeys(names.SUITS, "suit"),
    **dict.fromkeys(names.NUMBERS, "number"),
    **dict.fromkeys(names.KINDS, "kind"),
    **dict.fromkeys(names.FILLERS.split(), "filler"),
    **dict.fromkeys(names.RANGE_SIGNS.split(), "range"),
    **dict.fromkeys(names.VERSUS_SIGNS.split(), "versus"),
    **dict.fromkeys(names.SEPARATORS, "separator"),
    **dict.fromkeys("\t\u3164\u2800\uffa0", "space"),
    **dict.fromkeys("\n\r\v\f\x85", "separator"),
    **dict.fromkeys("_−ㅡ", "dash"),
    "<": "open",
    ">": "close",
}
_CATEGORIES: dict[str, TokenKind] = {
    "Zs": "space", "Cf": "invisible", "Pd": "dash", "Ps": "open", "Pe": "close",
    "Pi": "separator", "Pf": "separator", "Zl": "separator", "Zp": "separator",
}  # fmt: skip
_LONGEST_NAME = max(map(len, _KINDS))

# A Hangul syllable spelled as its letters, or any character; then what only changes its look.
_CHARACTER = re.compile(
    "([\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|.)[\ufe0e\ufe0f\u20e3\u00ad]*", re.DOTALL
)
_PHRASE = re.compile(
    rf"(?<![a-z])(?:{'|'.join(map(re.escape, names.PHRASES))})(?![a-z])|\.\.+", re.ASCII
)


class Token(NamedTuple):
    """`text` is normalised; `start` and `end` are places in the text as typed."""

    kind: TokenKind
    text: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    """Never fails: what is not understood becomes an `unknown` token."""
    tokens: list[Token] = []
    for script, run in groupby(_with_phrases(list(_characters(text))), key=_script):
        characters = list(run)
        if script == "digit":
            tokens.append(_joined("digits", characters))
        elif script == "latin":
            word = _joined("unknown", characters)
            tokens.append(word._replace(kind=_KINDS.get(word.text, "unknown")))
        elif script == "letter":
            tokens += _words(characters)
        else:
            tokens += map(_sign, characters)
    tokens = _with_plural_numbers(_without_false_numbers(tokens))
    return _with_signs_joined(_with_lone_angles_as_versus(tokens))


def _characters(text: str) -> Iterator[Token]:
    for found in _CHARACTER.finditer(text):
        typed = found[1]
        if len(typed) == 1 and (number := _enclosed_number(typed)) is not None:
            yield Token("number", str(number), *found.span())
            continue
        plain = typed if typed in _KINDS else unicodedata.normalize("NFKC", typed).casefold()
        for character in plain:
            digit = unicodedata.decimal(character, None)
            yield Token("unknown", character if digit is None else str(digit), *found.span())


def _with_phrases(characters: list[Token]) -> Iterator[Token]:
    """A phrase becomes one finished token, and so does a row of dots, which is read as a dash."""
    at = 0
    for found in _PHRASE.finditer("".join(character.text[0] for character in characters)):
        yield from characters[at : found.start()]
        word, at = names.PHRASES.get(found[0], "-"), found.end()
        phrase = _joined(_KINDS.get(word, "dash"), characters[found.start() : at])
        yield phrase._replace(text=word)
    yield from characters[at:]


def _enclosed_number(character: str) -> int | None:
    """A character such as ⑫ is a whole number, and never joins the digits beside it."""
    if unicodedata.category(character) not in ("No", "Nl"):
        return None
    value = unicodedata.numeric(character, 0.5)
    return int(value) if value == int(value) else None


def _script(character: Token) -> str:
    if character.kind != "unknown":
        return "sign"
    if character.text.isdecimal():
        return "digit"
    if not character.text.isalpha() or _KINDS.get(character.text) in ("separator", "space", "dash"):
        return "sign"
    return "latin" if character.text < "\u0250" else "letter"


def _joined(kind: TokenKind, characters: list[Token]) -> Token:
    return Token(kind, "".join(c.text for c in characters), characters[0].start, characters[-1].end)


def _words(characters: list[Token]) -> list[Token]:
    """Korean is written without spaces: take the longest name each time, or give up on it all."""
    whole = _joined("unknown", characters)
    words, at = [], 0
    while at < len(characters):
        ends = range(min(len(characters), at + _LONGEST_NAME), at, -1)
        end = next((end for end in ends if whole.text[at:end] in _KINDS), None)
        if end is None:
            return [whole]
        words.append(_joined(_KINDS[whole.text[at:end]], characters[at:end]))
        at = end
    return words


def _sign(character: Token) -> Token:
    if character.kind != "unknown":
        return character
    kind = _KINDS.get(character.text) or _CATEGORIES.get(unicodedata.category(character.text))
    return character._replace(kind=kind or "unknown")


def _without_false_numbers(tokens: list[Token]) -> list[Token]:
    """`1)` numbers a line. Against figures, 구 is short for 구름 and 이 is a particle."""
    for at, token in enumerate(tokens):
        reach = 3 if token.text in names.SHORT_FOR_SUIT else 2
        beside = tokens[max(at - 1, 0) : at + reach]
        word = token.kind == "number" and token.text.isalpha()
        if word and any(other.kind == "digits" for other in beside):
            tokens[at] = token._replace(kind="unknown")
    closing = [at for at, token in enumerate(tokens) if token.text == ")"]
    opening = sum(token.text == "(" for token in tokens)
    numbers = [at for at, token in enumerate(tokens) if token.kind in NUMBER_KINDS]
    if closing[:1] == [1] and len(closing) == opening + 1 and numbers[1:] and numbers[0] == 0:
        tokens[0] = tokens[0]._replace(kind="unknown")
    return tokens


def _with_plural_numbers(tokens: list[Token]) -> list[Token]:
    """`pair of threes`. Without the name, `two threes` would pass for a 2 and a 3."""
    if any(token.kind == "kind" for token in tokens):
        for at, token in enumerate(tokens):
            stems = {token.text.removesuffix(ending) for ending in ("s", "es")}
            if token.kind == "unknown" and (known := (stems - {token.text}) & names.NUMBERS.keys()):
                tokens[at] = token._replace(kind="number", text=known.pop())
    return tokens


def _with_signs_joined(tokens: list[Token]) -> list[Token]:
    """`=>` and `>>` are one sign each."""
    joined: list[Token] = []
    for kind, run in groupby(tokens, key=lambda token: token.kind):
        alike = list(run)
        joined += [_joined(kind, alike)] if kind == "versus" else alike
    return joined


def _with_lone_angles_as_versus(tokens: list[Token]) -> list[Token]:
    """`<3c>` is bracketed and `3c > 4c` is two hands. `3c <4c` is a bracket still being typed."""
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.text == "<":
            opened.append(at)
        elif token.text == ">" and opened:
            opened.pop()
        elif token.text == ">":
            tokens[at] = token._replace(kind="versus")
    for at in opened:
        if (
            0 < at < len(tokens) - 1
            and (tokens[at - 1].kind, tokens[at + 1].kind).count("space") != 1
        ):
            tokens[at] = tokens[at]._replace(kind="versus")
    return tokens
