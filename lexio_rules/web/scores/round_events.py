"""Taps on a match: entering, correcting and removing rounds, undoing, and ending."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...rules.errors import LexioError
from .ledger import Change, Ledger
from .ledger_data import read_entry
from .library import Place
from .score_sheet import Entry
from .views.names import player_names
from .views.parts import CHANGES
from .views.result import spoken_result
from .widget import Scorekeeper


def _round_id(keeper: Scorekeeper) -> int:
    """The round being corrected, or else the coming one."""
    return keeper.place.round_id or keeper.ledger.next_id


def _entry(keeper: Scorekeeper) -> Entry:
    return keeper.ledger.entry(_round_id(keeper))


def _enter(keeper: Scorekeeper, entry: Entry | None) -> None:
    keeper.ledger = keeper.ledger.with_entry(_round_id(keeper), entry)


@Scorekeeper.event
def seat(keeper: Scorekeeper, seat: int) -> None:
    _enter(keeper, replace(_entry(keeper), seat=seat))


@Scorekeeper.event
def tiles(keeper: Scorekeeper, count: int) -> None:
    ctx, before = keeper.ctx, _entry(keeper)
    _enter(keeper, after := before.with_left(count))
    names = player_names(ctx, keeper.ledger.sheet)
    said = [ctx.text("scores.seat_left", name=names[before.seat], count=count)]
    if not after.is_complete:
        said.append(ctx.text("scores.ask_left", name=names[after.seat]))
    keeper.reply.announce = ctx.space.join(said)


@Scorekeeper.event
def twos(keeper: Scorekeeper, seat: int, step: int) -> None:
    _enter(keeper, entry := _entry(keeper).with_more_twos(seat, step))
    name = player_names(keeper.ctx, keeper.ledger.sheet)[seat]
    keeper.reply.announce = keeper.ctx.text("scores.seat_twos", name=name, count=entry.twos[seat])


@Scorekeeper.event
def clear(keeper: Scorekeeper) -> None:
    place, round_id = keeper.place, _round_id(keeper)
    if entry := keeper.ledger.entries.get(round_id):
        done = "scores.cancelled" if place.round_id else "page.cleared"
        keeper.offer_undo(
            done, enter_again, place=list(place), round_id=round_id, entry=vars(entry)
        )
    _enter(keeper, None)
    if place.round_id:
        keeper.show(place._replace(screen="result"))


@Scorekeeper.unguarded_event
def enter_again(
    keeper: Scorekeeper, place: list[str | int], round_id: int, entry: dict[str, Any]
) -> None:
    """Unless another tab has entered that round since."""
    keeper.show(Place._make(place))
    if round_id != _round_id(keeper):
        raise LexioError("scores_already_saved")
    if round_id not in keeper.ledger.entries:
        _enter(keeper, read_entry(entry, keeper.ledger.sheet.match.rules))


@Scorekeeper.event
def save(keeper: Scorekeeper) -> None:
    place, round_id = keeper.place, _round_id(keeper)
    keeper.ledger = ledger = keeper.ledger.save(round_id)
    keeper.show(Place("result", place.match_id, round_id))
    if not place.round_id:
        keeper.session.page = 0
    keeper.reply.announce = spoken_result(keeper.ctx, ledger.sheet, ledger.number(round_id))


@Scorekeeper.event
def pay_by(keeper: Scorekeeper, paying: str) -> None:
    keeper.keep(sheet := replace(keeper.ledger.sheet, paying=paying))
    keeper.reply.announce = spoken_result(
        keeper.ctx, sheet, keeper.ledger.number(keeper.place.round_id)
    )


@Scorekeeper.event
def paid_as(keeper: Scorekeeper, round_id: int, name: str, value: str) -> None:
    ledger = keeper.ledger
    if value in ledger.versions(round_id):
        keeper.ledger = replace(ledger, paid=ledger.paid | {round_id: value})


@Scorekeeper.event
def remove(keeper: Scorekeeper) -> None:
    after = keeper.ledger.remove(_round_id(keeper))
    _report(keeper, after, after.done[-1])


@Scorekeeper.event
def undo(keeper: Scorekeeper) -> None:
    _report(keeper, keeper.ledger.undo(), keeper.ledger.done[-1].inverse)


@Scorekeeper.event
def redo(keeper: Scorekeeper) -> None:
    _report(keeper, keeper.ledger.redo(), keeper.ledger.undone[-1])


def _report(keeper: Scorekeeper, ledger: Ledger, change: Change) -> None:
    keeper.ledger = ledger
    keeper.session.changed = [keeper.place.match_id, ledger.revision, *change]
    keeper.show(Place("sheet", keeper.place.match_id), focus=CHANGES)


@Scorekeeper.event
def end(keeper: Scorekeeper) -> None:
    sheet = keeper.ledger.sheet
    keeper.keep(replace(sheet, match=sheet.match.end()))
    keeper.show(Place("sheet", keeper.place.match_id))


@Scorekeeper.event
def go_on(keeper: Scorekeeper) -> None:
    match_id, sheet = keeper.place.match_id, keeper.ledger.sheet
    keeper.keep(replace(sheet, match=sheet.match.go_on()))
    keeper.show(Place("sheet", match_id))
    ended = {"agreed": sheet.match.agreed, "overtime": sheet.match.overtime}
    keeper.offer_undo(
        "scores.going_on", end_again, match_id=match_id, revision=keeper.ledger.revision, **ended
    )


@Scorekeeper.unguarded_event
def end_again(
    keeper: Scorekeeper, match_id: int, revision: int, agreed: bool, overtime: bool
) -> None:
    """Unless another tab has changed the rounds since."""
    keeper.show(Place("sheet", match_id))
    if keeper.ledger.revision != revision:
        raise LexioError("scores_already_saved")
    keeper.keep(keeper.ledger.sheet.with_match(agreed=agreed, overtime=overtime))
