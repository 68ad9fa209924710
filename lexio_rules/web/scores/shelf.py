"""Matches in their stored form, so that a tap costs one match's work however many there are."""

from __future__ import annotations

import json
from collections.abc import Iterator, MutableMapping
from typing import TypeVar

from ..frame.stored import Data, Format
from .ledger import Ledger
from .ledger_data import read_ledger, write_ledger
from .sheet_data import checked_round

_checked: dict[int, Data] = {}
"""By id, the stored form last found sound."""
_spelt: dict[int, tuple[Data, str]] = {}
"""By id, the stored form last written, and its JSON."""
_last: dict[str, Data] = {}
"""The text last read or written, with its data."""

T = TypeVar("T")


class Shelf(MutableMapping[int, Ledger]):
    """Every match is checked at once, but its rounds are settled only when it is taken down."""

    def __init__(self, written: dict[int, Data] | None = None) -> None:
        self.written = written or {}
        self._open: dict[int, Ledger] = {}
        for match_id, data in self.written.items():
            if _checked.get(match_id) != data:
                read_ledger(data, checked_round)
                _checked[match_id] = data

    def __getitem__(self, match_id: int) -> Ledger:
        if match_id not in self._open:
            self._open[match_id] = read_ledger(self.written[match_id])
        return self._open[match_id]

    def __setitem__(self, match_id: int, ledger: Ledger) -> None:
        self._open[match_id] = ledger
        self.written[match_id] = write_ledger(ledger)

    def put(self, match_id: int, data: Data) -> None:
        """A match that is in its stored form already."""
        self.written[match_id] = data
        self._open.pop(match_id, None)

    def __delitem__(self, match_id: int) -> None:
        del self.written[match_id]
        self._open.pop(match_id, None)

    def __contains__(self, match_id: object) -> bool:
        return match_id in self.written

    def __iter__(self) -> Iterator[int]:
        return iter(self.written)

    def __len__(self) -> int:
        return len(self.written)


class ShelfFormat(Format[T]):
    """For data with a shelf as its `matches`. It parses and spells only what has changed."""

    def loads(self, text: str) -> T:
        if text in _last:
            return self.from_data(_last[text])
        value = super().loads(text)
        _remember(text, self.data(value))
        return value

    def dumps(self, value: T) -> str:
        data = self.data(value)
        matches = ",".join(_spell(*match) for match in data["matches"].items())
        parts = (
            f'"{name}":{{{matches}}}' if name == "matches" else f'"{name}":{_json(part)}'
            for name, part in data.items()
        )
        text = f"{{{','.join(parts)}}}"
        _remember(text, data)
        return text


def _remember(text: str, data: Data) -> None:
    """Copies the tables, which events change; a match or form is only ever replaced."""
    _last.clear()
    _last[text] = {name: dict(v) if isinstance(v, dict) else v for name, v in data.items()}


def _spell(match_id: int, data: Data) -> str:
    if match_id not in _spelt or _spelt[match_id][0] is not data:
        _spelt[match_id] = data, f'"{match_id}":{_json(data)}'
    return _spelt[match_id][1]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
