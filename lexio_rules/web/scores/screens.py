"""Which views make up each screen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ...rules.errors import LexioError
from ..frame.widget import PROBLEM_ID
from ..views.context import Context
from ..views.controls import notice
from ..views.html import Html, h, join, on
from .form import changed_sheet
from .kept_match import KeptMatch
from .merging import merge, take_in
from .offer import Offer
from .saved import Place, SavedScores
from .score_sheet import ScoreSheet
from .views import amends, history, keypad, matches, result, settings, standings
from .views.names import player_names
from .views.offer import one_match, several_matches
from .views.parts import Send, describe, house_rules
from .views.versions import dispute_notice
from .working_copy import Change, WorkingCopy


def offer(ctx: Context, saved: SavedScores, offered: Offer, page: int) -> Html:
    scores, rest = offered
    if len(scores.matches) != 1 or scores.disputed or scores.deleted:
        return several_matches(ctx, len(scores.matches), merge(saved, scores), rest)
    _, (arrival,) = take_in(saved, scores)
    sheet = arrival.match.own.opened.sheet
    return _columns(
        join(one_match(ctx, saved, arrival, rest), standings.standings(ctx, sheet)),
        join(standings.progress(ctx, sheet), history.rounds(ctx, sheet, page)),
    )


def settings_form(
    ctx: Context, saved: SavedScores, place: Place, fields: Mapping[str, str], refusal: Html | None
) -> Html:
    if place.screen == "settings":
        effect = _new_totals(ctx, saved.working(place.match_id).sheet, fields)
        return settings.change_form(ctx, fields, partial(on, when=place.match_id), refusal, effect)
    form = settings.new_match_form(ctx, fields, on, refusal, can_cancel=bool(saved.matches))
    return join(form, matches.elsewhere(ctx, bool(saved.matches or saved.deleted)))


def _new_totals(ctx: Context, sheet: ScoreSheet, fields: Mapping[str, str]) -> Html | None:
    try:
        return standings.changed_totals(ctx, sheet, changed_sheet(sheet, fields))
    except LexioError:
        # Saving says why.
        return None


def match(
    ctx: Context,
    kept: KeptMatch,
    place: Place,
    page: int,
    changed: Change | None,
    refusal: Html | None,
) -> Html:
    working, send = kept.own.opened, partial(on, when=place.match_id)
    sheet = working.sheet
    is_final = place.screen == "sheet" and sheet.match.is_over
    if is_final:
        stage = join(refusal, standings.final(ctx, sheet, send))
    elif place.screen == "result":
        to_put_right = amends.folded_amends(ctx, working, place.round_id, send)
        stage = join(refusal, result.round_result(ctx, working, place.round_id, send, to_put_right))
    else:
        stage = _draft(ctx, working, place, refusal)
    record = join(
        None if is_final else standings.standings(ctx, sheet),
        standings.progress(ctx, sheet),
        history.rounds(ctx, sheet, page, working, send),
        _changes(ctx, working, changed, partial(on, when=f"{place.match_id}:{working.revision}")),
        matches.match_menu(ctx, sheet, send),
    )
    dispute = dispute_notice(ctx, [place.match_id] * kept.is_disputed, "scores.versions.this")
    return _columns(join(dispute, stage, house_rules(ctx, sheet.match.rules)), record)


def _columns(first: Html, second: Html) -> Html:
    return h("div", h("div", first), h("div", second), class_="lx-scores-columns")


def _draft(ctx: Context, working: WorkingCopy, place: Place, refusal: Html | None) -> Html:
    round_id = place.round_id or working.next_id
    entered = working.draft(round_id)
    try:
        if entered.is_complete:
            entered.settled(working.sheet.match.rules)
    except LexioError as error:
        said = ctx.phrase(describe(error, player_names(ctx, working.sheet)))
        refusal = notice(said, tone="bad", id=PROBLEM_ID, role="alert")
    send = partial(on, when=f"{place.match_id}:{place.screen}:{round_id}")
    return keypad.draft_pad(ctx, working, round_id, send, refusal)


def _changes(ctx: Context, working: WorkingCopy, change: Change | None, send: Send) -> Html:
    buttons = [
        history.undo_button(ctx, event, stack[-1].kind, working.number(stack[-1].round_id), send)
        for event, stack in (("undo", working.done), ("redo", working.undone))
        if stack
    ]
    # Chips may still be due for a removed round, which has no other place on the sheet.
    kinds = dict.fromkeys(working.paid_and_removed, "remove")
    kinds |= {change.round_id: change.kind} if change else {}
    reports = [
        history.change_report(
            ctx, kind, working.number(key), amends.amends(ctx, working, key, send)
        )
        for key, kind in kinds.items()
    ]
    return history.changes(reports, buttons)
