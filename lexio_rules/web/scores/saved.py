"""All that the scorekeeper stores: every match, forms being filled in, and the last place."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...rules.errors import LexioError
from ...rules.ruleset import Rules, check_choice
from ..frame.stored import Data, Format
from .kept_match import KeptMatch, match_from_version_2, read_match, write_match
from .score_sheet import DELETED_KEPT, MOST_MATCHES
from .score_sheet_data import SHEET_VERSION, whole
from .stored_copy import StoredCopy
from .working_copy import WorkingCopy

NEW_MATCH = 0
"""Stands for the match that the new-match form will start; real numbers begin at 1."""

SCREENS = ("new", "settings", "matches", "sheet", "result", "correct", "versions")


class Place(NamedTuple):
    """What a tab shows. `sheet` is the coming round, or the final standings."""

    screen: str = "new"
    match_id: int = NEW_MATCH
    round_id: int = 0


@dataclass
class SavedScores:
    """A `match_id` is a match's number on this device, and means nothing on another."""

    matches: dict[int, KeptMatch] = field(default_factory=dict)
    next_id: int = 1
    forms: dict[int, dict[str, str]] = field(default_factory=dict)
    """Settings as typed and not yet confirmed, by match id."""
    place: Place = field(default_factory=Place)
    """Where the last tap was, in whichever tab; the next visit starts there."""
    deleted: dict[int, KeptMatch] = field(default_factory=dict)
    """The matches deleted last, in that order, which can still be brought back."""

    def working(self, match_id: int) -> WorkingCopy:
        if match_id not in self.matches:
            raise LexioError("scores_match_gone")
        return self.matches[match_id].own.opened

    def edit(self, match_id: int, working: WorkingCopy) -> None:
        match = self.matches[match_id]
        versions = (match.own.edited(working), *match.versions[1:])
        self.matches[match_id] = replace(match, versions=versions).without_repeats()

    @property
    def disputed(self) -> list[int]:
        return [match_id for match_id, match in self.matches.items() if match.is_disputed]

    @property
    def room(self) -> int:
        return MOST_MATCHES - len(self.matches)

    def check_room(self, matches: int = 1) -> None:
        if matches > self.room:
            raise LexioError("scores_too_many_matches", most=MOST_MATCHES)

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def add(self, match: KeptMatch) -> int:
        self.check_room()
        self.matches[match_id := self.new_id()] = match
        return match_id

    def delete(self, match_id: int) -> None:
        self._discard(match_id, self.matches.pop(match_id))
        self.forms.pop(match_id, None)
        if self.place.match_id == match_id:
            self.place = Place("matches")

    def pick(self, match_id: int, chosen: StoredCopy) -> None:
        """Its other versions join the deleted matches, so that they can be brought back."""
        match = self.matches[match_id]
        if others := tuple(version for version in match.versions if version is not chosen):
            self._discard(self.new_id(), KeptMatch(others))
        self.matches[match_id] = match.keeping(chosen)

    def separate(self, match_id: int) -> None:
        """Its versions only looked alike. Those that share an id stay together."""
        match, groups = self.matches[match_id], dict[object, tuple[StoredCopy, ...]]()
        for at, version in enumerate(match.versions):
            groups[version.id or at] = (*groups.get(version.id or at, ()), version)
        own, *others = groups.values()
        self.check_room(len(others))
        self.matches[match_id] = replace(match, versions=own)
        for versions in others:
            self.add(KeptMatch(versions))

    def _discard(self, match_id: int, match: KeptMatch) -> None:
        self.deleted = dict([*self.deleted.items(), (match_id, match)][-DELETED_KEPT:])

    def newer_than(self, match_id: int) -> int:
        return sum(other > match_id for other in self.matches)


def _write(saved: SavedScores) -> Data:
    return {
        "matches": {key: write_match(match) for key, match in saved.matches.items()},
        "next_id": saved.next_id,
        "forms": saved.forms,
        "place": saved.place,
        "deleted": {key: write_match(match) for key, match in saved.deleted.items()},
    }


def _read(data: Data) -> SavedScores:
    next_id = whole(data["next_id"], 1, sys.maxsize)

    def matches(name: str) -> dict[int, KeptMatch]:
        return {whole(int(key), 1, next_id - 1): read_match(m) for key, m in data[name].items()}

    screen, *ids = data["place"]
    check_choice("screen", screen, SCREENS)
    forms = {int(key): form for key, form in data["forms"].items()}
    if not all(isinstance(typed, str) for form in forms.values() for typed in form.values()):
        raise LexioError("data_damaged")
    for form in forms.values():
        Rules.from_params(form)
    place = Place(screen, *(whole(number, 0, sys.maxsize) for number in ids))
    return SavedScores(matches("matches"), next_id, forms, place, matches("deleted"))


def _from_version_2(data: Data) -> Data:
    return data | {
        name: {key: match_from_version_2(match) for key, match in data[name].items()}
        for name in ("matches", "deleted")
    }


SCORES = Format("lexio-scores", SHEET_VERSION, _read, _write, {1: dict, 2: _from_version_2})
