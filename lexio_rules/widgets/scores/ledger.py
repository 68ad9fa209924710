"""One match as the device keeps it: the sheet, half-entered rounds, and changes to undo."""

from __future__ import annotations

import sys
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.settlement import Settlement
from ...rules.sheet import Entry, Sheet
from ...rules.tiles import Suit
from ..stored import Data
from .sheet_data import RoundReader, read_sheet, round_code, round_from_code, whole, write_sheet

UNDO_DEPTH = 50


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
class Ledger:
    """Rounds go by rising ids, so that a tap means the same round after another is removed."""

    sheet: Sheet
    round_ids: tuple[int, ...]
    next_id: int
    entries: dict[int, Entry] = field(default_factory=dict)
    """By round id: corrections under way, and the coming round under `next_id`."""
    done: tuple[Change, ...] = ()
    undone: tuple[Change, ...] = ()
    revision: int = 0
    """Counts every change and undo, which tells an outdated Undo button from a current one."""

    def number(self, round_id: int) -> int:
        """A round's place on the sheet, from 1; for an absent round, the place it would take."""
        return bisect_left(self.round_ids, round_id) + 1

    def settled(self, round_id: int) -> Settlement:
        if round_id not in self.round_ids:
            raise LexioError("scores_round_gone")
        return self.sheet.match.rounds[self.number(round_id) - 1]

    def entry(self, round_id: int) -> Entry:
        if round_id in self.entries:
            return self.entries[round_id]
        if round_id == self.next_id:
            return Entry.blank(len(self.sheet.names))
        settled = self.settled(round_id)
        return Entry(settled.left, settled.twos)

    def with_entry(self, round_id: int, entry: Entry | None) -> Ledger:
        others = {key: other for key, other in self.entries.items() if key != round_id}
        return replace(self, entries=others | ({round_id: entry} if entry else {}))

    def save(self, round_id: int) -> Ledger:
        """Write an entry on the sheet, as the next round or in place of the one it corrects."""
        match = self.sheet.match
        code = round_code(self.entry(round_id).settled(match.rules.doubling))
        if round_id == self.next_id:
            if match.is_over:
                raise LexioError("match_over")
            return replace(self._record(Change(round_id, None, code)), next_id=round_id + 1)
        before = round_code(self.settled(round_id))
        if code == before:
            return self.with_entry(round_id, None)
        return self._record(Change(round_id, before, code))

    def remove(self, round_id: int) -> Ledger:
        return self._record(Change(round_id, round_code(self.settled(round_id)), None))

    def undo(self) -> Ledger:
        last = self.done[-1]
        return replace(self._apply(last.inverse), done=self.done[:-1], undone=(*self.undone, last))

    def redo(self) -> Ledger:
        last = self.undone[-1]
        return replace(self._apply(last), done=(*self.done, last), undone=self.undone[:-1])

    def difference(self, change: Change) -> list[int]:
        """What a change does to each player's chips."""
        rules = self.sheet.match.rules
        before, after = (
            round_from_code(code, rules).net if code else (0,) * rules.players
            for code in (change.before, change.after)
        )
        return [new - old for old, new in zip(before, after, strict=True)]

    def _record(self, change: Change) -> Ledger:
        return replace(self._apply(change), done=(*self.done, change)[-UNDO_DEPTH:], undone=())

    def _apply(self, change: Change) -> Ledger:
        match = self.sheet.match
        rounds = dict(zip(self.round_ids, match.rounds, strict=True))
        rounds.pop(change.round_id, None)
        if change.after:
            rounds[change.round_id] = round_from_code(change.after, match.rules)
        ids = tuple(sorted(rounds))
        sheet = self.sheet.with_match(rounds=tuple(map(rounds.__getitem__, ids)))
        changed = replace(self, sheet=sheet, round_ids=ids, revision=self.revision + 1)
        return changed.with_entry(change.round_id, None)


def write_ledger(ledger: Ledger) -> Data:
    return {
        "sheet": write_sheet(ledger.sheet),
        "round_ids": ledger.round_ids,
        "next_id": ledger.next_id,
        "entries": {round_id: vars(entry) for round_id, entry in ledger.entries.items()},
        "done": ledger.done,
        "undone": ledger.undone,
        "revision": ledger.revision,
    }


def new_ledger(sheet: Data) -> Data:
    """The stored form of a match that has only its sheet."""
    next_id = len(sheet["rounds"]) + 1
    history = {"entries": {}, "done": [], "undone": [], "revision": 0}
    return {"sheet": sheet, "round_ids": list(range(1, next_id)), "next_id": next_id, **history}


def read_ledger(data: Data, read_round: RoundReader = round_from_code) -> Ledger:
    sheet, next_id = read_sheet(data["sheet"], read_round), whole(data["next_id"], 1, sys.maxsize)
    rules = sheet.match.rules
    ids = tuple(data["round_ids"])
    in_order = set(map(type, ids)) <= {int} and [0, *ids, next_id] == sorted({0, *ids, next_id})
    if not in_order or len(ids) != len(sheet.match.rounds):
        raise LexioError("data_damaged")
    entries = {int(key): read_entry(entry, rules) for key, entry in data["entries"].items()}
    done, undone = (
        tuple(_read_change(Change(*change), rules, next_id, read_round) for change in data[name])
        for name in ("done", "undone")
    )
    revision = whole(data["revision"], 0, sys.maxsize)
    return Ledger(sheet, ids, next_id, entries, done, undone, revision)


def read_entry(data: Data, rules: Rules) -> Entry:
    left = tuple(None if n is None else whole(n, 0, rules.hand_size) for n in data["left"])
    twos = tuple(whole(n, 0, len(Suit)) for n in data["twos"])
    if not len(left) == len(twos) == rules.players:
        raise LexioError("data_damaged")
    return Entry(left, twos, whole(data["seat"], 0, rules.players - 1))


def _read_change(change: Change, rules: Rules, next_id: int, read_round: RoundReader) -> Change:
    whole(change.round_id, 1, next_id - 1)
    for code in (change.before, change.after):
        if code is not None:
            read_round(code, rules)
    return change
