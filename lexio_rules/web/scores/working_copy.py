"""A match as it is worked on: its score sheet, half-entered rounds, and changes to undo."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...rules.errors import LexioError
from ...rules.match import Match
from ...rules.settlement import Settlement
from .round_draft import RoundDraft
from .score_sheet import ScoreSheet
from .score_sheet_data import round_code, round_from_code

UNDO_DEPTH = 50
ABSENT = "-"
"""In place of a code: the version in which a round is not on the sheet."""


class Change(NamedTuple):
    """A round's code before and after; None where the round is absent."""

    round_id: int
    before: str | None
    after: str | None

    @property
    def kind(self) -> str:
        return "add" if self.before is None else "remove" if self.after is None else "correct"

    @property
    def inverse(self) -> Change:
        return Change(self.round_id, self.after, self.before)


@dataclass(frozen=True)
class WorkingCopy:
    """Rounds go by rising ids, so that a tap means the same round after another is removed."""

    sheet: ScoreSheet
    round_ids: tuple[int, ...]
    next_id: int
    drafts: dict[int, RoundDraft] = field(default_factory=dict)
    """By round id: corrections under way, and the coming round under `next_id`."""
    done: tuple[Change, ...] = ()
    undone: tuple[Change, ...] = ()
    revision: int = 0
    """Counts every change and undo, which tells an outdated Undo button from a current one."""
    paid: dict[int, str] = field(default_factory=dict)
    """By round id, the version that the table paid of each round changed since the last new one."""

    def number(self, round_id: int) -> int:
        """A round's place on the sheet, from 1; for an absent round, the place it would take."""
        return bisect_left(self.round_ids, round_id) + 1

    def settled(self, round_id: int) -> Settlement:
        if round_id not in self.round_ids:
            raise LexioError("scores_round_gone")
        return self.sheet.match.rounds[self.number(round_id) - 1]

    def draft(self, round_id: int) -> RoundDraft:
        if round_id in self.drafts:
            return self.drafts[round_id]
        if round_id == self.next_id:
            return RoundDraft.blank(len(self.sheet.names))
        settled = self.settled(round_id)
        return RoundDraft(settled.left, settled.twos)

    @property
    def unsaved(self) -> set[int]:
        """The rounds with a correction that was begun and not saved."""

        def differs(round_id: int, draft: RoundDraft) -> bool:
            settled = self.settled(round_id)
            return (draft.left, draft.twos) != (settled.left, settled.twos)

        return {key for key, e in self.drafts.items() if key in self.round_ids and differs(key, e)}

    @property
    def begun(self) -> dict[int, RoundDraft]:
        """The drafts that hold anything, by their rounds' numbers."""
        coming, blank = self.draft(self.next_id), RoundDraft.blank(len(self.sheet.names))
        ids = self.unsaved if coming.is_part_of(blank) else {*self.unsaved, self.next_id}
        return {self.number(round_id): self.drafts[round_id] for round_id in sorted(ids)}

    def holds_draft(self, number: int, draft: RoundDraft) -> bool:
        """Whether the round of that number has it, settled or still being entered."""
        ids = (*self.round_ids, self.next_id)
        return number <= len(ids) and draft.is_part_of(self.draft(ids[number - 1]))

    @property
    def paid_and_removed(self) -> list[int]:
        return [key for key, paid in self.paid.items() if self.code(key) == ABSENT != paid]

    def code(self, round_id: int) -> str:
        return round_code(self.settled(round_id)) if round_id in self.round_ids else ABSENT

    def paid_version(self, round_id: int) -> str:
        return self.paid.get(round_id, self.code(round_id))

    def versions(self, round_id: int) -> list[str]:
        """Each that the table may have paid, oldest first."""
        changes = [c for c in (*self.done, *self.undone[::-1]) if c.round_id == round_id]
        codes = [code for c in changes for code in (c.before, c.after or ABSENT) if code]
        return list(dict.fromkeys((*codes, self.paid_version(round_id), self.code(round_id))))

    def match_with(self, round_id: int, version: str) -> Match:
        match, at = self.sheet.match, self.number(round_id) - 1
        later = match.rounds[at + (round_id in self.round_ids) :]
        own = () if version == ABSENT else (round_from_code(version, match.rules),)
        return replace(match, rounds=(*match.rounds[:at], *own, *later))

    def with_sheet(self, sheet: ScoreSheet) -> WorkingCopy:
        """After a change to a smaller deal, what it could not hold is dropped from the history."""

        def fits(*codes: str | None) -> bool:
            left = (int(n, 16) for code in codes if code and code != ABSENT for n in code[::2])
            return max(left, default=0) <= most

        most = sheet.match.rules.hand_size
        drafts = {
            key: replace(draft, left=tuple(None if n and n > most else n for n in draft.left))
            for key, draft in self.drafts.items()
        }
        paid = {key: version for key, version in self.paid.items() if fits(version)}
        changed = replace(self, sheet=sheet, drafts=drafts, paid=paid)
        can_undo = all(fits(c.before, c.after) for c in (*self.done, *self.undone))
        return changed if can_undo else replace(changed, done=(), undone=())

    def with_draft(self, round_id: int, draft: RoundDraft | None) -> WorkingCopy:
        others = {key: other for key, other in self.drafts.items() if key != round_id}
        return replace(self, drafts=others | ({round_id: draft} if draft else {}))

    def save(self, round_id: int) -> WorkingCopy:
        """Write a draft on the sheet, as the next round or in place of the one it corrects."""
        match = self.sheet.match
        code = round_code(self.draft(round_id).settled(match.rules))
        if round_id == self.next_id:
            if match.is_over:
                raise LexioError("match_over")
            # A table that plays on has squared the rounds before, as the sheet has them.
            added = self._record(Change(round_id, None, code))
            return replace(added, next_id=round_id + 1, paid={})
        before = round_code(self.settled(round_id))
        if code == before:
            return self.with_draft(round_id, None)
        return self._record(Change(round_id, before, code))

    def remove(self, round_id: int) -> WorkingCopy:
        return self._record(Change(round_id, round_code(self.settled(round_id)), None))

    def undo(self) -> WorkingCopy:
        last = self.done[-1]
        return replace(self._apply(last.inverse), done=self.done[:-1], undone=(*self.undone, last))

    def redo(self) -> WorkingCopy:
        last = self.undone[-1]
        return replace(self._apply(last), done=(*self.done, last), undone=self.undone[:-1])

    def _record(self, change: Change) -> WorkingCopy:
        return replace(self._apply(change), done=(*self.done, change)[-UNDO_DEPTH:], undone=())

    def _apply(self, change: Change) -> WorkingCopy:
        round_id = change.round_id
        match = self.match_with(round_id, change.after or ABSENT)
        ids = {*self.round_ids, round_id} if change.after else set(self.round_ids) - {round_id}
        changed = replace(
            self,
            sheet=replace(self.sheet, match=_within_its_ending(match)),
            round_ids=tuple(sorted(ids)),
            revision=self.revision + 1,
            paid={round_id: self.code(round_id)} | self.paid,
        )
        return changed.with_draft(round_id, None)


def _within_its_ending(match: Match) -> Match:
    """The agreed end holds again once no round on the sheet reaches it."""
    if not match.overtime:
        return match
    held = replace(match, overtime=False, agreed=False)
    ran_out = match.ending == "out_of_chips" and min(map(min, match.history)) <= 0
    return match if held.is_over or ran_out else replace(match, overtime=False)
