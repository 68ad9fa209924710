"""The rounds so far, and undoing changes to them."""

from __future__ import annotations

from collections.abc import Sequence

from ....text.language import balance
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.settlement import gain
from ...views.tables import Row, table
from ..score_sheet import ScoreSheet
from ..working_copy import WorkingCopy
from .names import player_names, shortened
from .parts import CHANGES, Send, paged

_HEADING_LETTERS = 14


def rounds(
    ctx: Context, sheet: ScoreSheet, page: int, working: WorkingCopy | None = None, send: Send = on
) -> Html | None:
    """One page of rounds, newest first. With its working copy, each can be opened."""
    match = sheet.match
    if not match.rounds:
        return None
    shown, pager = paged(ctx.text("scores.rounds_shown"), len(match.rounds), page)

    def opener(index: int) -> object:
        if not working:
            return index + 1
        round_id = working.round_ids[index]
        opens = button(
            [index + 1, h("span", ctx.say("scores.open_round"), class_="lx-unseen")],
            id=f"scores-round-{index + 1}",
            **send("show", screen="result", round_id=round_id),
        )
        is_unsaved = round_id in working.unsaved
        return opens, is_unsaved and h("small", ctx.say("scores.unsaved"), class_="lx-scores-mark")

    def row(index: int) -> Row:
        after = zip(match.rounds[index].net, match.history[index + 1], strict=True)
        return opener(index), *((gain(net), h("small", balance(total))) for net, total in after)

    corner = h("span", ctx.say("scores.rounds"), class_="lx-unseen")
    head = corner, *shortened(player_names(ctx, sheet), _HEADING_LETTERS)
    return join(
        h("h2", ctx.say("scores.rounds")),
        pager,
        table(head, map(row, shown), "lx-table lx-scores-history"),
    )


def undo_button(ctx: Context, event: str, kind: str, number: int, send: Send) -> Html:
    """`event` is `undo` or `redo`, and `kind` is `add`, `correct` or `remove`."""
    label = ctx.say(f"scores.{event}.{kind}", number=number)
    return button(label, id=f"scores-{event}", **send(event))


def change_report(ctx: Context, kind: str, number: int, amends: Html) -> Html:
    said = h("b", ctx.say(f"scores.did.{kind}", number=number))
    return notice(h("p", said, " ", ctx.say("scores.if_paid")), amends)


def changes(reports: Sequence[Html], buttons: Sequence[Html]) -> Html:
    return h("div", h("div", buttons, class_="lx-row"), reports, id=CHANGES, tabindex=-1)
