"""Taps on a match: entering, correcting and removing rounds, undoing, and ending."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...rules.errors import LexioError
from .round_draft import RoundDraft
from .saved import Place
from .views.names import player_names
from .views.parts import CHANGES
from .views.result import spoken_result
from .widget import Scorekeeper
from .working_copy import Change, WorkingCopy
from .working_copy_data import read_draft


def _round_id(keeper: Scorekeeper) -> int:
    """The round being corrected, or else the coming one."""
    return keeper.place.round_id or keeper.working.next_id


def _draft(keeper: Scorekeeper) -> RoundDraft:
    return keeper.working.draft(_round_id(keeper))


def _enter(keeper: Scorekeeper, draft: RoundDraft | None) -> None:
    keeper.working = keeper.working.with_draft(_round_id(keeper), draft)


@Scorekeeper.event
def seat(keeper: Scorekeeper, seat: int) -> None:
    _enter(keeper, replace(_draft(keeper), seat=seat))


@Scorekeeper.event
def tiles(keeper: Scorekeeper, count: int) -> None:
    ctx, before = keeper.ctx, _draft(keeper)
    _enter(keeper, after := before.with_left(count))
    names = player_names(ctx, keeper.working.sheet)
    said = [ctx.text("scores.seat_left", name=names[before.seat], count=count)]
    if after.seat != before.seat:
        said.append(ctx.text("scores.ask_left", name=names[after.seat]))
    keeper.reply.announce = ctx.space.join(said)


@Scorekeeper.event
def twos(keeper: Scorekeeper, seat: int, step: int) -> None:
    _enter(keeper, draft := _draft(keeper).with_more_twos(seat, step))
    name = player_names(keeper.ctx, keeper.working.sheet)[seat]
    keeper.reply.announce = keeper.ctx.text("scores.seat_twos", name=name, count=draft.twos[seat])


@Scorekeeper.event
def clear(keeper: Scorekeeper) -> None:
    place, round_id = keeper.place, _round_id(keeper)
    if draft := keeper.working.drafts.get(round_id):
        done = "scores.cancelled" if place.round_id else "page.cleared"
        keeper.offer_undo(
            done, enter_again, place=list(place), round_id=round_id, draft=vars(draft)
        )
    _enter(keeper, None)
    if place.round_id:
        keeper.show(place._replace(screen="result"))


@Scorekeeper.unguarded_event
def enter_again(
    keeper: Scorekeeper, place: list[str | int], round_id: int, draft: dict[str, Any]
) -> None:
    """Unless another tab has entered that round since."""
    keeper.show(Place._make(place))
    if round_id != _round_id(keeper):
        raise LexioError("scores_already_saved")
    if round_id not in keeper.working.drafts:
        _enter(keeper, read_draft(draft, keeper.working.sheet.match.rules))


@Scorekeeper.event
def save(keeper: Scorekeeper) -> None:
    place, round_id = keeper.place, _round_id(keeper)
    keeper.working = working = keeper.working.save(round_id)
    keeper.show(Place("result", place.match_id, round_id))
    if not place.round_id:
        keeper.session.page = 0
    keeper.reply.announce = spoken_result(keeper.ctx, working.sheet, working.number(round_id))


@Scorekeeper.event
def pay_by(keeper: Scorekeeper, paying: str) -> None:
    keeper.keep(sheet := replace(keeper.working.sheet, paying=paying))
    keeper.reply.announce = spoken_result(
        keeper.ctx, sheet, keeper.working.number(keeper.place.round_id)
    )


@Scorekeeper.event
def paid_as(keeper: Scorekeeper, round_id: int, name: str, value: str) -> None:
    working = keeper.working
    if value in working.versions(round_id):
        keeper.working = replace(working, paid=working.paid | {round_id: value})


@Scorekeeper.event
def remove(keeper: Scorekeeper) -> None:
    after = keeper.working.remove(_round_id(keeper))
    _report(keeper, after, after.done[-1])


@Scorekeeper.event
def undo(keeper: Scorekeeper) -> None:
    _report(keeper, keeper.working.undo(), keeper.working.done[-1].inverse)


@Scorekeeper.event
def redo(keeper: Scorekeeper) -> None:
    _report(keeper, keeper.working.redo(), keeper.working.undone[-1])


def _report(keeper: Scorekeeper, working: WorkingCopy, change: Change) -> None:
    keeper.working = working
    keeper.session.changed = [keeper.place.match_id, working.revision, *change]
    keeper.show(Place("sheet", keeper.place.match_id), focus=CHANGES)


@Scorekeeper.event
def end(keeper: Scorekeeper) -> None:
    sheet = keeper.working.sheet
    keeper.keep(replace(sheet, match=sheet.match.end()))
    keeper.show(Place("sheet", keeper.place.match_id))


@Scorekeeper.event
def go_on(keeper: Scorekeeper) -> None:
    match_id, sheet = keeper.place.match_id, keeper.working.sheet
    keeper.keep(replace(sheet, match=sheet.match.go_on()))
    keeper.show(Place("sheet", match_id))
    ended = {"agreed": sheet.match.agreed, "overtime": sheet.match.overtime}
    keeper.offer_undo(
        "scores.going_on", end_again, match_id=match_id, revision=keeper.working.revision, **ended
    )


@Scorekeeper.unguarded_event
def end_again(
    keeper: Scorekeeper, match_id: int, revision: int, agreed: bool, overtime: bool
) -> None:
    """Unless another tab has changed the rounds since."""
    keeper.show(Place("sheet", match_id))
    if keeper.working.revision != revision:
        raise LexioError("scores_already_saved")
    keeper.keep(keeper.working.sheet.with_match(agreed=agreed, overtime=overtime))
