"""What the box can make: every play by kind, and one to show for each kind."""

from __future__ import annotations

from functools import cache

from lexio_rules import Combination, Rules, classify
from lexio_rules.rules.combinations import SIZES
from lexio_rules.rules.plays import plays_of_size
from lexio_rules.rules.ranking import score
from lexio_rules.rules.ruleset import STANDARD
from lexio_rules.rules.tiles import from_codes

from .parts import check_lesson

_SAMPLES = {
    "single": "7d",
    "pair": "9c 9s",
    "triple": "5h 5d 5s",
    "straight": "4c 5s 6h 7d 8c",
    "flush": "3d 5d 6d 8d 9d",
    "full_house": "6c 6h 6s 9h 9d",
    "four_of_a_kind": "8c 8h 8d 8s 3h",
    "straight_flush": "5s 6s 7s 8s 9s",
}
_LOW_SAMPLES = {
    "single": "4d",
    "pair": "6c 6s",
    "straight": "3c 4s 5h 6d 1c",
    "flush": "3d 4d 6d 1d 2d",
    "full_house": "6c 6h 6s 4h 4d",
    "four_of_a_kind": "5c 5h 5d 5s 3h",
    "straight_flush": "3s 4s 5s 6s 1s",
}
"""For a table that leaves out some of the usual sample's numbers."""

_BY_RANKING: dict[str, Rules] = {}


@cache
def sample_play(kind: str, rules: Rules = STANDARD) -> Combination:
    in_play = set(from_codes(_SAMPLES[kind])) <= set(rules.tiles)
    sample = (_SAMPLES if in_play else _LOW_SAMPLES)[kind]
    play = classify(from_codes(sample), rules)
    check_lesson(sample, kind, play.kind)
    return play


def plays_by_kind(rules: Rules) -> dict[str, list[Combination]]:
    return _plays_by_kind(_first_alike(rules))


def _first_alike(rules: Rules) -> Rules:
    """Tables that rank every hand alike share one census."""
    return _BY_RANKING.setdefault(rules.ranking_key, rules)


@cache
def _plays_by_kind(rules: Rules) -> dict[str, list[Combination]]:
    found: dict[str, list[Combination]] = {}
    for size in SIZES:
        for play in plays_of_size(rules.tiles, size, rules):
            found.setdefault(play.kind, []).append(play)
    return found


def most_colourful_first(plays: list[Combination]) -> list[Combination]:
    """A straight in four suits cannot be mistaken for a flush."""
    return sorted(plays, key=lambda play: -len({tile.suit for tile in play}))


def extremes(kind: str, rules: Rules) -> tuple[Combination, Combination]:
    """A weakest and a strongest play of a kind."""
    return _extremes(kind, _first_alike(rules))


@cache
def _extremes(kind: str, rules: Rules) -> tuple[Combination, Combination]:
    plays = plays_by_kind(rules)[kind]
    scores = [score(play, rules) for play in plays]
    weakest, strongest = (
        most_colourful_first([play for play, s in zip(plays, scores, strict=True) if s == end])[0]
        for end in (min(scores), max(scores))
    )
    return weakest, strongest
