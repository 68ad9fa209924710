"""A working copy as plain data, as the device stores it."""

from __future__ import annotations

import sys

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Suit
from ..frame.stored import Data
from .round_draft import RoundDraft
from .score_sheet_data import RoundReader, read_sheet, round_from_code, whole, write_sheet
from .working_copy import ABSENT, Change, WorkingCopy


def write_working_copy(working: WorkingCopy) -> Data:
    """Just as JSON gives it back, since stored forms are compared."""
    drafts = {
        str(round_id): {"left": list(draft.left), "twos": list(draft.twos), "seat": draft.seat}
        for round_id, draft in working.drafts.items()
    }
    paid = {str(round_id): version for round_id, version in working.paid.items()}
    return {
        "sheet": write_sheet(working.sheet),
        "round_ids": list(working.round_ids),
        "next_id": working.next_id,
        "drafts": drafts,
        "done": list(map(list, working.done)),
        "undone": list(map(list, working.undone)),
        "revision": working.revision,
        "paid": paid,
    }


def new_working_copy(sheet: Data) -> Data:
    """The stored form of a match that has only its sheet."""
    next_id = len(sheet["rounds"]) + 1
    history = {"drafts": {}, "done": [], "undone": [], "revision": 0, "paid": {}}
    return {"sheet": sheet, "round_ids": list(range(1, next_id)), "next_id": next_id, **history}


def read_working_copy(data: Data, read_round: RoundReader = round_from_code) -> WorkingCopy:
    sheet, next_id = read_sheet(data["sheet"], read_round), whole(data["next_id"], 1, sys.maxsize)
    rules = sheet.match.rules
    ids = tuple(data["round_ids"])
    in_order = set(map(type, ids)) <= {int} and [0, *ids, next_id] == sorted({0, *ids, next_id})
    if not in_order or len(ids) != len(sheet.match.rounds):
        raise LexioError("data_damaged")
    drafts = {int(key): read_draft(draft, rules) for key, draft in data["drafts"].items()}
    done, undone = (
        tuple(_read_change(Change(*change), rules, next_id, read_round) for change in data[name])
        for name in ("done", "undone")
    )
    revision = whole(data["revision"], 0, sys.maxsize)
    paid = {int(key): version for key, version in data["paid"].items()}
    for version in set(paid.values()) - {ABSENT}:
        read_round(version, rules)
    return WorkingCopy(sheet, ids, next_id, drafts, done, undone, revision, paid)


def read_draft(data: Data, rules: Rules) -> RoundDraft:
    left = tuple(None if n is None else whole(n, 0, rules.hand_size) for n in data["left"])
    twos = tuple(whole(n, 0, len(Suit)) for n in data["twos"])
    if not len(left) == len(twos) == rules.players:
        raise LexioError("data_damaged")
    return RoundDraft(left, twos, whole(data["seat"], 0, rules.players - 1))


def _read_change(change: Change, rules: Rules, next_id: int, read_round: RoundReader) -> Change:
    whole(change.round_id, 1, next_id - 1)
    for code in (change.before, change.after):
        if code is not None:
            read_round(code, rules)
    return change
