"""The stored set: a line of JSON a puzzle, in the order found, with the seed of its round."""

from __future__ import annotations

import json
from functools import cache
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
        file.write(json.dumps({"seed": seed, **puzzle.data()}, separators=(",", ":")) + "\n")


@cache
def published() -> dict[str, str]:
    """The files that the page may ask for, by name."""
    return to_files(list(load().values()))
