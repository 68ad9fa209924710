"""`3~7` and `3-7`: a run written by its ends."""

from __future__ import annotations

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.runs import FAMILIAR_HIGHEST, RUN_LENGTH, counting_from
from .source import Item, Source


def with_ranges_filled(source: Source, items: list[Item], rules: Rules) -> list[Item]:
    """A sign that joins three or more numbers, as in `3-4-5-6-7`, only separates them."""
    filled: list[Item] = []
    for at, item in enumerate(items):
        chained = any(
            other.link == item.link for other in (*items[at - 1 : at], *items[at + 1 : at + 2])
        )
        if not chained and (item.link == "range" or (item.link == "dash" and len(items) == 2)):
            filled += _between(source, items[at - 1], item, rules)
        filled.append(item)
    return filled


def _between(source: Source, first: Item, last: Item, rules: Rules) -> list[Item]:
    start, end = int(first.token.text), int(last.token.text)
    numbers = _spanned(start, end, rules)
    two_suits = first.suit and last.suit and first.suit is not last.suit
    if last.link == "dash" and (two_suits or not numbers or 1 in numbers[1:-1]):
        return []
    if not numbers:
        five = (
            [f"{start}~{counting_from(start, rules.highest)[-1]}"]
            if 0 < start <= rules.highest
            else []
        )
        raise LexioError("bad_range", suggestions=five, **source.at(first.token, last.token))
    suit = first.suit if first.suit is last.suit else None
    return [Item(first.token._replace(kind="number", text=str(n)), suit) for n in numbers[1:-1]]


def _spanned(start: int, end: int, rules: Rules) -> tuple[int, ...]:
    for highest in (rules.highest, *FAMILIAR_HIGHEST):
        if 0 < start <= highest and (numbers := counting_from(start, highest))[-1] == end:
            return numbers
    return tuple(range(start, end - 1, -1)) if start - end == RUN_LENGTH - 1 else ()
