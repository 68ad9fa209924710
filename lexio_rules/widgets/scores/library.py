"""All that the scorekeeper stores: every match, forms being filled in, and the last place."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field
from typing import NamedTuple

from ...rules.errors import LexioError
from ...rules.ruleset import check_choice
from ...rules.sheet import DELETED_KEPT, MOST_MATCHES, Sheet
from ..stored import Data, Format
from .ledger import Ledger, read_ledger, write_ledger
from .sheet_data import whole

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
    ledgers: dict[int, Ledger] = field(default_factory=dict)
    next_id: int = 1
    forms: dict[int, dict[str, str]] = field(default_factory=dict)
    """Settings as typed and not yet confirmed, by match id."""
    place: Place = field(default_factory=Place)
    """Where the last tap was, in whichever tab; the next visit starts there."""
    deleted: dict[int, Ledger] = field(default_factory=dict)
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
        self.ledgers[self.next_id] = Ledger.of(sheet)
        self.next_id += 1
        return self.next_id - 1

    def find(self, sheet: Sheet) -> int | None:
        return next((key for key, kept in self.ledgers.items() if kept.sheet == sheet), None)

    def delete(self, match_id: int) -> None:
        if match_id in self.ledgers:
            self.deleted[match_id] = self.ledgers.pop(match_id)
            self.deleted = dict(list(self.deleted.items())[-DELETED_KEPT:])
            self.forms.pop(match_id, None)

    def restore(self, match_id: int) -> None:
        if match_id in self.deleted:
            self.check_room(1)
            self.ledgers[match_id] = self.deleted.pop(match_id)


def _write(library: Library) -> Data:
    return {
        "matches": {key: write_ledger(ledger) for key, ledger in library.ledgers.items()},
        "next_id": library.next_id,
        "forms": library.forms,
        "place": library.place,
        "deleted": {key: write_ledger(ledger) for key, ledger in library.deleted.items()},
    }


def _read(data: Data) -> Library:
    next_id = whole(data["next_id"], 1, sys.maxsize)

    def ledgers(name: str) -> dict[int, Ledger]:
        return {
            whole(int(key), 1, next_id - 1): read_ledger(kept) for key, kept in data[name].items()
        }

    screen, *ids = data["place"]
    check_choice("screen", screen, SCREENS)
    forms = {int(key): form for key, form in data["forms"].items()}
    if not all(isinstance(typed, str) for form in forms.values() for typed in form.values()):
        raise LexioError("data_damaged")
    return Library(
        ledgers("matches"),
        next_id,
        forms,
        Place(screen, *(whole(number, 0, sys.maxsize) for number in ids)),
        ledgers("deleted"),
    )


LIBRARY = Format("lexio-scores", 1, _read, _write)
