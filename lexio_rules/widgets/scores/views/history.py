"""The rounds so far, and undoing changes to them."""

from __future__ import annotations

from collections.abc import Sequence

from ....rules.sheet import Sheet
from ....text.language import balance
from ....views.context import Context
from ....views.controls import button, notice
from ....views.html import Html, h, join, on
from ....views.settlement import gain
from .parts import CHANGES, Send, paged, player_names
from .result import transfer_list

_HEADING_LETTERS = 14


def rounds(
    ctx: Context, sheet: Sheet, page: int, round_ids: Sequence[int] = (), send: Send = on
) -> Html | None:
    """One page of rounds, newest first. With `round_ids`, each can be opened."""
    match = sheet.match
    if not match.rounds:
        return None
    shown, pager = paged(ctx.text("scores.rounds_shown"), len(match.rounds), page)

    def opener(index: int) -> Html:
        return button(
            [index + 1, h("span", ctx.say("scores.open_round"), class_="lx-unseen")],
            id=f"scores-round-{index + 1}",
            **send("show", screen="result", round_id=round_ids[index]),
        )

    def row(index: int) -> Html:
        cells = (
            h("td", gain(net), h("small", balance(total)))
            for net, total in zip(match.rounds[index].net, match.history[index + 1], strict=True)
        )
        return h("tr", h("th", opener(index) if round_ids else index + 1, scope="row"), cells)

    head = h(
        "tr",
        h("th", h("span", ctx.say("scores.rounds"), class_="lx-unseen"), scope="col"),
        (
            h("th", h("bdi", name.shortened(_HEADING_LETTERS)), scope="col")
            for name in player_names(ctx, sheet)
        ),
    )
    return join(
        h("h2", ctx.say("scores.rounds")),
        h("p", ctx.say("scores.rounds_remark"), class_="lx-remark") if round_ids else None,
        pager,
        h(
            "table",
            h("thead", head),
            h("tbody", map(row, shown)),
            class_="lx-table lx-scores-history",
        ),
    )


def undo_button(ctx: Context, event: str, kind: str, number: int, send: Send) -> Html:
    """`event` is `undo` or `redo`, and `kind` is `add`, `correct` or `remove`."""
    label = ctx.say(f"scores.{event}.{kind}", number=number)
    return button(label, id=f"scores-{event}", **send(event))


def change_report(
    ctx: Context, sheet: Sheet, kind: str, number: int, difference: Sequence[int]
) -> Html:
    said = h("p", h("b", ctx.say(f"scores.did.{kind}", number=number)))
    amends = [h("p", ctx.say("scores.if_paid")), transfer_list(ctx, sheet, difference)]
    return notice(said, kind != "add" and any(difference) and amends)


def changes(report: Html | None, buttons: Sequence[Html]) -> Html:
    return h("div", h("div", buttons, class_="lx-row"), report, id=CHANGES, tabindex=-1)
