"""All that the scorekeeper stores: every match, forms being filled in, and the last place."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...rules.errors import LexioError
from ...rules.ruleset import Rules, check_choice
from ..frame.stored import Data
from .ledger import Ledger
from .ledger_data import new_ledger
from .score_sheet import DELETED_KEPT, MOST_MATCHES, Sheet
from .sheet_data import SHEET_VERSION, version_needed, whole, write_sheet
from .shelf import Shelf, ShelfFormat
from .stages import Known, recognise

NEW_MATCH = 0
"""Stands for the match that the new-match form will start; real ids begin at 1."""

SCREENS = ("new", "settings", "matches", "sheet", "result", "correct")


class Place(NamedTuple):
    """What a tab shows. `sheet` is the coming round, or the final standings."""

    screen: str = "new"
    match_id: int = NEW_MATCH
    round_id: int = 0


@dataclass
class Library:
    ledgers: Shelf = field(default_factory=Shelf)
    next_id: int = 1
    forms: dict[int, dict[str, str]] = field(default_factory=dict)
    """Settings as typed and not yet confirmed, by match id."""
    place: Place = field(default_factory=Place)
    """Where the last tap was, in whichever tab; the next visit starts there."""
    deleted: Shelf = field(default_factory=Shelf)
    """The matches deleted last, in that order, which can still be brought back."""

    def ledger(self, match_id: int) -> Ledger:
        if match_id not in self.ledgers:
            raise LexioError("scores_match_gone")
        return self.ledgers[match_id]

    def check_room(self, matches: int) -> None:
        if len(self.ledgers) + matches > MOST_MATCHES:
            raise LexioError("scores_too_many_matches", most=MOST_MATCHES)

    def add(self, sheet: Sheet) -> int:
        self.check_room(1)
        return self._add(write_sheet(sheet))

    @property
    def sheets(self) -> dict[int, Data]:
        return {match_id: data["sheet"] for match_id, data in self.ledgers.written.items()}

    def take_in(self, sheets: Sequence[Data]) -> int:
        """Keeps each match at its latest stage, and gives the last one's id."""
        here = self.sheets
        found = [(sheet, recognise(sheet, here)) for sheet in sheets]
        # A match is carried on by one sheet only, as two may have gone different ways.
        latest = {known.match_id: s for s, known in found if known and known.stage == "later"}

        def kept_as(sheet: Data, known: Known | None) -> int | None:
            if not known or known.stage == "different":
                return None
            is_rival = known.stage == "later" and latest[known.match_id] is not sheet
            return None if is_rival else known.match_id

        ids = [kept_as(*pair) for pair in found]
        self.check_room(ids.count(None))
        for match_id, sheet in latest.items():
            self.replace(match_id, sheet)
        return [known or self._add(sheet) for known, sheet in zip(ids, sheets, strict=True)][-1]

    def replace(self, match_id: int, sheet: Data) -> None:
        """What it replaces joins the deleted matches, so that it can be brought back."""
        self.ledgers.put(self.next_id, self.ledgers.written[match_id])
        self.delete(self.next_id)
        self.next_id += 1
        self.ledgers.put(match_id, new_ledger(sheet))
        self.forms.pop(match_id, None)

    def _add(self, sheet: Data) -> int:
        self.ledgers.put(self.next_id, new_ledger(sheet))
        self.next_id += 1
        return self.next_id - 1

    def delete(self, match_id: int) -> None:
        self.deleted[match_id] = self.ledgers.pop(match_id)
        for oldest in list(self.deleted)[:-DELETED_KEPT]:
            del self.deleted[oldest]
        self.forms.pop(match_id, None)
        if self.place.match_id == match_id:
            self.place = Place("matches")

    def restore(self, match_id: int) -> None:
        self.check_room(1)
        self.ledgers[match_id] = self.deleted.pop(match_id)

    def newer_than(self, match_id: int) -> int:
        return sum(other > match_id for other in self.ledgers)

    @property
    def matches_only(self) -> Library:
        """The sheets without their histories, which a file has no use for."""
        written = {key: new_ledger(data["sheet"]) for key, data in self.ledgers.written.items()}
        return Library(Shelf(written), self.next_id)


def _write(library: Library) -> Data:
    kept = (*library.ledgers.written.values(), *library.deleted.written.values())
    return {
        "version": max((version_needed(data["sheet"]) for data in kept), default=1),
        "matches": library.ledgers.written,
        "next_id": library.next_id,
        "forms": library.forms,
        "place": library.place,
        "deleted": library.deleted.written,
    }


def _read(data: Data) -> Library:
    next_id = whole(data["next_id"], 1, sys.maxsize)

    def ledgers(name: str) -> Shelf:
        return Shelf({whole(int(key), 1, next_id - 1): kept for key, kept in data[name].items()})

    screen, *ids = data["place"]
    check_choice("screen", screen, SCREENS)
    forms = {int(key): form for key, form in data["forms"].items()}
    if not all(isinstance(typed, str) for form in forms.values() for typed in form.values()):
        raise LexioError("data_damaged")
    for form in forms.values():
        Rules.from_params(form)
    return Library(
        ledgers("matches"),
        next_id,
        forms,
        Place(screen, *(whole(number, 0, sys.maxsize) for number in ids)),
        ledgers("deleted"),
    )


LIBRARY = ShelfFormat("lexio-scores", SHEET_VERSION, _read, _write, migrations={1: dict})
