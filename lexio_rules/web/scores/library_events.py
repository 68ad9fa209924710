"""Taps around the matches: moving about, settings, deleting, sharing and opening."""

from __future__ import annotations

from ...rules.ruleset import PARAMETERS, Rules
from .form import changed_sheet, new_sheet, rule_fields, with_typed
from .library import LIBRARY, NEW_MATCH, Place
from .sharing import from_file, to_file, to_fragment
from .sheet_data import read_sheet
from .views.chat import chat_text
from .views.parts import CHANGES, PAGE_SIZE, STAGE
from .widget import OFFER, Scorekeeper


@Scorekeeper.event
def show(keeper: Scorekeeper, screen: str, match_id: int = 0, round_id: int = 0) -> None:
    keeper.show(Place(screen, match_id or keeper.place.match_id, round_id))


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
    library, form_id = keeper.saved, keeper.form_id
    fields = library.forms[form_id] = with_typed(keeper.form, keeper.request.fields)
    if form_id == NEW_MATCH:
        match_id = library.add(new_sheet(fields, keeper.request.now))
    else:
        match_id = form_id
        before = keeper.ledger.sheet
        keeper.keep(after := changed_sheet(before, fields))
        _remember(keeper, after.match.rules, before.match.rules)
    del library.forms[form_id]
    keeper.show(Place("sheet", match_id))


@Scorekeeper.event
def again(keeper: Scorekeeper) -> None:
    """The same table plays on, so its rules are the ones to remember."""
    rules = keeper.ledger.sheet.match.rules
    keeper.prefer("players", str(rules.players))
    _remember(keeper, rules, keeper.preferred)
    keeper.show(Place("new", keeper.place.match_id))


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
    keeper.saved.restore(match_id)
    keeper.reply.focus = f"scores-show-{match_id}"
    keeper.session.page = keeper.saved.newer_than(match_id) // PAGE_SIZE


@Scorekeeper.event
def copy_link(keeper: Scorekeeper) -> None:
    keeper.reply.copy = f"{keeper.request.address}#{to_fragment(keeper.ledger.sheet)}"


@Scorekeeper.event
def copy_text(keeper: Scorekeeper) -> None:
    keeper.reply.copy = chat_text(keeper.ctx, keeper.ledger.sheet)


@Scorekeeper.event
def save_file(keeper: Scorekeeper) -> None:
    keeper.reply.download = to_file(keeper.ledger.sheet)


@Scorekeeper.event
def save_all(keeper: Scorekeeper) -> None:
    keeper.reply.download = "lexio-all-matches.json", LIBRARY.dumps(keeper.saved.matches_only)


@Scorekeeper.event
def open_file(keeper: Scorekeeper, name: str, value: str, text: str) -> None:
    keeper.session.offer, keeper.session.page = from_file(text), 0
    keeper.go({**keeper.screen, OFFER: "file"}, STAGE)


@Scorekeeper.event
def accept(keeper: Scorekeeper) -> None:
    _answered(keeper, keeper.saved.take_in(keeper.session.offer))


@Scorekeeper.event
def keep_both(keeper: Scorekeeper) -> None:
    _answered(keeper, keeper.saved.add(read_sheet(keeper.session.offer[-1])))


@Scorekeeper.event
def open_own(keeper: Scorekeeper, match_id: int) -> None:
    _answered(keeper, match_id)


@Scorekeeper.event
def replace_own(keeper: Scorekeeper, match_id: int) -> None:
    keeper.saved.replace(match_id, keeper.session.offer[-1])
    _answered(keeper, match_id)


def _answered(keeper: Scorekeeper, match_id: int) -> None:
    keeper.show(Place("sheet", match_id))
    keeper.session.offer = []


@Scorekeeper.event
def decline(keeper: Scorekeeper) -> None:
    if keeper.screen[OFFER] == "file":
        # It may be large, and would travel with every later tap.
        keeper.session.offer = []
    keeper.go({name: value for name, value in keeper.screen.items() if name != OFFER}, STAGE)
    keeper.session.page = 0
