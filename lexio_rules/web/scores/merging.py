"""Two devices' matches as one library."""

from __future__ import annotations

from ...text.phrase import Phrase
from ..frame.stored import Data, Merged
from .library import NEW_MATCH, Library
from .score_sheet import DELETED_KEPT
from .sharing import from_file
from .sheet_data import OPTIONS, read_rules
from .shelf import Shelf

_MAY_DIFFER = ("rounds", "agreed", "overtime", OPTIONS)
"""Of the options only the rules count: a table switches its way of paying as it goes."""


def _includes(later: Data, earlier: Data) -> bool:
    """Whether one stored match is the other, as it was or played further."""
    new, old = later["sheet"], earlier["sheet"]
    if any(new.get(name) != old[name] for name in old if name not in _MAY_DIFFER):
        return False
    if read_rules(new) != read_rules(old):
        return False
    if len(new["rounds"]) > len(old["rounds"]):
        return bool(new["rounds"][: len(old["rounds"])] == old["rounds"])
    has_entries = not earlier["entries"] or earlier["entries"] == later["entries"]
    knows_paid = "paid" in later or "paid" not in earlier
    is_as_far = new["agreed"] >= old["agreed"] and new["overtime"] >= old["overtime"]
    return bool(new["rounds"] == old["rounds"] and has_entries and knows_paid and is_as_far)


def _take(library: Library, match: Data) -> int:
    """Its id here. Copies that have parted ways both stay, as does a half-entered round."""
    written = library.ledgers.written
    for match_id, own in written.items():
        if _includes(own, match):
            return match_id
    for match_id, own in written.items():
        if _includes(match, own) and not own["entries"]:
            library.ledgers.put(match_id, match)
            return match_id
    library.check_room(1)
    return _shelve(library, library.ledgers, match)


def _shelve(library: Library, shelf: Shelf, match: Data) -> int:
    shelf.put(library.next_id, match)
    library.next_id += 1
    return library.next_id - 1


def merge(here: Library, there: Library) -> Merged[Library]:
    ids = {old: _take(here, match) for old, match in sorted(there.ledgers.written.items())}
    ids[NEW_MATCH] = NEW_MATCH
    here.forms = {ids[old]: form for old, form in there.forms.items() if old in ids} | here.forms
    for match in there.deleted.written.values():
        known = (*here.ledgers.written.values(), *here.deleted.written.values())
        if len(here.deleted) < DELETED_KEPT and not any(_includes(own, match) for own in known):
            _shelve(here, here.deleted, match)
    return Merged(here)


def describe(library: Library) -> Phrase:
    return Phrase("backup.holds.scores", sheets=len(library.ledgers))


def from_sheet_file(text: str) -> Library:
    library = Library()
    library.place = library.place._replace(
        screen="sheet", match_id=library.take_in(from_file(text))
    )
    return library
