"""A settled round: who pays whom, and why."""

from __future__ import annotations

from collections.abc import Sequence

from ....rules.transfers import NETTED, PAIRS, HandOver, Transfer, for_round, involves_debt
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join
from ...views.links import rule_link
from ...views.settlement import payment_list, settlement_table
from ..score_sheet import ScoreSheet
from ..working_copy import WorkingCopy
from .names import Name, player_names
from .parts import Send, actions, stage_heading


def round_result(
    ctx: Context, working: WorkingCopy, round_id: int, send: Send, amends: Html | None
) -> Html:
    sheet, number = working.sheet, working.number(round_id)
    match, names = sheet.match, player_names(ctx, sheet)
    settled = match.rounds[number - 1]
    onward = ctx.say(
        "scores.final" if match.is_over else "scores.next", number=len(match.rounds) + 1
    )
    return h(
        "section",
        stage_heading(ctx.say("scores.round_won", number=number, name=names[settled.winner])),
        round_id in working.unsaved and notice(ctx.say("scores.unsaved_remark"), tone="warning"),
        amends,
        hand_over(ctx, for_round(match, number, sheet.paying), names),
        _method(ctx, sheet, number, send),
        actions(
            button(onward, primary=True, id="scores-next", **send("show", screen="sheet")),
            button(
                ctx.say("scores.correct"),
                id="scores-correct",
                **send("show", screen="correct", round_id=round_id),
            ),
        ),
        settlement_table(ctx, settled, names),
        payment_list(ctx, settled, names, shown=False),
        rule_link(ctx, "payments"),
    )


def _method(ctx: Context, sheet: ScoreSheet, number: int, send: Send) -> Html | None:
    """How the amounts come about, and the other way of paying."""
    if involves_debt(sheet.match, number):
        return h("p", ctx.say("scores.paid.with_debts"), class_="lx-remark")
    if len(sheet.match.rounds[number - 1].payments) == 1:
        return None
    other = PAIRS if sheet.paying == NETTED else NETTED
    switch = button(
        ctx.say(f"scores.paying.{other}"), id="scores-pay-by", **send("pay_by", paying=other)
    )
    said = h("span", ctx.say(f"scores.paid.{sheet.paying}"), class_="lx-remark")
    return h("div", said, switch, class_="lx-scores-method")


def hand_over(ctx: Context, moves: HandOver, names: Sequence[Name]) -> Html:
    transfers = [
        h(
            "li",
            h("span", ctx.text("scores.hands", **_parties(move, names)), class_="lx-unseen"),
            h(
                "span",
                (names[move.payer], " → ", names[move.payee]),
                class_="lx-scores-who",
                aria_hidden=True,
            ),
            h("b", move.amount, class_="lx-scores-amount", aria_hidden=True),
        )
        for move in moves.transfers
    ]
    debts = [
        h("p", ctx.say("scores.owes", **_parties(debt, names)), class_="lx-scores-debt")
        for debt in moves.debts
    ]
    return join(
        h("ul", transfers, class_="lx-scores-transfers")
        if transfers
        else h("p", ctx.say("scores.nothing_moves")),
        notice(debts, tone="warning") if debts else None,
    )


def spoken_result(ctx: Context, sheet: ScoreSheet, number: int) -> str:
    names, moves = player_names(ctx, sheet), for_round(sheet.match, number, sheet.paying)
    return ctx.space.join(
        ctx.text(key, **_parties(move, names))
        for key, listed in (("scores.hands", moves.transfers), ("scores.owes", moves.debts))
        for move in listed
    )


def _parties(move: Transfer, names: Sequence[Name]) -> dict[str, object]:
    return {"payer": names[move.payer], "payee": names[move.payee], "amount": move.amount}
