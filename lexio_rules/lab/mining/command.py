"""The command that mines puzzles until the set is full, or checks or mends the set."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from copy import deepcopy
from itertools import count, islice, repeat
from pathlib import Path

from tqdm import tqdm

from ...web.puzzles.model.puzzle import Puzzle
from ...web.puzzles.model.puzzle_set import is_daily
from . import store
from .agreement import restated
from .mining import SHARES, Room, mine

SIZE = 1000
_BLOCK = 32
"""The seeds of a block are mined side by side, with the room that there was before it."""


def finds(found: Mapping[int, Puzzle], room: Room, pool: Executor) -> Iterator[tuple[int, Puzzle]]:
    """Those after `found`, each added to the room. Cores and interruptions change nothing."""
    last = max(found, default=-1)
    first = max(last, 0) // _BLOCK * _BLOCK
    before = Room(puzzle for seed, puzzle in found.items() if seed < first)
    for start in count(first, _BLOCK):
        seeds = range(max(start, last + 1), start + _BLOCK)
        for seed, puzzle in zip(seeds, pool.map(mine, seeds, repeat(before)), strict=True):
            if puzzle and room.admit(puzzle):
                yield seed, puzzle
        before = deepcopy(room)


def fill(path: Path, size: int, pool: Executor) -> None:
    found = store.load(path)
    room = Room(found.values())
    wanted = islice(finds(found, room, pool), max(size - len(found), 0))
    for seed, puzzle in tqdm(wanted, total=size, initial=len(found), unit="puzzle"):
        store.append(path, seed, puzzle)
    print(", ".join(f"{trait}: {room.counts[trait]}" for trait in SHARES))


def check(path: Path, start: int, pool: Executor) -> None:
    puzzles = [*store.load(path).values()][start:]
    pairs = zip(puzzles, _on_boards(puzzles, pool), strict=True)
    if differing := [puzzle.id for puzzle, shown in pairs if shown != puzzle]:
        raise SystemExit(f"The board disagrees with: {' '.join(differing)}")
    print(f"All {len(puzzles)} puzzles agree with their links.")


def mend(path: Path, start: int, pool: Executor) -> None:
    """A puzzle keeps its place and its rating, and so its day. So does one that replaces it."""
    rows = [*store.load(path).items()]
    failed = []
    for at, shown in enumerate(_on_boards([puzzle for _, puzzle in rows[start:]], pool), start):
        if shown is None:
            failed.append(at)
        elif shown != rows[at][1]:
            rows[at] = rows[at][0], shown
            store.save(path, rows)
    room = Room(puzzle for at, (_, puzzle) in enumerate(rows) if at not in failed)
    fresh = finds(dict(rows), room, pool)
    for at in tqdm(failed, unit="replacement"):
        old = rows[at][1]
        rows[at] = next(new for new in fresh if is_daily(new[1].rating) == is_daily(old.rating))
        store.save(path, rows)
        tqdm.write(f"{old.id} is replaced by {rows[at][1].id}")


def _on_boards(puzzles: Sequence[Puzzle], pool: Executor) -> Iterable[Puzzle | None]:
    return tqdm(pool.map(restated, puzzles), total=len(puzzles), unit="puzzle")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(
        prog="python -m lexio_rules.lab.mining",
        description="Mine puzzles from seeded rounds, adding to the set until it is full.",
    )
    parser.add_argument("--size", type=int, default=SIZE, help="default: %(default)s")
    parser.add_argument("--file", type=Path, default=store.SET, help="default: the site's set")
    parser.add_argument("--cores", type=int, help="default: all")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--check", action="store_true", help="compare each puzzle with its link's board")
    instead("--mend", action="store_true", help="take the board's figures, and replace failures")
    parser.add_argument("--start", type=int, default=0, help="how many puzzles those two skip")
    options = parser.parse_args(arguments)
    pool = ProcessPoolExecutor(options.cores)
    try:
        if options.check or options.mend:
            (check if options.check else mend)(options.file, options.start, pool)
        else:
            fill(options.file, options.size, pool)
    finally:
        pool.shutdown(cancel_futures=True)
