"""Players' names as shown: never two alike, even where they are cut short."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....text.settling import seat_names
from ...views.context import Context
from ...views.html import Html, h
from ..score_sheet import ScoreSheet

_FIRST_WIDE = 0x1100


class Name(Html):
    """In markup, isolated so that its script cannot reorder a line; as text, the bare name."""

    text: str

    def __new__(cls, text: str) -> Name:
        name = super().__new__(cls, h("bdi", text))
        name.text = text
        return name

    def __str__(self) -> str:
        return self.text


def player_names(ctx: Context, sheet: ScoreSheet) -> list[Name]:
    """A blank name is its seat's, and namesakes get their seats' numbers."""
    seats = seat_names(ctx.lang, len(sheet.names))
    names = [name or seat for name, seat in zip(sheet.names, seats, strict=True)]
    while len(set(names)) < len(names):
        names = [f"{n} ({seat})" if names.count(n) > 1 else n for seat, n in enumerate(names, 1)]
    return list(map(Name, names))


def shortened(names: Sequence[Name], letters: int) -> list[Name]:
    """No wider than so many Latin letters. Names that start alike keep where they differ."""
    texts = [name.text for name in names]
    ways = [list(_cuts(texts, seat, letters)) for seat in range(len(texts))]
    cut = [way[0] for way in ways]
    for attempt in range(1, len(ways[0])):
        cut = [way[attempt] if cut.count(c) > 1 else c for c, way in zip(cut, ways, strict=True)]
    return list(map(Name, cut if len(set(cut)) == len(cut) else (way[-1] for way in ways)))


def _cuts(texts: Sequence[str], seat: int, letters: int) -> Iterator[str]:
    """The most readable first; the last holds the seat's number, so it is like no other."""
    text = texts[seat]
    alike = max(_letters_alike(text, other) for other in texts if other != text)
    # From the start of the word in which they part, if that is near.
    word = text.rfind(" ", 0, alike) + 1
    parting = text[word if _width(text[word:alike]) <= letters // 3 else alike :]
    start = f"{_start(text, letters // 3).rstrip()}…"
    yield _cut(text, letters)
    yield text if _width(text) <= letters else _cut(start + parting, letters)
    yield f"{_cut(text, letters - 3)}({seat + 1})"


def _letters_alike(text: str, other: str) -> int:
    return next(n for n in range(len(text), -1, -1) if other.startswith(text[:n]))


def _cut(text: str, letters: int) -> str:
    return text if _width(text) <= letters else f"{_start(text, letters - 1)}…"


def _start(text: str, letters: int) -> str:
    while _width(text) > letters:
        text = text[:-1]
    return text


def _width(text: str) -> int:
    return sum(1 if ord(letter) < _FIRST_WIDE or letter == "…" else 2 for letter in text)
