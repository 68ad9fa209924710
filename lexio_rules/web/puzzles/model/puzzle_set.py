"""The set as the page sees it: a small index, and batches that are fetched when needed."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ....rules.chance import Chance
from .difficulty import level
from .puzzle import Puzzle

BATCH = 25
DAYS_KEPT_BACK = 60
"""The run leaves alone the daily puzzles of so many days to come."""

_INDEX = "puzzles/index.json"
FIRST_DAY = date(2026, 1, 1)
_DAILY_LEVELS = (2, 3, 4)
_NEAREST = 12


class Listing(NamedTuple):
    id: str
    theme: str
    rating: int
    batch: int


def is_daily(rating: int) -> bool:
    return level(rating) in _DAILY_LEVELS


def _batch_name(number: int) -> str:
    return f"puzzles/{number}.json"


def to_files(puzzles: Sequence[Puzzle]) -> dict[str, str]:
    """A batch holds puzzles of like rating, so a run stays in a few. The index keeps the order."""
    ranked = sorted(puzzles, key=lambda puzzle: puzzle.rating)
    batches = [ranked[at : at + BATCH] for at in range(0, len(ranked), BATCH)]
    numbers = {puzzle.id: number for number, batch in enumerate(batches) for puzzle in batch}
    files: dict[str, object] = {
        _INDEX: [Listing(p.id, p.theme, p.rating, numbers[p.id]) for p in puzzles]
    }
    for number, batch in enumerate(batches):
        files[_batch_name(number)] = {puzzle.id: puzzle.data() for puzzle in batch}
    return {name: json.dumps(data, separators=(",", ":")) for name, data in files.items()}


@lru_cache(maxsize=1)
def _index(text: str) -> dict[str, Listing]:
    return {row[0]: Listing(*row) for row in json.loads(text)}


@lru_cache(maxsize=8)
def _puzzle(batch: str, id: str) -> Puzzle:
    return Puzzle.from_data(json.loads(batch)[id])


class PuzzleSet:
    def __init__(self, file: Callable[[str], str]) -> None:
        self._file = file
        self.listings = _index(file(_INDEX))

    def puzzle(self, id: str) -> Puzzle:
        return _puzzle(self._file(_batch_name(self.listings[id].batch)), id)

    def dailies(self, first: date, days: int = 1) -> list[str]:
        """Their ids, which follow the order of the set and start again at its end."""
        pool = [one.id for one in self.listings.values() if is_daily(one.rating)]
        start = (first - FIRST_DAY).days
        return [pool[day % len(pool)] for day in range(start, start + days)]

    def near(self, rating: int, chance: Chance, *wishes: Callable[[Listing], bool]) -> str:
        """One of those nearest to a rating. Each wish in turn is met, if any puzzle can meet it."""
        listings = list(self.listings.values())
        for wish in wishes:
            listings = list(filter(wish, listings)) or listings
        listings.sort(key=lambda listing: abs(listing.rating - rating))
        return chance.pick(listings[:_NEAREST]).id
