"""Taps around the matches: moving about, settings, deleting, sharing and opening."""

from __future__ import annotations

from ...rules.ruleset import PARAMETERS
from .form import changed_sheet, new_sheet, with_typed
from .library import LIBRARY, NEW_MATCH, Place
from .sharing import from_file, to_file, to_fragment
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
    forms = keeper.saved.forms
    # What the reader saw counts: the page's built-in form knows nothing of their preferences.
    seen = {} if keeper.form_id in forms else keeper.request.fields
    forms[keeper.form_id] = with_typed(keeper.form, {**seen, name: value})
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
        keeper.keep(changed_sheet(keeper.ledger.sheet, fields))
    del library.forms[form_id]
    keeper.show(Place("sheet", match_id))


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
    keeper.show(Place("sheet", keeper.saved.take_in(keeper.session.offer)))
    keeper.session.offer = []


@Scorekeeper.event
def decline(keeper: Scorekeeper) -> None:
    keeper.go({name: value for name, value in keeper.screen.items() if name != OFFER}, STAGE)
    keeper.session.page = 0
