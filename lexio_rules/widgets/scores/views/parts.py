"""What several of the scorekeeper's views share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ....rules.errors import LexioError
from ....rules.sheet import Sheet
from ....text.errors import cause
from ....text.phrase import Phrase, choice_name
from ....text.settling import seat_names
from ....views.context import Context
from ....views.controls import select
from ....views.html import Html, h, on

# Ids of the elements that take the focus.
STAGE = "scores-stage"
CHANGES = "scores-changes"

PAGE_SIZE = 10
_FIRST_WIDE = 0x1100

Send = Callable[..., dict[str, Any]]
"""`on`, with the `when` that says which match or round a tap is for."""


class Name(Html):
    """In markup, isolated so that its script cannot reorder a line; as text, the bare name."""

    text: str

    def __new__(cls, text: str) -> Name:
        name = super().__new__(cls, h("bdi", text))
        name.text = text
        return name

    def __str__(self) -> str:
        return self.text

    def shortened(self, letters: int) -> str:
        """No wider than so many Latin letters, but with the number that tells namesakes apart."""

        def width(text: str) -> int:
            return sum(1 if ord(letter) < _FIRST_WIDE else 2 for letter in text)

        start, end = self.text, self.text.rpartition(" ")[2]
        if width(start) <= letters:
            return start
        end = end if end.strip("()").isdecimal() and len(end) <= len("(5)") else ""
        while width(f"{start}…{end}") > letters:
            start = start[:-1]
        return f"{start}…{end}"


def player_names(ctx: Context, sheet: Sheet) -> list[Name]:
    """No two alike: a blank name is its seat's, and namesakes get their seats' numbers."""
    seats = seat_names(ctx.lang, len(sheet.names))
    names = [name or seat for name, seat in zip(sheet.names, seats, strict=True)]
    while len(set(names)) < len(names):
        names = [f"{n} ({seat})" if names.count(n) > 1 else n for seat, n in enumerate(names, 1)]
    return list(map(Name, names))


def start_time(sheet: Sheet) -> str:
    return sheet.started.replace("T", " ")


def terms(ctx: Context, sheet: Sheet) -> str:
    """What the table agreed, in one line."""
    match = sheet.match
    return ctx.text(
        "scores.terms",
        ending=Phrase(f"scores.ends.{match.ending}", count=match.round_limit),
        start=match.start,
        doubling=choice_name("doubling", match.rules.doubling),
    )


def stage_heading(*children: object) -> Html:
    return h("h2", children, id=STAGE, tabindex=-1)


def actions(*buttons: object) -> Html:
    """A screen's main button, with a lesser one beside it."""
    return h("div", buttons, class_="lx-scores-actions")


def describe(error: LexioError, names: Sequence[Name] = ()) -> Phrase:
    """An error, after the place in a file that it is about."""
    facts = error.details
    values: dict[str, object] = {}
    if names and "seat" in facts:
        values["player"] = names[facts["seat"]]
    if "setting" in facts:
        values["setting"] = Phrase(f"scores.setting.{facts['setting']}")
    said = cause(error, **values)
    for place in ("field", "round"):
        if place in facts:
            said = Phrase(f"scores.in_{place}", place=facts[place], remark=said)
    return said


def paged(label: str, count: int, page: int) -> tuple[range, Html | None]:
    """The indexes on one page of a list, last first, and a field to choose another page."""
    pages = [range(last, -1, -1)[:PAGE_SIZE] for last in range(count - 1, -1, -PAGE_SIZE)]
    if len(pages) < 2:
        return range(count - 1, -1, -1), None
    page = min(max(page, 0), len(pages) - 1)
    spans = {str(at): f"{shown[-1] + 1}–{shown[0] + 1}" for at, shown in enumerate(pages)}
    return pages[page], select(label, "page", spans, str(page), id="scores-page", **on("page"))
