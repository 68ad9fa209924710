"""One copy of a match in its stored form, and how it stands to another copy.

A copy's `history` lists a mark for each state that its sheet went through. A mark covers the
history before it too, so a sheet that comes back to an earlier state still gets a new one.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from zlib import crc32

from ...rules.errors import LexioError
from ..frame.stored import Data
from .score_sheet import MOST_MARKS, MOST_MATCHES, ScoreSheet
from .score_sheet_data import CONTENT, checked_round, write_sheet
from .working_copy import WorkingCopy
from .working_copy_data import new_working_copy, read_working_copy, write_working_copy


@dataclass(frozen=True)
class StoredCopy:
    """Its rounds are settled only when it is `opened`, so that a tap costs one match's work."""

    data: Data

    @classmethod
    def read(cls, data: Data) -> StoredCopy:
        if not data["sheet"].keys() >= {*CONTENT, "id", "history"}:
            raise LexioError("data_damaged")
        _check(json.dumps(data))
        return cls(data)

    @classmethod
    def of(cls, sheet: ScoreSheet) -> StoredCopy:
        return cls(new_working_copy(write_sheet(sheet)))

    @cached_property
    def opened(self) -> WorkingCopy:
        return read_working_copy(self.data)

    @property
    def sheet(self) -> Data:
        sheet: Data = self.data["sheet"]
        return sheet

    @property
    def id(self) -> str:
        return str(self.sheet["id"])

    @property
    def content(self) -> list[object]:
        """All that its sheet says."""
        return [self.sheet[name] for name in CONTENT]

    @cached_property
    def mark(self) -> str:
        """Never stored with it, so a file changed by hand is not taken for the one it was."""
        said = json.dumps([self.sheet["history"], self.content], sort_keys=True)
        return f"{crc32(said.encode()):08x}"

    @property
    def checksum(self) -> int:
        """Of all its data, for an Undo to tell that another tab has changed it since."""
        return crc32(json.dumps(self.data, sort_keys=True).encode())

    @cached_property
    def lineage(self) -> frozenset[str]:
        return frozenset((*self.sheet["history"], self.mark))

    def edited(self, working: WorkingCopy) -> StoredCopy:
        data, history = write_working_copy(working), self.sheet["history"]
        if StoredCopy(data).content != self.content:
            history = [*history, self.mark][-MOST_MARKS:]
        return StoredCopy(data | {"sheet": data["sheet"] | {"id": self.id, "history": history}})

    def continues(self, other: StoredCopy) -> bool:
        """Whether it is the other or came from it, with all that was half entered there."""
        return other.mark in self.lineage and self._has_drafts_of(other)

    def shows(self, other: StoredCopy) -> bool:
        """Whether it has all that the other says, however the two came by it."""
        return self.content == other.content and self._has_drafts_of(other)

    def _has_drafts_of(self, other: StoredCopy) -> bool:
        if not other.data["drafts"]:
            return True
        begun = other.opened.begun.items()
        return all(self.opened.holds_draft(number, draft) for number, draft in begun)


@lru_cache(maxsize=2 * MOST_MATCHES)
def _check(text: str) -> None:
    """Cached, as every tap reads every match again."""
    read_working_copy(json.loads(text), checked_round)
