"""The command that mines puzzles until the set is full. It goes on from where it was stopped."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from copy import deepcopy
from itertools import count, islice, repeat
from pathlib import Path

from tqdm import tqdm

from ...web.puzzles.model.puzzle import Puzzle
from . import store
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


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(
        prog="python -m lexio_rules.lab.mining",
        description="Mine puzzles from seeded rounds, adding to the set until it is full.",
    )
    parser.add_argument("--size", type=int, default=SIZE, help="default: %(default)s")
    parser.add_argument("--file", type=Path, default=store.SET, help="default: the site's set")
    parser.add_argument("--cores", type=int, help="default: all")
    options = parser.parse_args(arguments)
    found = store.load(options.file)
    room, pool = Room(found.values()), ProcessPoolExecutor(options.cores)
    wanted = islice(finds(found, room, pool), max(options.size - len(found), 0))
    try:
        for seed, puzzle in tqdm(wanted, total=options.size, initial=len(found), unit="puzzle"):
            store.append(options.file, seed, puzzle)
    finally:
        pool.shutdown(cancel_futures=True)
    print(", ".join(f"{trait}: {room.counts[trait]}" for trait in SHARES))
