"""Around a match: its menu, and the list of all matches."""

from __future__ import annotations

from collections.abc import Mapping

from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h, join, on
from ..kept_match import KeptMatch
from ..saved import SavedScores
from ..score_sheet import DELETED_KEPT, MOST_ROUNDS, ScoreSheet
from .parts import CHANGES, Send, button_row, match_title, paged, stage_heading, terms, totals
from .versions import dispute_notice


def match_menu(ctx: Context, sheet: ScoreSheet, send: Send) -> Html:
    def action(event: str) -> Html:
        return button(ctx.say(f"scores.{event}"), id=f"scores-{event}", **send(event))

    def opener(screen: str, label: str) -> Html:
        return button(ctx.say(label), id=f"scores-{screen}", **send("show", screen=screen))

    can_end = bool(sheet.match.rounds) and not sheet.match.is_over
    return join(
        h("p", terms(ctx, sheet), class_="lx-remark"),
        button_row(map(action, ("copy_link", "copy_text", "save_file"))),
        button_row(
            can_end and action("end"),
            opener("settings", "scores.settings"),
            opener("new", "scores.new_match"),
            opener("matches", "scores.matches"),
        ),
    )


def elsewhere(ctx: Context, has_matches: bool) -> Html:
    """The ways out of the new-match form."""
    listed = button(ctx.say("scores.matches"), id="scores-matches", **on("show", screen="matches"))
    return h("div", has_matches and listed, _file_field(ctx), class_="lx-row lx-scores-elsewhere")


def match_list(ctx: Context, saved: SavedScores, current: int, page: int) -> Html:
    ids = sorted(saved.matches)
    shown, pager = paged(ctx.text("scores.matches_shown"), len(ids), page)

    def card(match_id: int) -> Html:
        label = "scores.back" if match_id == current else "scores.reopen"
        buttons = (
            _card_button(ctx, label, "show", match_id, screen="sheet"),
            _card_button(ctx, "scores.delete", "delete", match_id),
        )
        return _match_card(ctx, saved.matches[match_id], match_id, buttons)

    new, league = (on("show", screen=screen) for screen in ("new", "league"))
    return h(
        "section",
        stage_heading(ctx.say("scores.matches")),
        button_row(
            button(ctx.say("scores.new_match"), primary=True, id="scores-new", **new),
            bool(ids) and button(ctx.say("scores.league"), id="scores-league", **league),
            _file_field(ctx),
            bool(ids) and button(ctx.say("scores.save_all"), id="scores-all", **on("save_all")),
        ),
        dispute_notice(ctx, saved.disputed, "scores.versions.some"),
        pager,
        (card(ids[at]) for at in shown),
        h("p", ctx.say("scores.kept_here", most=MOST_ROUNDS), class_="lx-remark"),
        _deleted(ctx, saved.deleted) if saved.deleted else None,
        class_="lx-scores-list",
    )


def _match_card(ctx: Context, match: KeptMatch, match_id: int, buttons: object) -> Html:
    sheet, title = match.own.opened.sheet, f"scores-title-{match_id}"
    state = ctx.say("scores.finished" if sheet.match.is_over else "scores.unfinished")
    return h(
        "div",
        h(
            "p",
            match_title(ctx, sheet.started, len(sheet.match.rounds)),
            " · ",
            state,
            match.is_disputed
            and (" · ", ctx.say("scores.versions.count", count=len(match.versions))),
            id=title,
            class_="lx-label",
        ),
        totals(ctx, sheet),
        h("div", buttons, class_="lx-row lx-scores-apart"),
        class_="lx-card",
    )


def _card_button(ctx: Context, label: str, event: str, match_id: int, **arguments: str) -> Html:
    return button(
        ctx.say(label),
        id=f"scores-{event}-{match_id}",
        aria_describedby=f"scores-title-{match_id}",
        **on(event, match_id=match_id, **arguments),
    )


def _deleted(ctx: Context, deleted: Mapping[int, KeptMatch]) -> Html:
    cards = (
        _match_card(ctx, match, key, _card_button(ctx, "scores.restore", "restore", key))
        for key, match in reversed(list(deleted.items()))
    )
    return join(
        h("h2", ctx.say("scores.deleted"), id=CHANGES, tabindex=-1),
        h("p", ctx.say("scores.deleted_remark", count=DELETED_KEPT), class_="lx-remark"),
        cards,
    )


def _file_field(ctx: Context) -> Html:
    field = h("input", type="file", id="scores-file", class_="lx-unseen", **on("open_file"))
    return h("label", ctx.say("scores.open_file"), field, class_="lx-button lx-scores-file")
