"""What several of the scorekeeper's views share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ....rules.errors import LexioError
from ....rules.match import Match
from ....rules.ruleset import Rules
from ....rules.settlement import Settlement
from ....text.errors import cause
from ....text.language import balance
from ....text.phrase import Phrase
from ...views.context import Context
from ...views.controls import select
from ...views.house_rules import BETWEEN, house_rules_in
from ...views.html import Html, h, on
from ..round_draft import RoundDraft
from ..score_sheet import ScoreSheet
from .names import Name, player_names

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


def ending(ctx: Context, match: Match) -> str:
    return ctx.text(f"scores.ends.{match.ending}", count=match.round_limit)


def terms(ctx: Context, sheet: ScoreSheet) -> str:
    """How the match starts and ends, in one line."""
    return f"{ending(ctx, sheet.match)} · {ctx.text('scores.starts_with', start=sheet.match.start)}"


def house_rules(ctx: Context, rules: Rules) -> Html | None:
    """Those in force that bear on the score, if there are any."""
    named = [phrase.text(ctx.lang) for phrase in house_rules_in(ctx, rules, "scoring")]
    said = ctx.say("scores.house_rules", rules=BETWEEN.join(named))
    return h("p", said, class_="lx-scores-house") if named else None


def totals(ctx: Context, sheet: ScoreSheet) -> Html:
    """Everyone's chips in a line, most first."""
    names = player_names(ctx, sheet)
    each = (
        h("span", names[seat], " ", h("b", balance(chips)))
        for _, seat, chips in sheet.match.standings
    )
    return h("p", each, class_="lx-scores-totals")


def differing_seats(rounds: Sequence[Settlement | None], players: int) -> list[int]:
    """Among versions of one round; all of them if one is missing."""

    def held(seat: int) -> set[tuple[int, int] | None]:
        return {(settled.left[seat], settled.twos[seat]) if settled else None for settled in rounds}

    return [seat for seat in range(players) if len(held(seat)) > 1]


def tiles_left(
    ctx: Context, held: Settlement | RoundDraft, names: Sequence[Name], seats: Iterable[int]
) -> Html:
    def said(seat: int) -> Html:
        left, twos = held.left[seat], held.twos[seat]
        kind = "twos" if twos else "won" if left == 0 else "left"
        count = "?" if left is None else left
        return ctx.say(f"scores.version.{kind}", name=names[seat], count=count, twos=twos)

    return Html(ctx.comma.join(map(said, seats)))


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
