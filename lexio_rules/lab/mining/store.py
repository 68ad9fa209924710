"""The stored set: a line of JSON a puzzle, in the order of the days, with the seed of its round."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from itertools import starmap
from pathlib import Path

from ...web.puzzles.model.puzzle import Puzzle
from ...web.puzzles.model.puzzle_set import to_files

SET = Path(__file__).with_name("set.jsonl")


def load(path: Path = SET) -> dict[int, Puzzle]:
    """By seed."""
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return {data["seed"]: Puzzle.from_data(data) for data in map(json.loads, lines)}


def append(path: Path, seed: int, puzzle: Puzzle) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(_line(seed, puzzle))


def save(path: Path, puzzles: Iterable[tuple[int, Puzzle]]) -> None:
    """An interruption leaves the old file or the new one."""
    draft = path.with_suffix(".draft")
    draft.write_text("".join(starmap(_line, puzzles)), "utf-8")
    draft.replace(path)


def _line(seed: int, puzzle: Puzzle) -> str:
    return json.dumps({"seed": seed, **puzzle.data()}, separators=(",", ":")) + "\n"


@cache
def published() -> dict[str, str]:
    """The files that the page may ask for, by name."""
    return to_files(list(load().values()))
