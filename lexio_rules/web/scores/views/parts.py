"""What several of the scorekeeper's views share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ....rules.errors import LexioError
from ....rules.ruleset import options_for
from ....text.errors import cause
from ....text.phrase import Phrase, choice_name
from ...views.context import Context
from ...views.controls import select
from ...views.html import Html, h, on
from ..score_sheet import Sheet
from .names import Name

# Ids of the elements that take the focus.
STAGE = "scores-stage"
CHANGES = "scores-changes"

PAGE_SIZE = 10

Send = Callable[..., dict[str, Any]]
"""`on`, with the `when` that says which match or round a tap is for."""


def match_title(ctx: Context, started: str, rounds: int) -> str:
    played = ctx.text("scores.played", count=rounds)
    return " · ".join(filter(None, (start_time(started), played)))


def start_time(started: str) -> str:
    return started.replace("T", " ")


def terms(ctx: Context, sheet: Sheet) -> str:
    """What the table agreed, in one line."""
    match, rules = sheet.match, sheet.match.rules
    options = (
        Phrase(
            "name.option_choice",
            option=Phrase(f"name.option.{option.name}"),
            choice=choice_name(option.name, choice),
        )
        for option in options_for("scoring")
        if (choice := getattr(rules, option.name)) != option.default
    )
    ending = Phrase(f"scores.ends.{match.ending}", count=match.round_limit)
    said = (ending, Phrase("scores.starts_with", start=match.start), *options)
    return " · ".join(phrase.text(ctx.lang) for phrase in said)


def stage_heading(*children: object) -> Html:
    return h("h2", children, id=STAGE, tabindex=-1)


def actions(*buttons: object) -> Html:
    """A screen's main button, with a lesser one beside it."""
    return h("div", buttons, class_="lx-scores-actions")


def button_row(*children: object) -> Html:
    return h("div", children, class_="lx-row lx-scores-menu")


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
