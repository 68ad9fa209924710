"""A settled round: who hands which chips to whom, and why."""

from __future__ import annotations

from collections.abc import Sequence

from ....rules.chips import Chips
from ....rules.settlement import Settlement
from ....rules.sheet import Sheet
from ....rules.transfers import HandOver, Transfer, fewest_transfers, hand_overs
from ....views.context import Context
from ....views.controls import button
from ....views.html import Html, h
from ....views.links import rule_link
from ....views.settlement import payment_list, settlement_table
from .parts import Name, Send, actions, player_names, stage_heading

_MOST_DRAWN = 4


def round_result(
    ctx: Context,
    sheet: Sheet,
    number: int,
    round_id: int,
    send: Send,
    difference: Sequence[int],
) -> Html:
    """`difference` is what a correction just made has done to everyone's chips, or empty."""
    match, names = sheet.match, player_names(ctx, sheet)
    settled = match.rounds[number - 1]
    onward = ctx.say(
        "scores.final" if match.is_over else "scores.next", number=len(match.rounds) + 1
    )
    return h(
        "section",
        stage_heading(ctx.say("scores.round_won", number=number, name=names[settled.winner])),
        any(difference) and _amends(ctx, sheet, number, difference),
        transfer_list(ctx, sheet, settled.net),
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


def _amends(ctx: Context, sheet: Sheet, number: int, difference: Sequence[int]) -> Html:
    """Folded for the latest round, which is usually corrected before any chip has moved."""
    return h(
        "details",
        h("summary", ctx.say("scores.if_paid")),
        transfer_list(ctx, sheet, difference),
        h("p", ctx.say("scores.if_unpaid"), class_="lx-remark"),
        id=f"scores-amends-{number}",
        class_="lx-details lx-notice lx-info lx-scores-amends",
        open=number < len(sheet.match.rounds),
    )


def transfer_list(ctx: Context, sheet: Sheet, net: Sequence[int]) -> Html:
    names = player_names(ctx, sheet)
    moves = hand_overs(fewest_transfers(net), sheet.chips)
    return h("ul", (_hand_over(ctx, move, names) for move in moves), class_="lx-scores-transfers")


def spoken_result(ctx: Context, sheet: Sheet, settled: Settlement) -> str:
    names = player_names(ctx, sheet)
    return " ".join(_spoken(ctx, transfer, names) for transfer in fewest_transfers(settled.net))


def _spoken(ctx: Context, transfer: Transfer, names: Sequence[Name]) -> str:
    payer, payee, amount = transfer
    return ctx.text("scores.hands", payer=names[payer], payee=names[payee], amount=amount)


def _hand_over(ctx: Context, move: HandOver, names: Sequence[Name]) -> Html:
    payer, payee, amount = move.transfer
    change = h(
        "span",
        h("span", ctx.say("scores.change"), class_="lx-label"),
        (_stack(ctx, stack) for stack in move.change),
        class_="lx-scores-change",
    )
    return h(
        "li",
        h("span", _spoken(ctx, move.transfer, names), class_="lx-unseen"),
        h("span", names[payer], " → ", names[payee], class_="lx-scores-who", aria_hidden=True),
        h("b", amount, class_="lx-scores-amount", aria_hidden=True),
        h(
            "span",
            (_stack(ctx, stack) for stack in move.given),
            change if move.change else None,
            class_="lx-scores-chips",
        ),
    )


def _stack(ctx: Context, stack: Chips) -> Html:
    """A few chips are drawn one by one, as they will lie on the table."""
    chip = h("span", stack.value, class_=f"lx-scores-chip lx-scores-{stack.colour}")
    colour = ctx.text(f"name.chip.{stack.colour}")
    return h(
        "span",
        [chip] * stack.pieces if stack.pieces <= _MOST_DRAWN else [chip, f"×{stack.pieces}"],
        class_="lx-scores-stack",
        role="img",
        aria_label=ctx.text("scores.stack", colour=colour, value=stack.value, count=stack.pieces),
    )
