"""Matches in their stored form, so that a tap costs one match's work however many there are."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping

from ..stored import Data
from .ledger import Ledger, read_ledger, write_ledger
from .sheet_data import checked_round

_checked: dict[int, Data] = {}
"""By id, the stored form last found sound."""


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

    def __delitem__(self, match_id: int) -> None:
        del self.written[match_id]
        self._open.pop(match_id, None)

    def __contains__(self, match_id: object) -> bool:
        return match_id in self.written

    def __iter__(self) -> Iterator[int]:
        return iter(self.written)

    def __len__(self) -> int:
        return len(self.written)
