"""The language and base address that every view is given."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from ...rules.combinations import Combination
from ...rules.tiles import Suit, Tile
from ...text.language import Quoted, comma, fill, say, space, template, written
from ...text.phrase import Phrase
from .html import Html, h, join


@dataclass(frozen=True)
class Context:
    """`base` leads from the current page to its language's home page, and ends in a slash."""

    lang: str
    base: str = "./"

    @property
    def space(self) -> str:
        """Between two sentences."""
        return space(self.lang)

    @property
    def comma(self) -> str:
        """Between the items of a list."""
        return comma(self.lang)

    def url(self, page: str, query: Mapping[str, object] | None = None) -> str:
        return f"{self.base}{page}{query_string(query or {})}"

    def text(self, key: str, /, **values: object) -> str:
        """A message as plain text, for attributes, announcements and exports."""
        return Phrase(key, **values).text(self.lang)

    def say(self, key: str, /, **values: object) -> Html:
        """A message as HTML, in which tiles, hands and suits among the values are drawn."""
        return self._filled(key, values)

    def phrase(self, phrase: Phrase) -> Html:
        return self._filled(phrase.key, phrase.values)

    def tile(self, tile: Tile, *, lit: bool = False, small: bool = False) -> Html:
        return _tile(self.lang, tile, lit, small)

    def suit(self, suit: Suit) -> Html:
        """A suit's emblem and name."""
        return h("span", written(self.lang, suit), class_=["lx-suit", suit_class(suit)])

    def _filled(self, key: str, values: Mapping[str, object]) -> Html:
        text = join(template(self.lang, key))
        if "{" not in text:
            return text
        shown = {
            name: _Nested(value, self.lang) if isinstance(value, Phrase) else value
            for name, value in values.items()
        }
        return Html(fill(self.lang, text, shown, self._show))

    def _show(self, value: object) -> str:
        if isinstance(value, _Nested):
            return self.phrase(value.phrase)
        if isinstance(value, Tile):
            return self.tile(value, small=True)
        if isinstance(value, Suit):
            return self.suit(value)
        if isinstance(value, tuple | list | Combination):
            if all(isinstance(item, Tile) for item in value):
                return h("span", (Html(self._show(item)) for item in value), class_="lx-inline")
            return self.comma.join(map(self._show, value))
        return join(written(self.lang, value) if isinstance(value, Quoted) else value)


def query_string(query: Mapping[str, object]) -> str:
    """With its `?`, or empty."""
    parameters = urlencode({name: str(value) for name, value in query.items()}, errors="replace")
    return parameters and f"?{parameters}"


@cache
def _tile(lang: str, tile: Tile, lit: bool, small: bool) -> Html:
    name = written(lang, tile)
    return h(
        "span",
        str(tile.number),
        class_=["lx-tile", suit_class(tile.suit), lit and "lx-lit", small and "lx-small"],
        role="img",
        aria_label=say(lang, "name.lit_tile", tile=name) if lit else name,
    )


class _Nested:
    """A nested phrase: shown as HTML, while its text chooses the particle that follows."""

    def __init__(self, phrase: Phrase, lang: str) -> None:
        self.phrase = phrase
        self.lang = lang

    def __str__(self) -> str:
        return self.phrase.text(self.lang)


def suit_class(suit: Suit | None) -> str:
    return f"lx-{suit.key}" if suit else "lx-open"
