"""Which five numbers are a run, and how runs rank."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from .ruleset import STANDARD, Rules
from .tiles import RANK

RUN_LENGTH = 5

FAMILIAR_HIGHEST = (9, 13, 15)
"""The highest numbers that a player may have in mind at any table. The 6 of two players is not
one: any five of six numbers follow one another, so it would make a false run of many a flush."""


class Run(NamedTuple):
    """`numbers` are in counting order; `top` is the number whose suit breaks a tie."""

    numbers: tuple[int, ...]
    top: int
    level: int
    """0 for the weakest run of the rule set."""
    place: int
    """1 for the strongest."""


def counting_from(first: int, highest: int) -> tuple[int, ...]:
    """Five numbers counted up from `first`, going round to 1 after `highest`."""
    return tuple((first - 1 + step) % highest + 1 for step in range(RUN_LENGTH))


@cache
def runs(rules: Rules) -> tuple[Run, ...]:
    """Every legal run, weakest first."""
    ends_in_one = rules.highest - 3
    firsts = [*range(3, ends_in_one + 1), *([2] if rules.run_23456 == "second" else []), 1]
    sequences = [counting_from(first, rules.highest) for first in firsts]
    ranked = [(numbers, max(numbers, key=RANK.__getitem__)) for numbers in sequences]
    if rules.run_23456 == "weakest":
        ranked.insert(0, (counting_from(2, rules.highest), 6))
    return tuple(
        Run(numbers, top, level, len(ranked) - level) for level, (numbers, top) in enumerate(ranked)
    )


@cache
def _by_numbers(rules: Rules) -> dict[frozenset[int], Run]:
    return {frozenset(run.numbers): run for run in runs(rules)}


def find_run(numbers: Iterable[int], rules: Rules) -> Run | None:
    return _by_numbers(rules).get(frozenset(numbers))


@cache
def _lookalikes(own_highest: int) -> dict[frozenset[int], tuple[int, ...]]:
    sequences = (
        counting_from(first, highest)
        for highest in (*FAMILIAR_HIGHEST, own_highest)
        for first in range(1, highest + 1)
    )
    return {frozenset(numbers): numbers for numbers in sequences}


def looks_like_run(numbers: Iterable[int], rules: Rules = STANDARD) -> tuple[int, ...] | None:
    """The numbers in counting order, if they follow one another at this or a familiar table."""
    return _lookalikes(rules.highest).get(frozenset(numbers))
