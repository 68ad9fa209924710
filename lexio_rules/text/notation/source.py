"""The text as typed, and errors that point into it."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...rules.errors import LexioError
from ...rules.tiles import Suit
from .tokens import Token, tokenize

LONGEST_TEXT = 1000


class Item(NamedTuple):
    """A number, or a string of digits, with the suit that was written for it."""

    token: Token
    suit: Suit | None = None
    link: str = ""
    """`range` or `dash` if that is what joins it to the item before."""
    suit_first: bool = False
    for_whole_hand: bool = False


class Source:
    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise LexioError("not_tiles", part=repr(text))
        if len(text) > LONGEST_TEXT:
            raise LexioError("too_long", most=LONGEST_TEXT)
        self.text = text
        self.tokens = tokenize(text)

    def at(self, first: Token, last: Token | None = None) -> dict[str, Any]:
        """An error's details for this stretch of the text."""
        start, end = first.start, (last or first).end
        return {"text": self.text, "span": (start, end), "part": self.text[start:end]}

    def replacing(self, token: Token, replacement: str) -> str:
        return (self.text[: token.start] + replacement + self.text[token.end :]).strip()
