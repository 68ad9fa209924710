"""Asking before a sheet from a link or file is kept."""

from __future__ import annotations

from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, on
from ..library import Library
from ..score_sheet import Sheet
from ..stages import Known
from .parts import actions, button_row, match_title, stage_heading, terms

_ANSWERS = {
    "same": ("open_own",),
    "earlier": ("open_own", "keep_both"),
    "later": ("replace_own", "keep_both"),
    "different": ("open_own", "replace_own", "keep_both"),
}


def offer(ctx: Context, library: Library, sheet: Sheet, sheets: int, known: Known | None) -> Html:
    """`sheet` is the last of so many `sheets`; if it is alone, `known` is its copy here."""
    played = len(sheet.match.rounds)
    if known:
        own = len(library.ledger(known.match_id).round_ids)
        question = ctx.say(f"scores.offer.{known.stage}", own=own, shared=played)
    elif sheets > 1:
        question = ctx.say("scores.offer.several", count=sheets)
    else:
        question = ctx.say("scores.offer.beside" if library.ledgers else "scores.offer.first")

    def answer(event: str, primary: bool = False) -> Html:
        sent = on(event, match_id=known.match_id) if known and "own" in event else on(event)
        return button(ctx.say(f"scores.{event}"), primary=primary, id=f"scores-{event}", **sent)

    first, *others = _ANSWERS[known.stage] if known else ("accept",)
    title = match_title(ctx, sheet.started, played)
    return h(
        "section",
        stage_heading(ctx.say("scores.offer")),
        h("p", title, h("br"), terms(ctx, sheet), class_="lx-remark"),
        notice(question, tone="warning" if others else "info"),
        actions(answer(first, primary=True), answer("decline")),
        button_row(map(answer, others)) if others else None,
    )
