"""Which views make up each screen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ...rules.errors import LexioError
from ...rules.sheet import Sheet
from ...views.context import Context
from ...views.controls import notice
from ...views.html import Html, h, join, on
from ..frame import PROBLEM_ID
from .ledger import Change, Ledger
from .library import Library, Place
from .views import entry, history, matches, result, settings, standings
from .views.parts import Send, describe, player_names


def offer(ctx: Context, library: Library, sheet: Sheet, sheets: int, page: int) -> Html:
    question = matches.offer(ctx, sheet, sheets, has_matches=bool(library.ledgers))
    return _columns(
        join(question, standings.standings(ctx, sheet)),
        join(standings.progress(ctx, sheet), history.rounds(ctx, sheet, page)),
    )


def match_list(ctx: Context, library: Library, place: Place, page: int) -> Html:
    return matches.match_list(ctx, library.ledgers, place.match_id, page, library.deleted)


def settings_form(
    ctx: Context, library: Library, place: Place, fields: Mapping[str, str], refusal: Html | None
) -> Html:
    if place.screen == "settings":
        players = len(library.ledger(place.match_id).sheet.names)
        return settings.change_form(ctx, fields, players, partial(on, when=place.match_id), refusal)
    form = settings.new_match_form(ctx, fields, on, refusal, can_cancel=bool(library.ledgers))
    return join(form, matches.elsewhere(ctx, bool(library.ledgers or library.deleted)))


def match(
    ctx: Context,
    ledger: Ledger,
    place: Place,
    page: int,
    changed: Change | None,
    refusal: Html | None,
) -> Html:
    sheet, send = ledger.sheet, partial(on, when=place.match_id)
    is_final = place.screen == "sheet" and sheet.match.is_over
    if is_final:
        stage = join(refusal, standings.final(ctx, sheet, send))
    elif place.screen == "result":
        stage = join(refusal, _result(ctx, ledger, place.round_id, send))
    else:
        stage = _entry(ctx, ledger, place, refusal)
    record = join(
        None if is_final else standings.standings(ctx, sheet),
        standings.progress(ctx, sheet),
        history.rounds(ctx, sheet, page, ledger.round_ids, send),
        _changes(ctx, ledger, changed, partial(on, when=f"{place.match_id}:{ledger.revision}")),
        matches.match_menu(ctx, sheet, send),
    )
    return _columns(stage, record)


def _columns(first: Html, second: Html) -> Html:
    return h("div", h("div", first), h("div", second), class_="lx-scores-columns")


def _entry(ctx: Context, ledger: Ledger, place: Place, refusal: Html | None) -> Html:
    round_id = place.round_id or ledger.next_id
    entered = ledger.entry(round_id)
    try:
        if entered.is_complete:
            entered.settled(ledger.sheet.match.rules.doubling)
    except LexioError as error:
        said = ctx.phrase(describe(error, player_names(ctx, ledger.sheet)))
        refusal = notice(said, tone="bad", id=PROBLEM_ID, role="alert")
    send = partial(on, when=f"{place.match_id}:{place.screen}:{round_id}")
    return entry.entry_pad(ctx, ledger.sheet, ledger.number(round_id), entered, send, refusal)


def _result(ctx: Context, ledger: Ledger, round_id: int, send: Send) -> Html:
    corrections = (c for c in ledger.done[-1:] if (c.round_id, c.kind) == (round_id, "correct"))
    difference = next(map(ledger.difference, corrections), [])
    number = ledger.number(round_id)
    return result.round_result(ctx, ledger.sheet, number, round_id, send, difference)


def _changes(ctx: Context, ledger: Ledger, change: Change | None, send: Send) -> Html:
    buttons = [
        history.undo_button(ctx, event, stack[-1].kind, ledger.number(stack[-1].round_id), send)
        for event, stack in (("undo", ledger.done), ("redo", ledger.undone))
        if stack
    ]
    report = change and history.change_report(
        ctx, ledger.sheet, change.kind, ledger.number(change.round_id), ledger.difference(change)
    )
    return history.changes(report, buttons)
