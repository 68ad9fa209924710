"""Which views make up each screen."""

from __future__ import annotations

from functools import partial

from ...rules.errors import LexioError
from ...views.html import Html, h, join, on
from .ledger import Ledger
from .library import NEW_MATCH
from .sharing import from_fragment
from .views import entry, history, matches, result, settings, standings
from .views.parts import Send, player_names, problem_notice
from .visit import Visit


def screen(visit: Visit) -> Html:
    return join(problem_notice(visit.ctx, visit.problem), _body(visit))


def _body(visit: Visit) -> Html:
    ctx, library, (name, match_id, _) = visit.ctx, visit.library, visit.place
    send = partial(on, match=match_id)
    if visit.offer:
        sheet = from_fragment(visit.offer[-1])
        question = matches.offer(ctx, sheet, len(visit.offer), has_matches=bool(library.ledgers))
        return _columns(
            join(question, standings.standings(ctx, sheet)),
            join(standings.progress(ctx, sheet), history.rounds(ctx, sheet, visit.page)),
        )
    if name == "matches":
        sheets = {key: ledger.sheet for key, ledger in library.ledgers.items()}
        deleted = {key: ledger.sheet for key, ledger in library.deleted.items()}
        return matches.match_list(ctx, sheets, match_id, visit.page, deleted)
    refusal = problem_notice(ctx, visit.refusal)
    if name == "new":
        form = settings.new_match_form(
            ctx,
            visit.form(NEW_MATCH),
            partial(on, match=NEW_MATCH),
            refusal,
            library.next_id,
            can_cancel=bool(library.ledgers),
        )
        return join(form, matches.elsewhere(ctx, bool(library.ledgers or library.deleted)))
    ledger = library.ledgers[match_id]
    if name == "settings":
        players = len(ledger.sheet.names)
        return settings.change_form(ctx, visit.form(match_id), players, send, refusal)
    return _match(visit, ledger, send)


def _match(visit: Visit, ledger: Ledger, send: Send) -> Html:
    ctx, sheet = visit.ctx, ledger.sheet
    is_final = visit.place.screen == "sheet" and sheet.match.is_over
    if is_final:
        refusal = problem_notice(ctx, visit.refusal)
        stage = join(refusal, standings.final(ctx, sheet, send))
    elif visit.place.screen == "result":
        stage = _result(visit, ledger, send)
    else:
        stage = _entry(visit, ledger, send)
    record = join(
        None if is_final else standings.standings(ctx, sheet),
        standings.progress(ctx, sheet),
        history.rounds(ctx, sheet, visit.page, ledger.round_ids, send),
        _changes(visit, ledger, send),
        matches.match_menu(ctx, sheet, send),
    )
    return _columns(stage, record)


def _columns(first: Html, second: Html) -> Html:
    return h("div", h("div", first), h("div", second), class_="lx-scores-columns")


def _entry(visit: Visit, ledger: Ledger, send: Send) -> Html:
    correcting = visit.place.screen == "correct"
    round_id = visit.place.round_id if correcting else ledger.next_id
    entered, refusal = ledger.entry(round_id), visit.refusal
    if entered.is_complete:
        try:
            entered.settled(ledger.sheet.match.rules.doubling)
        except LexioError as error:
            refusal = error
    return entry.entry_pad(
        visit.ctx,
        ledger.sheet,
        ledger.number(round_id),
        entered,
        partial(send, round=round_id, correcting=correcting),
        problem_notice(visit.ctx, refusal, player_names(visit.ctx, ledger.sheet)),
    )


def _result(visit: Visit, ledger: Ledger, send: Send) -> Html:
    round_id = visit.place.round_id
    corrections = (c for c in ledger.done[-1:] if (c.round_id, c.kind) == (round_id, "correct"))
    difference = next(map(ledger.difference, corrections), [])
    number = ledger.number(round_id)
    return result.round_result(visit.ctx, ledger.sheet, number, round_id, send, difference)


def _changes(visit: Visit, ledger: Ledger, send: Send) -> Html:
    ctx, change = visit.ctx, visit.changed
    buttons = [
        history.undo_button(
            ctx,
            event,
            stack[-1].kind,
            ledger.number(stack[-1].round_id),
            partial(send, revision=ledger.revision),
        )
        for event, stack in (("undo", ledger.done), ("redo", ledger.undone))
        if stack
    ]
    report = change and history.change_report(
        ctx, ledger.sheet, change.kind, ledger.number(change.round_id), ledger.difference(change)
    )
    return history.changes(report, buttons)
