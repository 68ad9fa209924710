"""What in a text is only talk: a chat's sender and time, and the words around the hands."""

from __future__ import annotations

import re
from functools import cache
from itertools import groupby

from ...rules.errors import LexioError
from .tokens import NAMES, NUMBERS, OF_A_HAND, Token, tokenize
from .unknown import might_be_a_name
from .words import BY_LANGUAGE, LEXICON

LONGEST_TEXT = 1000
LINE_BREAK = "⏎"
"""Stands for a line break in an input, which cannot hold one."""

TALK = frozenset({"aside", "chatter", "players"})


def read(text: str) -> list[Token]:
    """The tokens, with whatever cannot change a hand marked as talk."""
    if not isinstance(text, str):
        raise LexioError("not_tiles", part=repr(text))
    if len(text) > LONGEST_TEXT:
        raise LexioError("too_long", most=LONGEST_TEXT)
    text = text.replace(LINE_BREAK, "\n").replace("：", ":")
    tokens = tokenize(text)
    # Most texts are only tiles, and the patterns are slow to compile. `3月5日` may be a date.
    if {token.role for token in tokens} <= {"digits", "suit", "range"} and "日" not in text:
        return tokens
    for found in _stamp().finditer(text) if ":" in text else ():
        tokens = _replaced(tokens, Token("aside", "", *found.span()))
    for key, pattern in _phrases():
        role, _, value = key.partition(".")
        for found in pattern.finditer(text):
            number = tokenize(found[found.lastindex or 0])[0].number if role == "players" else 0
            phrase = Token(role, "", *found.span(found.lastgroup or 0), number, value)
            tokens = _replaced(tokens, phrase)
    for found in _label().finditer(text):
        inside = [token for token in tokens if found.start() <= token.start < found.end()]
        if found["item"] or _is_a_name(inside):
            tokens = _replaced(tokens, Token("aside", "", *found.span()))
    _settle_words(tokens)
    _shield(tokens)
    return tokens


@cache
def _phrases() -> list[tuple[str, re.Pattern[str]]]:
    phrases = (item for language in BY_LANGUAGE.values() for item in language.PHRASES.items())
    return [(key, re.compile(pattern, re.IGNORECASE)) for key, pattern in phrases]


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
    words = [token for token in label if token.role != "separator"]
    if len(words) == 1 and words[0].role in NUMBERS and words[0].value:
        return len(words[0].word) == 1  # `A:` and `Q:` are no tiles.
    roles = {token.role for token in words}
    if not words or words[0].start != label[0].start or roles & (NAMES | {"versus"}):
        return False
    # `별이:` is someone's name, though it could be spelled as the star 2.
    return "unknown" in roles or (len(words) > 1 and roles <= {"suit", "number", "particle"})


def _replaced(tokens: list[Token], phrase: Token) -> list[Token]:
    """The phrase takes the place of every token that it touches."""
    before = [token for token in tokens if token.end <= phrase.start]
    after = [token for token in tokens if token.start >= phrase.end]
    for token in tokens[len(before) : len(tokens) - len(after)]:
        phrase.start, phrase.end = min(phrase.start, token.start), max(phrase.end, token.end)
    return [*before, phrase, *after]


def _settle_words(tokens: list[Token]) -> None:
    """A misspelling or a negation spoils a hand, and `a` before talk is only an article."""
    padded = [Token("stop", "", 0, 0), *tokens, Token("stop", "", 0, 0)]
    for before, token, after in zip(padded, tokens, padded[2:], strict=False):
        if token.role == "unknown" and might_be_a_name(token.word):
            token.role = "garbled"
        elif token.role == "negation":
            negated = after if token.word.isascii() else before
            token.role = "garbled" if negated.role in OF_A_HAND | {"filler"} else "chatter"
        is_noun = token.role in ("unknown", "remark", "players")
        if before.value == "article" and is_noun and token.word.isascii():
            before.role = "chatter"


def _shield(tokens: list[Token]) -> None:
    """An unknown word is talk if other talk stands between it and every hand."""
    if any(token.role in OF_A_HAND for token in tokens):
        for _, group in groupby(tokens, lambda token: token.role in TALK | {"stop", "line"}):
            stretch = list(group)
            if not any(token.role in OF_A_HAND for token in stretch):
                for token in stretch:
                    token.role = "chatter" if token.role == "unknown" else token.role
