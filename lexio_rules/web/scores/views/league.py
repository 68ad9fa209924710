"""Standings across matches: on the screen, as chat text and as CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, starmap
from operator import itemgetter

from ....text.language import signed
from ...frame.stored import Data
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, on
from ...views.settlement import gain
from ...views.tables import table
from ..league import Tally, tallies
from ..merging import look_alike
from ..score_sheet_data import clean_name
from .chat import isolated
from .parts import button_row, match_title, paged, stage_heading
from .versions import dispute_notice

_COLUMNS = ("place", "name", "matches", "rounds", "won", "chips", "average")


def league(
    ctx: Context,
    played: Mapping[int, Data],
    picked: Mapping[int, Data],
    page: int,
    disputed: Sequence[int],
) -> Html:
    """The choice of matches stands above the table, so that no box moves as it is ticked."""
    ranked = tallies(picked.values())
    rows = (
        (t.place, h("bdi", t.name), t.matches, t.rounds, t.won, gain(t.chips), _average(t))
        for t in ranked
    )
    head = (ctx.say(f"scores.league.{column}") for column in _COLUMNS)
    standings = table(head, rows, "lx-table lx-scores-league", named_by=1)
    has_blanks = not all(all(sheet["names"]) for sheet in picked.values())
    exports = (
        button(ctx.say(f"scores.{label}"), id=f"scores-{event}", **on(event))
        for label, event in (("copy_text", "copy_league"), ("league.save", "save_league"))
    )
    back = button(ctx.say("scores.matches"), id="scores-matches", **on("show", screen="matches"))
    return h(
        "section",
        stage_heading(ctx.say("scores.league")),
        _picker(ctx, played, picked, page),
        dispute_notice(ctx, [key for key in disputed if key in picked], "scores.versions.some"),
        _may_count_twice(picked.values())
        and notice(ctx.say("scores.league.twice"), tone="warning"),
        h("div", standings, class_="lx-scores-overall") if ranked else None,
        has_blanks and h("p", ctx.say("scores.league.unnamed"), class_="lx-remark"),
        button_row(exports if ranked else None, back),
    )


def _may_count_twice(sheets: Iterable[Data]) -> bool:
    """Earlier releases gave a match no id, and could keep two copies as two matches."""
    by_start = sorted((sheet for sheet in sheets if not sheet["id"]), key=itemgetter("started"))
    return any(starmap(look_alike, pairwise(by_start)))


def _picker(
    ctx: Context, played: Mapping[int, Data], picked: Mapping[int, Data], page: int
) -> Html:
    ids = sorted(played)
    shown, pager = paged(ctx.text("scores.matches_shown"), len(ids), page)

    def box(match_id: int) -> Html:
        sheet = played[match_id]
        field = h(
            "input",
            type="checkbox",
            id=f"scores-pick-{match_id}",
            name=f"pick{match_id}",
            value="on",
            checked=match_id in picked,
            **on("pick", match_id=match_id),
        )
        title = h("small", match_title(ctx, sheet["started"], len(sheet["rounds"])))
        names = (h("bdi", clean_name(name)) for name in sheet["names"] if name)
        listed = h("span", names, class_="lx-scores-totals")
        return h("label", field, h("span", title, listed), class_="lx-scores-pick")

    every = (
        button(ctx.say(f"scores.league.{event}"), id=f"scores-{event}", **on(event))
        for event in ("pick_all", "pick_none")
    )
    return h(
        "details",
        h("summary", ctx.say("scores.league.picked", count=len(picked), all=len(played))),
        button_row(every),
        pager,
        (box(ids[at]) for at in shown),
        id="scores-picker",
        class_="lx-details",
    )


def _average(tally: Tally) -> str:
    return f"{tally.chips / tally.rounds:+z.1f}".replace("-", "−").replace("+0.0", "0.0")


def league_text(ctx: Context, sheets: Sequence[Data], ranked: Sequence[Tally]) -> str:
    days = sorted(sheet["started"][:10] for sheet in sheets if sheet["started"])
    span = " ~ ".join(dict.fromkeys(days[:1] + days[-1:]))
    title = " · ".join(filter(None, (ctx.text("scores.chat.league", count=len(sheets)), span)))
    lines = (
        ctx.text(
            "scores.chat.tally",
            **vars(t) | {"name": isolated(t.name), "chips": signed(t.chips)},
            average=_average(t),
        )
        for t in ranked
    )
    return "\n".join((title, *lines))


def league_csv(ctx: Context, ranked: Sequence[Tally]) -> str:
    """Without the byte-order mark, Excel would not read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(ctx.text(f"scores.league.{column}") for column in _COLUMNS)
    for t in ranked:
        average = round(t.chips / t.rounds, 2) or 0
        writer.writerow((t.place, _as_text(t.name), t.matches, t.rounds, t.won, t.chips, average))
    return f"\ufeff{text.getvalue()}"


def _as_text(name: str) -> str:
    """After a tab, a spreadsheet takes nothing for a formula, number, date or truth value."""
    is_word = name[0].isalpha() and not any(letter.isdigit() for letter in name)
    return name if is_word and name.upper() not in ("TRUE", "FALSE") else f"\t{name}"
