"""Which views make up each screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from ...rules.errors import LexioError
from ..frame.stored import Data
from ..frame.widget import PROBLEM_ID
from ..views.context import Context
from ..views.controls import notice
from ..views.html import Html, h, join, on
from .ledger import Change, Ledger
from .library import Library, Place
from .sheet_data import read_sheet
from .stages import recognise
from .views import amends, entry, history, matches, result, settings, standings
from .views.names import player_names
from .views.offer import offer as question
from .views.parts import Send, describe


def offer(ctx: Context, library: Library, offered: Sequence[Data], page: int) -> Html:
    sheet = read_sheet(offered[-1])
    known = recognise(offered[0], library.sheets) if len(offered) == 1 else None
    return _columns(
        join(question(ctx, library, sheet, len(offered), known), standings.standings(ctx, sheet)),
        join(standings.progress(ctx, sheet), history.rounds(ctx, sheet, page)),
    )


def match_list(ctx: Context, library: Library, place: Place, page: int) -> Html:
    return matches.match_list(ctx, library.ledgers, place.match_id, page, library.deleted)


def settings_form(
    ctx: Context, library: Library, place: Place, fields: Mapping[str, str], refusal: Html | None
) -> Html:
    if place.screen == "settings":
        return settings.change_form(ctx, fields, partial(on, when=place.match_id), refusal)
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
        to_put_right = amends.folded_amends(ctx, ledger, place.round_id, send)
        stage = join(refusal, result.round_result(ctx, ledger, place.round_id, send, to_put_right))
    else:
        stage = _entry(ctx, ledger, place, refusal)
    record = join(
        None if is_final else standings.standings(ctx, sheet),
        standings.progress(ctx, sheet),
        history.rounds(ctx, sheet, page, ledger, send),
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
            entered.settled(ledger.sheet.match.rules)
    except LexioError as error:
        said = ctx.phrase(describe(error, player_names(ctx, ledger.sheet)))
        refusal = notice(said, tone="bad", id=PROBLEM_ID, role="alert")
    send = partial(on, when=f"{place.match_id}:{place.screen}:{round_id}")
    return entry.entry_pad(ctx, ledger, round_id, send, refusal)


def _changes(ctx: Context, ledger: Ledger, change: Change | None, send: Send) -> Html:
    buttons = [
        history.undo_button(ctx, event, stack[-1].kind, ledger.number(stack[-1].round_id), send)
        for event, stack in (("undo", ledger.done), ("redo", ledger.undone))
        if stack
    ]
    report = change and history.change_report(
        ctx,
        change.kind,
        ledger.number(change.round_id),
        amends.amends(ctx, ledger, change.round_id, send),
    )
    return history.changes(report, buttons)
