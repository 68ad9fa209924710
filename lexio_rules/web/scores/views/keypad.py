"""Entering a round: a row for each player, and one keypad that moves from row to row."""

from __future__ import annotations

from ....rules.turns import leader_before_deal
from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h
from ..round_draft import RoundDraft
from ..working_copy import WorkingCopy
from .names import Name, player_names, shortened
from .parts import Send, actions, stage_heading

_ROW_LETTERS = 14


def draft_pad(
    ctx: Context, working: WorkingCopy, round_id: int, send: Send, refusal: Html | None
) -> Html:
    """For the coming round, or for correcting one that is on the sheet."""
    match, draft = working.sheet.match, working.draft(round_id)
    names = shortened(player_names(ctx, working.sheet), _ROW_LETTERS)
    correcting = round_id in working.round_ids
    counted = match.ending == "rounds" and not match.overtime
    title = "correcting" if correcting else "round_of" if counted else "round"
    heading = ctx.say(f"scores.{title}", number=working.number(round_id), limit=match.round_limit)
    mark = round_id in working.unsaved and h(
        "b", ctx.say("scores.unsaved"), class_="lx-label lx-scores-mark"
    )
    last_winner = match.rounds[-1].winner if match.rounds and not correcting else None
    leader = leader_before_deal(match.rules, last_winner)
    lead = leader is not None and h(
        "span", ctx.say("scores.leads", name=names[leader]), class_="lx-label lx-scores-lead"
    )
    captions = (h("span", ctx.say(key), aria_hidden=True) for key in ("settle.left", "scores.twos"))
    return h(
        "section",
        h("div", stage_heading(heading), mark or lead, class_="lx-scores-head"),
        h("div", captions, class_="lx-scores-captions lx-label"),
        (_seat_row(ctx, name, seat, draft, send) for seat, name in enumerate(names)),
        _keypad(ctx, names[draft.seat], match.rules.hand_size, send),
        refusal,
        actions(
            button(ctx.say("scores.settle"), primary=True, id="scores-save", **send("save")),
            button(
                ctx.say("scores.cancel" if correcting else "scores.clear"),
                id="scores-clear",
                **send("clear"),
            ),
            correcting and button(ctx.say("scores.remove"), id="scores-remove", **send("remove")),
        ),
    )


def _seat_row(ctx: Context, name: Name, seat: int, draft: RoundDraft, send: Send) -> Html:
    left, twos = draft.left[seat], draft.twos[seat]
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
                name,
                h("b", shown, class_=["lx-scores-left", left == 0 and "lx-scores-won"]),
                h("span", unit, class_="lx-unseen"),
            ],
            id=f"scores-seat-{seat}",
            aria_current=seat == draft.seat,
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
            [count, count == 0 and h("small", ctx.say("scores.won"))],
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
