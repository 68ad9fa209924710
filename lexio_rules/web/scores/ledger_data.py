"""A ledger as plain data, as the device stores it."""

from __future__ import annotations

import sys

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import Suit
from ..frame.stored import Data
from .ledger import ABSENT, Change, Ledger
from .score_sheet import Entry
from .sheet_data import RoundReader, read_sheet, round_from_code, whole, write_sheet


def write_ledger(ledger: Ledger) -> Data:
    """Just as JSON gives it back, since stored forms are compared."""
    entries = {
        str(round_id): {"left": list(entry.left), "twos": list(entry.twos), "seat": entry.seat}
        for round_id, entry in ledger.entries.items()
    }
    paid = {str(round_id): version for round_id, version in ledger.paid.items()}
    return {
        "sheet": write_sheet(ledger.sheet),
        "round_ids": list(ledger.round_ids),
        "next_id": ledger.next_id,
        "entries": entries,
        "done": list(map(list, ledger.done)),
        "undone": list(map(list, ledger.undone)),
        "revision": ledger.revision,
        **({"paid": paid} if paid else {}),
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
    paid = {int(key): version for key, version in data.get("paid", {}).items()}
    for version in set(paid.values()) - {ABSENT}:
        read_round(version, rules)
    return Ledger(sheet, ids, next_id, entries, done, undone, revision, paid)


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
