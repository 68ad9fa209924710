"""Entering a round: a row for each player, and one keypad that moves from row to row."""

from __future__ import annotations

from ....rules.sheet import Entry, Sheet
from ....views.context import Context
from ....views.controls import button
from ....views.html import Html, h
from .parts import Name, Send, actions, player_names, stage_heading

_ROW_LETTERS = 14


def entry_pad(
    ctx: Context, sheet: Sheet, number: int, entry: Entry, send: Send, refusal: Html | None
) -> Html:
    """For the coming round, or for correcting the round with this number."""
    match, names = sheet.match, player_names(ctx, sheet)
    correcting = number <= len(match.rounds)
    counted = match.ending == "rounds" and not match.overtime
    title = "correcting" if correcting else "round_of" if counted else "round"
    columns = (h("span", ctx.say(key)) for key in ("settle.left", "scores.twos"))
    return h(
        "section",
        h(
            "div",
            stage_heading(ctx.say(f"scores.{title}", number=number, limit=match.round_limit)),
            correcting and button(ctx.say("scores.remove"), id="scores-remove", **send("remove")),
            class_="lx-scores-title",
        ),
        h("div", columns, class_="lx-scores-captions lx-label", aria_hidden=True),
        (_seat_row(ctx, name, seat, entry, send) for seat, name in enumerate(names)),
        _keypad(ctx, names[entry.seat], match.rules.hand_size, send),
        refusal,
        actions(
            button(ctx.say("scores.settle"), primary=True, id="scores-save", **send("save")),
            button(
                ctx.say("scores.cancel" if correcting else "scores.clear"),
                id="scores-clear",
                **send("clear"),
            ),
        ),
    )


def _seat_row(ctx: Context, name: Name, seat: int, entry: Entry, send: Send) -> Html:
    left, twos = entry.left[seat], entry.twos[seat]
    shown = ctx.say("scores.won") if left == 0 else left
    unit = ctx.say("scores.seat_blank" if left is None else "scores.seat_unit") if left != 0 else ""

    def step(sign: str, direction: str, by: int) -> Html:
        label = ctx.text(f"scores.twos_{direction}", name=name, count=twos)
        event = send("twos", seat=seat, step=by)
        return button(sign, id=f"scores-{direction}-{seat}", aria_label=label, **event)

    return h(
        "div",
        button(
            [
                h("bdi", name.shortened(_ROW_LETTERS)),
                h("b", shown, class_=["lx-scores-left", left == 0 and "lx-scores-won"]),
                h("span", unit, class_="lx-unseen"),
            ],
            id=f"scores-seat-{seat}",
            aria_current=seat == entry.seat,
            class_="lx-scores-seat",
            **send("seat", seat=seat),
        ),
        step("−", "fewer", -1),
        h("b", twos, class_=["lx-scores-twos", twos > 0 and "lx-scores-held"], aria_hidden=True),
        step("+", "more", 1),
        class_="lx-scores-row",
    )


def _keypad(ctx: Context, name: Name, dealt: int, send: Send) -> Html:
    keys = (
        button(
            count or ctx.say("scores.none_left"),
            id=f"scores-key-{count}",
            **send("tiles", count=count),
        )
        for count in (*range(1, dealt + 1), 0)
    )
    return h(
        "div",
        h("p", ctx.say("scores.ask_left", name=name), id="scores-ask"),
        h("div", keys, class_="lx-scores-keys"),
        role="group",
        aria_labelledby="scores-ask",
        class_="lx-felt lx-scores-pad",
    )
