"""Asking before the matches of a link or a file are kept."""

from __future__ import annotations

from ...frame.stored import Merged
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.merging import preview
from ..merging import Arrival
from ..saved import SavedScores
from ..score_sheet import MOST_MATCHES
from .parts import actions, button_row, house_rules, match_title, stage_heading, terms
from .versions import version_cards

# By what taking it in would do: each answer's label, which is its id too, and its event.
_ANSWERS = {
    "added": {"accept": "accept"},
    "updated": {"replace_own": "accept"},
    "second": {"keep_both": "accept", "replace_own": "replace_own"},
    "same": {"open_own": "accept"},
    "earlier": {"open_own": "accept", "keep_both": "keep_both"},
    "no_room": {},
}


def one_match(ctx: Context, saved: SavedScores, arrival: Arrival, rest: str | None) -> Html:
    copy, effect = arrival.match.own, arrival.effect
    sheet = copy.opened.sheet
    question = effect if effect != "added" else "beside" if saved.matches else "first"
    answers = [_answer(ctx, *one, at == 0) for at, one in enumerate(_ANSWERS[effect].items())]
    differences = effect in ("updated", "second", "earlier") and version_cards(
        ctx, (*saved.matches[arrival.match_id].versions, copy), last="scores.versions.shared"
    )
    title = match_title(ctx, sheet.started, len(sheet.match.rounds))
    return h(
        "section",
        stage_heading(ctx.say("scores.offer")),
        h("p", title, h("br"), terms(ctx, sheet), class_="lx-remark"),
        house_rules(ctx, sheet.match.rules),
        notice(
            ctx.say(f"scores.offer.{question}", most=MOST_MATCHES),
            tone="warning" if effect in ("second", "no_room") else "info",
        ),
        differences,
        actions(answers[:1], _answer(ctx, "decline", "decline")),
        button_row(answers[1:]) if answers[1:] else None,
        _rest(ctx, rest),
    )


def several_matches(
    ctx: Context, count: int, merged: Merged[SavedScores], rest: str | None
) -> Html:
    """Or a file without any."""
    held = ctx.say("scores.offer.several" if count else "scores.offer.none", count=count)
    return h(
        "section",
        stage_heading(ctx.say("scores.offer.file")),
        h("p", held),
        count > 0 and preview(ctx, merged.changes, merged.left_out, merged.remarks),
        actions(
            bool(count and merged.changes) and _answer(ctx, "accept", "accept", primary=True),
            _answer(ctx, "decline", "decline"),
        ),
        _rest(ctx, rest),
    )


def _answer(ctx: Context, label: str, event: str, primary: bool = False) -> Html:
    sent = on(event, when=label)
    return button(ctx.say(f"scores.{label}"), primary=primary, id=f"scores-{label}", **sent)


def _rest(ctx: Context, page: str | None) -> Html | None:
    if page is None:
        return None
    link = h(
        "a",
        ctx.say("scores.offer.to_backup"),
        href=ctx.url(page),
        class_="lx-button",
        id="scores-backup",
    )
    return join(h("p", ctx.say("scores.offer.rest"), class_="lx-remark"), button_row(link))
