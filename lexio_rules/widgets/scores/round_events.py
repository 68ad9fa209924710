"""Taps on a match: entering, correcting and removing rounds, undoing, and ending."""

from __future__ import annotations

from dataclasses import replace

from ...rules.errors import LexioError
from ...rules.sheet import Entry
from .ledger import Change, Ledger
from .library import Place
from .sheet_data import whole
from .views.parts import CHANGES, player_names
from .views.result import spoken_result
from .visit import Visit


def _entry(visit: Visit) -> Entry:
    """The entry that a tap is for, which the tab then shows."""
    ledger, round_id = visit.ledger, visit.args["round"]
    correcting = visit.args.get("correcting")
    if not correcting and round_id != ledger.next_id:
        raise LexioError("scores_already_saved")
    entry = ledger.entry(round_id)
    shown = ("correct", visit.match_id, round_id) if correcting else ("sheet", visit.match_id, 0)
    visit.go(Place(*shown), focus=None)
    return entry


def _seat(visit: Visit) -> int:
    return whole(visit.args["seat"], 0, len(visit.ledger.sheet.names) - 1)


def _keep(visit: Visit, entry: Entry | None) -> None:
    visit.ledger = visit.ledger.with_entry(visit.args["round"], entry)


def choose_seat(visit: Visit) -> None:
    _keep(visit, replace(_entry(visit), seat=_seat(visit)))


def enter_tiles(visit: Visit) -> None:
    before, sheet = _entry(visit), visit.ledger.sheet
    count = whole(visit.args["count"], 0, sheet.match.rules.hand_size)
    after = before.with_left(count)
    _keep(visit, after)
    names = player_names(visit.ctx, sheet)
    said = [visit.ctx.text("scores.seat_left", name=names[before.seat], count=count)]
    if not after.is_complete:
        said.append(visit.ctx.text("scores.ask_left", name=names[after.seat]))
    visit.reply.announce = ". ".join(said)


def enter_twos(visit: Visit) -> None:
    seat = _seat(visit)
    entry = _entry(visit).with_more_twos(seat, visit.args["step"])
    _keep(visit, entry)
    name = player_names(visit.ctx, visit.ledger.sheet)[seat]
    visit.reply.announce = visit.ctx.text("scores.seat_twos", name=name, count=entry.twos[seat])


def clear_entry(visit: Visit) -> None:
    _entry(visit)
    _keep(visit, None)
    if visit.args.get("correcting"):
        visit.go(Place("result", visit.match_id, visit.args["round"]))


def save_round(visit: Visit) -> None:
    round_id = visit.args["round"]
    result = Place("result", visit.match_id, round_id)
    if visit.place == result and round_id not in visit.ledger.entries:
        return  # The second half of a double tap.
    _entry(visit)
    try:
        visit.ledger = ledger = visit.ledger.save(round_id)
    except LexioError as error:
        visit.refusal = error
        return
    visit.go(result)
    if not visit.args.get("correcting"):
        visit.page = 0
    visit.reply.announce = spoken_result(visit.ctx, ledger.sheet, ledger.settled(round_id))


def remove_round(visit: Visit) -> None:
    round_id, before = visit.args["round"], visit.ledger
    if round_id not in before.round_ids and visit.place.round_id != round_id:
        # A double tap: this tab has removed it and moved on.
        visit.changed = next((c for c in before.done[-1:] if c.round_id == round_id), None)
        return
    after = before.remove(round_id)
    _report(visit, after, after.done[-1])


def undo(visit: Visit) -> None:
    ledger = visit.ledger
    if ledger.done and visit.args["revision"] == ledger.revision:
        _report(visit, ledger.undo(), ledger.done[-1].inverse)


def redo(visit: Visit) -> None:
    ledger = visit.ledger
    if ledger.undone and visit.args["revision"] == ledger.revision:
        _report(visit, ledger.redo(), ledger.undone[-1])


def _report(visit: Visit, ledger: Ledger, change: Change) -> None:
    visit.ledger, visit.changed = ledger, change
    visit.go(Place("sheet", visit.match_id), focus=CHANGES)


def end_match(visit: Visit) -> None:
    sheet = visit.ledger.sheet
    visit.keep(replace(sheet, match=sheet.match.end()))
    visit.go(Place("sheet", visit.match_id))


def go_on(visit: Visit) -> None:
    sheet = visit.ledger.sheet
    visit.keep(replace(sheet, match=sheet.match.go_on()))
    visit.go(Place("sheet", visit.match_id))


EVENTS = {
    "seat": choose_seat,
    "tiles": enter_tiles,
    "twos": enter_twos,
    "clear": clear_entry,
    "save": save_round,
    "remove": remove_round,
    "undo": undo,
    "redo": redo,
    "end": end_match,
    "go_on": go_on,
}
