"""Taps around the matches: moving about, settings, deleting and sharing."""

from __future__ import annotations

from dataclasses import replace
from typing import Any
from zlib import crc32

from ...rules.ruleset import PARAMETERS, Rules
from .form import changed_sheet, new_sheet, rule_fields, with_typed
from .kept_match import KeptMatch
from .merging import take_in
from .saved import NEW_MATCH, SCORES, Place, SavedScores
from .sharing import to_file, to_fragment
from .stored_copy import StoredCopy
from .views.chat import chat_text
from .views.parts import CHANGES, PAGE_SIZE
from .widget import Scorekeeper
from .working_copy_data import read_working_copy, write_working_copy


@Scorekeeper.event
def show(keeper: Scorekeeper, screen: str, match_id: int = 0, round_id: int = 0) -> None:
    keeper.show(Place(screen, match_id or keeper.place.match_id, round_id))
    if screen in ("new", "settings"):
        # What was typed before, and left by Back, must not be saved along with the next change.
        keeper.saved.forms.pop(keeper.form_id, None)


@Scorekeeper.event
def page(keeper: Scorekeeper, name: str, value: str) -> None:
    keeper.session.page = int(value)


@Scorekeeper.event
def type_(keeper: Scorekeeper, name: str, value: str) -> None:
    """Only the one field changes, so that two tabs keep each other's typing."""
    keeper.saved.forms[keeper.form_id] = with_typed(keeper.form, {name: value})
    if keeper.form_id == NEW_MATCH and name in PARAMETERS:
        keeper.prefer(name, value)


@Scorekeeper.event
def confirm(keeper: Scorekeeper) -> None:
    saved, form_id = keeper.saved, keeper.form_id
    fields = saved.forms[form_id] = with_typed(keeper.form, keeper.request.fields)
    match_id = _start(keeper, fields) if form_id == NEW_MATCH else _change(keeper, fields)
    del saved.forms[form_id]
    keeper.show(Place("sheet", match_id))


def _start(keeper: Scorekeeper, fields: dict[str, str]) -> int:
    random = crc32(ascii((keeper.request.seed, keeper.saved.next_id, fields)).encode())
    sheet = replace(new_sheet(fields, keeper.request.now), id=f"{random:08x}")
    return keeper.saved.add(KeptMatch((StoredCopy.of(sheet),)))


def _change(keeper: Scorekeeper, fields: dict[str, str]) -> int:
    match_id, before = keeper.place.match_id, keeper.working
    after = changed_sheet(before.sheet, fields)
    if after != before.sheet:
        keeper.keep(after)
        _remember(keeper, after.match.rules, before.sheet.match.rules)
        now, old = keeper.saved.matches[match_id].own.checksum, write_working_copy(before)
        keeper.offer_undo("scores.changed", change_back, match_id=match_id, after=now, old=old)
    return match_id


@Scorekeeper.unguarded_event
def change_back(keeper: Scorekeeper, match_id: int, after: int, old: dict[str, Any]) -> None:
    """Unless another tab has changed the match since."""
    keeper.show(Place("sheet", match_id))
    now, before = keeper.working, read_working_copy(old)
    if keeper.saved.matches[match_id].own.checksum != after:
        keeper.reply.toast = keeper.ctx.text("page.changed_elsewhere")
        return
    keeper.working = before
    _remember(keeper, before.sheet.match.rules, now.sheet.match.rules)


@Scorekeeper.event
def again(keeper: Scorekeeper) -> None:
    """The same table plays on, so its rules are the ones to remember."""
    rules = keeper.working.sheet.match.rules
    keeper.prefer("players", str(rules.players))
    _remember(keeper, rules, keeper.preferred)
    show(keeper, "new")


def _remember(keeper: Scorekeeper, rules: Rules, before: Rules) -> None:
    for name, value in rule_fields(rules).items() - rule_fields(before).items():
        keeper.prefer(name, value)


@Scorekeeper.event
def cancel(keeper: Scorekeeper) -> None:
    place = keeper.place
    if typed := keeper.saved.forms.pop(keeper.form_id, None):
        keeper.offer_undo("scores.cancelled", retype, place=list(place), typed=typed)
    keeper.show(Place("sheet", place.match_id))


@Scorekeeper.unguarded_event
def retype(keeper: Scorekeeper, place: list[str | int], typed: dict[str, str]) -> None:
    keeper.show(Place._make(place))
    keeper.saved.forms.setdefault(keeper.form_id, typed)


@Scorekeeper.event
def delete(keeper: Scorekeeper, match_id: int) -> None:
    keeper.saved.delete(match_id)
    keeper.reply.focus = CHANGES


@Scorekeeper.event
def restore(keeper: Scorekeeper, match_id: int) -> None:
    """It may be a version of a match that is here, so it takes the same way in as any other."""
    match = keeper.saved.deleted[match_id]
    saved, ((_, effect, kept_as),) = take_in(keeper.saved, SavedScores({0: match}), insists=True)
    if effect in ("added", "no_room"):
        keeper.saved.check_room()
        keeper.saved.matches[match_id] = match
    else:
        keeper.saved.matches, match_id = saved.matches, kept_as
    keeper.saved.deleted = {key: m for key, m in saved.deleted.items() if m is not match}
    keeper.reply.focus = f"scores-show-{match_id}"
    keeper.session.page = keeper.saved.newer_than(match_id) // PAGE_SIZE


@Scorekeeper.event
def copy_link(keeper: Scorekeeper) -> None:
    keeper.reply.copy = f"{keeper.request.address}#{to_fragment(keeper.working.sheet)}"


@Scorekeeper.event
def copy_text(keeper: Scorekeeper) -> None:
    keeper.reply.copy = chat_text(keeper.ctx, keeper.working.sheet)


@Scorekeeper.event
def save_file(keeper: Scorekeeper) -> None:
    keeper.reply.download = to_file(keeper.working.sheet)


@Scorekeeper.event
def save_all(keeper: Scorekeeper) -> None:
    matches = SavedScores(keeper.saved.matches, keeper.saved.next_id)
    keeper.reply.download = "lexio-all-matches.json", SCORES.dumps(matches)
