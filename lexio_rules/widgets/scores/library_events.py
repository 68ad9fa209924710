"""Taps around the matches: moving about, settings, deleting, sharing and opening."""

from __future__ import annotations

from ...rules.errors import LexioError
from ...rules.ruleset import check_choice
from .form import changed_sheet, new_sheet, with_typed
from .library import LIBRARY, NEW_MATCH, SCREENS, Library, Place
from .sharing import from_file, from_fragment, is_link, to_file, to_fragment
from .views.chat import chat_text
from .views.parts import CHANGES, STAGE
from .visit import Visit


def show(visit: Visit) -> None:
    check_choice("screen", visit.args["screen"], SCREENS)
    visit.go(Place(visit.args["screen"], visit.match_id, visit.args.get("round", 0)))


def turn_page(visit: Visit) -> None:
    visit.page = int(visit.args["value"])


def _show_form(visit: Visit) -> None:
    """The tap may have come from a remembered view of another screen."""
    if visit.match_id == NEW_MATCH:
        visit.go(Place("new", visit.place.match_id), focus=None)
    else:
        visit.library.ledger(visit.match_id)
        visit.go(Place("settings", visit.match_id), focus=None)


def type_setting(visit: Visit) -> None:
    """Only the one field changes, so that two tabs keep each other's typing."""
    match_id, forms = visit.match_id, visit.library.forms
    _show_form(visit)
    # What the reader saw counts: the page's built-in form knows nothing of their preferences.
    seen = {} if match_id in forms else visit.request.fields
    typed = {**seen, visit.args["name"]: visit.args["value"]}
    forms[match_id] = with_typed(visit.form(match_id), typed)


def confirm_settings(visit: Visit) -> None:
    library, match_id = visit.library, visit.match_id
    if match_id == NEW_MATCH and visit.place.screen != "new" and visit.args["id"] < library.next_id:
        return  # The second half of a double tap.
    _show_form(visit)
    fields = library.forms[match_id] = with_typed(visit.form(match_id), visit.request.fields)
    try:
        if match_id == NEW_MATCH:
            library.add(new_sheet(fields, visit.request.now))
        else:
            visit.keep(changed_sheet(visit.ledger.sheet, fields))
    except LexioError as error:
        visit.refusal = error
        return
    del library.forms[match_id]
    visit.go(Place("sheet", match_id or library.next_id - 1))


def cancel_settings(visit: Visit) -> None:
    visit.library.forms.pop(visit.match_id, None)
    match_id = visit.match_id or visit.place.match_id
    visit.go(Place("sheet" if match_id else "new", match_id))


def delete_match(visit: Visit) -> None:
    visit.library.delete(visit.match_id)
    visit.place = visit.place._replace(screen="matches")
    visit.reply.focus = CHANGES


def restore_match(visit: Visit) -> None:
    visit.library.restore(visit.match_id)
    visit.reply.focus = STAGE


def copy_link(visit: Visit) -> None:
    visit.reply.copy = f"{visit.request.address}#{to_fragment(visit.ledger.sheet)}"


def copy_text(visit: Visit) -> None:
    visit.reply.copy = chat_text(visit.ctx, visit.ledger.sheet)


def save_file(visit: Visit) -> None:
    visit.reply.download = to_file(visit.ledger.sheet)


def save_all(visit: Visit) -> None:
    matches_only = Library(visit.library.ledgers, visit.library.next_id)
    visit.reply.download = "lexio-all-matches.json", LIBRARY.dumps(matches_only)


def arrive(visit: Visit) -> None:
    if is_link(visit.request.fragment):
        visit.offer = []
        visit.offer, visit.page = [to_fragment(from_fragment(visit.request.fragment))], 0


def open_file(visit: Visit) -> None:
    visit.offer, visit.page = list(map(to_fragment, from_file(visit.args["text"]))), 0
    visit.reply.focus = STAGE


def accept_offer(visit: Visit) -> None:
    """The sheets join the matches already here; one that is here already is not added twice."""
    library, sheets = visit.library, list(map(from_fragment, visit.offer))
    library.check_room(sum(library.find(sheet) is None for sheet in sheets))
    for sheet in sheets:
        visit.go(Place("sheet", library.find(sheet) or library.add(sheet)))
    decline_offer(visit)


def decline_offer(visit: Visit) -> None:
    visit.offer, visit.page = [], 0
    visit.reply.focus = STAGE


EVENTS = {
    "show": show,
    "page": turn_page,
    "type": type_setting,
    "confirm": confirm_settings,
    "cancel": cancel_settings,
    "delete": delete_match,
    "restore": restore_match,
    "copy_link": copy_link,
    "copy_text": copy_text,
    "save_file": save_file,
    "save_all": save_all,
    "open": arrive,
    "open_file": open_file,
    "accept": accept_offer,
    "decline": decline_offer,
}
