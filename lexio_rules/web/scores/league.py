"""Standings across several matches, by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from ...rules.ruleset import Rules
from ...rules.settlement import settle
from ..frame.stored import Data
from .score_sheet import MOST_MATCHES
from .score_sheet_data import clean_name, read_rules


@dataclass
class Tally:
    """`chips` are those gained or lost, as matches may start with different amounts."""

    name: str
    place: int = 0
    matches: int = 0
    rounds: int = 0
    won: int = 0
    chips: int = 0


def tallies(sheets: Iterable[Data]) -> list[Tally]:
    """Most chips first. Capitals do not tell names apart, and a blank name is nobody's."""
    by_name: dict[str, Tally] = {}
    for sheet in sheets:
        results = _results("".join(sheet["rounds"]), read_rules(sheet))
        for name, (won, chips) in zip(_told_apart(sheet["names"]), results, strict=True):
            if name:
                tally = by_name.setdefault(name.casefold(), Tally(name))
                tally.matches += 1
                tally.rounds += len(sheet["rounds"])
                tally.won += won
                tally.chips += chips
    ranked = sorted(by_name.values(), key=lambda tally: (-tally.chips, tally.name))
    places: dict[int, int] = {}
    for place, tally in enumerate(ranked, 1):
        tally.place = places.setdefault(tally.chips, place)
    return ranked


def _told_apart(written: Sequence[str]) -> list[str]:
    names = list(map(clean_name, written))
    times = Counter(name.casefold() for name in names if name)
    return [f"{n} ({seat})" if times[n.casefold()] > 1 else n for seat, n in enumerate(names, 1)]


@lru_cache(maxsize=MOST_MATCHES)
def _results(codes: str, rules: Rules) -> tuple[tuple[int, int], ...]:
    """Each seat's rounds won and chips gained, from the codes of all the rounds in a row.

    Settling each round of hundreds of matches would take seconds, so this adds up pair by pair.
    """
    seats, width = range(rules.players), 2 * rules.players
    held = [(codes[2 * seat :: width], codes[2 * seat + 1 :: width]) for seat in seats]
    net = [0] * rules.players
    for first, second in combinations(seats, 2):
        gained = sum(map(_gain_between(rules), *held[first], *held[second]))
        net[first] += gained
        net[second] -= gained
    return tuple((left.count("0"), chips) for (left, _), chips in zip(held, net, strict=True))


@cache
def _gain_between(rules: Rules) -> Callable[..., int]:
    """What one seat gains from another, given the digits of both. Other seats have no say."""

    @cache
    def gain(*digits: str) -> int:
        counts = [int(digit, 16) for digit in digits]
        left, twos = counts[::2], counts[1::2]
        while len(left) < rules.players:
            left.append(1 if 0 in left else 0)
            twos.append(0)
        between = (p for p in settle(left, twos, rules=rules).payments if p.payer + p.payee == 1)
        return sum(p.amount if p.payer else -p.amount for p in between)

    return gain
