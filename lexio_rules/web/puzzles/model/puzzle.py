"""A position from a real round, with the moves that solve it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from zlib import crc32

from ....rules.round import SeatView
from ....rules.tiles import Tile, Tiles, codes, from_codes
from ....text.record import from_record

Choice = Tiles | None
"""A move with its tiles sorted, so that equal moves are equal; None is a pass."""


def choice(tiles: Iterable[Tile] | None) -> Choice:
    return tuple(sorted(tiles or ())) or None


def choices(view: SeatView) -> list[Choice]:
    """Every legal move."""
    return [choice(play) for play in view.legal_plays()] + [None] * view.can_pass


def written(move: Choice) -> str:
    """A pass is the empty text."""
    return codes(move or (), "")


def read(text: str) -> Choice:
    return choice(from_codes(text))


def id_of(record: str) -> str:
    """It comes from the position alone, so it means the same in every set ever mined."""
    return f"{crc32(record.encode()):08x}"


@lru_cache(maxsize=64)
def view_of(record: str) -> SeatView:
    """What the seat to move can see."""
    state = from_record(record)
    return state.view(state.turn)


@dataclass(frozen=True)
class Puzzle:
    """The reader has the seat to move in `record`, and `trap` is the most tempting wrong move."""

    record: str
    answers: tuple[Choice, ...]
    trap: Choice
    behind: Mapping[Choice, float] = field(default_factory=dict)
    """The chips by which each wrong move trails. Empty if the answers are certain wins."""
    theme: str = ""
    rating: int = 0

    @property
    def id(self) -> str:
        return id_of(self.record)

    @property
    def is_proven(self) -> bool:
        return not self.behind

    @property
    def view(self) -> SeatView:
        return view_of(self.record)

    def data(self) -> dict[str, Any]:
        return {
            "record": self.record,
            "answers": list(map(written, self.answers)),
            "trap": written(self.trap),
            "behind": {written(move): chips for move, chips in self.behind.items()},
            "theme": self.theme,
            "rating": self.rating,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Puzzle:
        answers = tuple(map(read, data["answers"]))
        behind = {read(move): chips for move, chips in data["behind"].items()}
        return cls(
            data["record"], answers, read(data["trap"]), behind, data["theme"], data["rating"]
        )
