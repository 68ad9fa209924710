"""Running totals, and the end of a match."""

from __future__ import annotations

from ....rules.sheet import Sheet
from ....text.language import balance
from ....views.context import Context
from ....views.controls import button
from ....views.html import Html, h, join
from ....views.settlement import gain
from .chart import chart, line_sample
from .parts import Send, actions, player_names, stage_heading
from .result import transfer_list


def standings(ctx: Context, sheet: Sheet) -> Html:
    title = "scores.final" if sheet.match.is_over else "scores.standings"
    return join(h("h2", ctx.say(title)), _table(ctx, sheet))


def progress(ctx: Context, sheet: Sheet) -> Html | None:
    if not sheet.match.rounds:
        return None
    return chart(ctx, sheet.match.history, player_names(ctx, sheet))


def final(ctx: Context, sheet: Sheet, send: Send) -> Html:
    match, names = sheet.match, player_names(ctx, sheet)
    winners = [names[seat] for place, seat, _ in match.standings if place == 1]
    verdict = "scores.winner" if len(winners) == 1 else "scores.winners"
    net = [chips - match.start for chips in match.totals]
    at_once = h(
        "details",
        h("summary", ctx.say("scores.at_once")),
        h("p", ctx.say("scores.at_once_remark"), class_="lx-remark"),
        transfer_list(ctx, sheet, net),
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
            button(
                ctx.say("scores.again"),
                primary=True,
                id="scores-again",
                **send("show", screen="new"),
            ),
            button(ctx.say("scores.go_on"), id="scores-go-on", **send("go_on")),
        ),
        at_once if any(net) else None,
    )


def _table(ctx: Context, sheet: Sheet) -> Html:
    match, names = sheet.match, player_names(ctx, sheet)
    columns = ("scores.place", "settle.player", "scores.since_start", "settle.net")
    rows = (
        h(
            "tr",
            h("td", place),
            h("th", h("span", line_sample(seat), names[seat]), scope="row"),
            h("td", gain(chips - match.start)),
            h("td", h("b", balance(chips))),
        )
        for place, seat, chips in match.standings
    )
    head = h("tr", (h("th", ctx.say(column), scope="col") for column in columns))
    return join(
        h("table", h("thead", head), h("tbody", rows), class_="lx-table lx-scores-standings"),
        min(match.totals) < 0 and h("p", ctx.say("scores.below_zero"), class_="lx-remark"),
    )
