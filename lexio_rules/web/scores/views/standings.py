"""Running totals, and the end of a match."""

from __future__ import annotations

from ....rules.transfers import for_match
from ....text.language import balance
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join
from ...views.settlement import gain
from ...views.tables import table
from ..score_sheet import ScoreSheet
from .chart import chart, line_sample
from .names import player_names
from .parts import Send, actions, stage_heading
from .result import hand_over


def standings(ctx: Context, sheet: ScoreSheet) -> Html:
    title = "scores.final" if sheet.match.is_over else "scores.standings"
    return join(h("h2", ctx.say(title)), _table(ctx, sheet))


def progress(ctx: Context, sheet: ScoreSheet) -> Html | None:
    if len(sheet.match.rounds) < 2:
        return None
    return chart(ctx, sheet.match.history, player_names(ctx, sheet))


def changed_totals(ctx: Context, before: ScoreSheet, after: ScoreSheet) -> Html | None:
    """What a change of terms would do to everyone's chips, and to the match's end."""
    old, new = before.match, after.match
    seats = zip(player_names(ctx, after), old.totals, new.totals, strict=True)
    each = (
        h("span", name, f" {balance(was)} → ", h("b", balance(now))) for name, was, now in seats
    )
    said = [
        old.totals != new.totals
        and join(h("p", ctx.say("scores.changes_totals")), h("p", each, class_="lx-scores-totals")),
        old.is_over != new.is_over
        and h("p", ctx.say("scores.changes_to_over" if new.is_over else "scores.changes_to_open")),
    ]
    return notice(said, tone="warning", id="scores-effect") if any(said) else None


def final(ctx: Context, sheet: ScoreSheet, send: Send) -> Html:
    match, names = sheet.match, player_names(ctx, sheet)
    winners = [names[seat] for place, seat, _ in match.standings if place == 1]
    verdict = "scores.winner" if len(winners) == 1 else "scores.winners"
    whole_match = for_match(match)
    at_once = h(
        "details",
        h("summary", ctx.say("scores.at_once")),
        h("p", ctx.say("scores.at_once_remark"), class_="lx-remark"),
        hand_over(ctx, whole_match, names),
        class_="lx-details",
    )
    return h(
        "section",
        stage_heading(ctx.say("scores.final")),
        h(
            "div",
            h("p", ctx.say(verdict, name=winners[0], names=winners), class_="lx-scores-winner"),
            h("p", ctx.say(f"scores.ended.{match.ended_by}", count=len(match.rounds))),
            class_="lx-felt lx-scores-final",
        ),
        _table(ctx, sheet),
        actions(
            button(ctx.say("scores.again"), primary=True, id="scores-again", **send("again")),
            button(ctx.say("scores.go_on"), id="scores-go-on", **send("go_on")),
        ),
        at_once if whole_match.transfers else None,
    )


def _table(ctx: Context, sheet: ScoreSheet) -> Html:
    match, names = sheet.match, player_names(ctx, sheet)
    columns = ("scores.place", "settle.player", "scores.since_start", "settle.net")
    rows = (
        (
            place,
            h("span", line_sample(seat), names[seat]),
            gain(chips - match.start),
            h("b", balance(chips)),
        )
        for place, seat, chips in match.standings
    )
    return join(
        table(map(ctx.say, columns), rows, "lx-table lx-scores-standings", named_by=1),
        min(match.totals) < 0 and h("p", ctx.say("scores.below_zero"), class_="lx-remark"),
    )
