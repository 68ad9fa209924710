"""Finding two hands whose verdict turns on an option."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from lexio_rules import Combination, Rules, strength
from lexio_rules.rules.combinations import SIZES
from lexio_rules.rules.plays import plays_of_size
from lexio_rules.rules.ruleset import PLAYER_COUNTS, Option

from .census import most_colourful_first

_PLAYERS_SHOWN = sorted(PLAYER_COUNTS, key=lambda players: players == 2)
"""Few tables are of two, so an example for two is the last resort."""


class Dispute(NamedTuple):
    previous: str
    challenge: str
    players: int


@cache
def telling_hands(option: Option) -> tuple[Dispute, ...]:
    """Enough pairs of hands to tell each choice from the default."""
    found: list[Dispute] = []
    for choice in option.choices:
        change = {option.name: choice}
        if choice != getattr(Rules, option.name) and not any(_turns(d, change) for d in found):
            found.extend(islice(_disputes(change), 1))
    return tuple(found)


def _turns(dispute: Dispute, change: dict[str, str]) -> bool:
    previous, challenge, players = dispute
    usual, changed = (
        _outcome(strength(previous, rules), strength(challenge, rules))
        for rules in _both_tables(players, change)
    )
    return usual != changed


def _both_tables(players: int, change: dict[str, str]) -> tuple[Rules, Rules]:
    return Rules(players), Rules(players).with_options(**change)


def _disputes(change: dict[str, str]) -> Iterator[Dispute]:
    """Pairs that could meet in one round, simplest first: the fewest tiles, the weakest plays."""
    for players, size in product(_PLAYERS_SHOWN, SIZES):
        alike = _by_strengths(size, *_both_tables(players, change))
        for old, new in product(sorted(alike), repeat=2):
            if all(old) and _outcome(old[0], new[0]) != _outcome(old[1], new[1]):
                for previous, challenge in product(alike[old], alike[new]):
                    if set(previous).isdisjoint(challenge):
                        yield Dispute(str(previous), str(challenge), players)


def _by_strengths(size: int, *tables: Rules) -> dict[tuple[int, ...], list[Combination]]:
    """Every play of either table, grouped by its strength at each; 0 where it is unplayable."""
    plays = [play for rules in tables for play in plays_of_size(rules.tiles, size, rules)]
    alike: dict[tuple[int, ...], list[Combination]] = {}
    for play in most_colourful_first(plays):
        alike.setdefault(tuple(strength(play.tiles, rules) for rules in tables), []).append(play)
    return alike


def _outcome(previous: int, challenge: int) -> int | None:
    return (challenge > previous) - (challenge < previous) if challenge else None
