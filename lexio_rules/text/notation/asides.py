"""What in a text is only talk: a chat's sender and time, and the words around the hands."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from ...rules.errors import LexioError
from .plain import plain_tiles
from .tokens import NUMBERS, OF_A_HAND, Token, tokenize
from .unknown import might_be_a_name
from .words import LEXICON

LONGEST_TEXT = 1000
LINE_BREAK = "⏎"
"""Stands for a line break in an input, which cannot hold one."""

TALK = frozenset({"aside", "chatter", "before", "after", "players"})
_FENCES = TALK | {"stop", "line"}
_NEVER_IN_A_NAME = OF_A_HAND - {"digits"} | {"before", "versus", "players"}


def read(text: str) -> tuple[Token, ...]:
    """The tokens, with whatever cannot change a hand marked as talk."""
    return _read(checked(text))


def checked(text: str) -> str:
    if not isinstance(text, str):
        raise LexioError("not_tiles", part=repr(text))
    if len(text) > LONGEST_TEXT:
        raise LexioError("too_long", most=LONGEST_TEXT)
    return text


@lru_cache(maxsize=64)
def _read(text: str) -> tuple[Token, ...]:
    text = text.replace(LINE_BREAK, "\n").replace("：", ":")
    tokens = tokenize(text)
    if ":" in text:
        for found in _stamp().finditer(text):
            tokens = _set_aside(tokens, *found.span())
    if any(token.role == "unknown" or token.word in (":", ")", "\n") for token in tokens):
        for found in _label().finditer(text):
            inside = [token for token in tokens if found.start() <= token.start < found.end()]
            if found["item"] or _is_a_name(inside):
                tokens = _set_aside(tokens, *found.span())
        if any(token.role in OF_A_HAND for token in tokens):
            _shield(tokens)
    return tuple(tokens)


def ignored(text: str) -> list[str]:
    """The stretches of a text that say nothing about the hands or their order."""
    if plain_tiles(checked(text)):
        return []
    spans: list[list[int]] = []
    unbroken = False
    for token in read(text):
        if token.role in ("aside", "chatter") or (unbroken and token.role in ("stop", "particle")):
            if not unbroken:
                spans.append([token.start, token.end])
            spans[-1][1], unbroken = token.end, True
        else:
            unbroken = False
    return [text[start:end].strip() for start, end in spans]


@cache
def _stamp() -> re.Pattern[str]:
    """A time as chat programs copy it. Bare, `11:11` is a pair, so something else must show it."""
    half = "|".join(LEXICON.with_role("clock"))
    figures = r"(?<!\d)[012]?\d:[0-5]\d(?::[0-5]\d)?(?!\d)"
    marked = rf"(?:(?:{half}) ?{figures}|{figures} ?(?:{half})\b)"
    time = rf"(?:{marked}|{figures})"
    date = r"\d{1,4}[^\d\s:] ?\d{1,2}[^\d\s:] ?\d{1,4}[^\d\s:]?,? "
    sender = r"[^\d\s:][^:\n]{0,24}:(?=\s)"
    forms = (
        rf"\[[^\]\n]{{1,30}}\] ?\[{time}\]",  # KakaoTalk on a computer
        rf"^\[?(?:{date})?{time}\]?[ ,-]+{sender}",  # its export, WhatsApp and the like
        rf"^{time}\t[^\t\n]{{1,30}}\t",  # LINE
        rf"^[^\n]{{1,30}} — [^\n]{{0,20}}?{time}$",  # Discord
        rf"^\[(?:{date})?{time}\](?=\s*\S)",
        rf"\[{marked}\]|{marked}",
    )
    return re.compile("|".join(forms), re.IGNORECASE | re.MULTILINE)


@cache
def _label() -> re.Pattern[str]:
    """`Name:`, `[Name]`, `@name`, or the `1)` that numbers a line."""
    name = r"(?<![^\s,、])[^\W\d][^\s:]{0,20} ?:|^\[[^\W\d][^\]\n]{0,20}\]|@\w+"
    item = r"^\d\)(?= *\S)|\A1\. (?=.*\n2\. )|(?<=\n)2\. (?!.*\.)"
    return re.compile(rf"{name}|(?P<item>{item})", re.MULTILINE)


def _is_a_name(label: list[Token]) -> bool:
    if len(label) == 2 and label[0].role in NUMBERS and label[0].value:
        return len(label[0].word) == 1  # `A:` and `Q:` are no tiles.
    unknown = [token.word for token in label if token.role == "unknown"]
    if any(token.role in _NEVER_IN_A_NAME for token in label) or any(map(might_be_a_name, unknown)):
        return False
    return bool(unknown)


def _set_aside(tokens: list[Token], start: int, end: int) -> list[Token]:
    before = [token for token in tokens if token.end <= start]
    after = [token for token in tokens if token.start >= end]
    return [*before, Token("aside", "", start, end), *after]


def _shield(tokens: list[Token]) -> None:
    """An unknown word is talk if other talk stands between it and every hand."""
    stretch: list[Token] = []
    for token in (*tokens, Token("stop", "", 0, 0)):
        if token.role not in _FENCES:
            stretch.append(token)
            continue
        if not any(word.role in OF_A_HAND for word in stretch):
            for word in stretch:
                if word.role == "unknown" and not might_be_a_name(word.word):
                    word.role = "chatter"
        stretch = []
