"""Comparing two hands that may come as text, or as one line."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..rules import comparison
from ..rules.comparison import SIDES, Side
from ..rules.errors import LexioError, check_type
from ..rules.hands import as_tiles
from ..rules.ruleset import STANDARD, Rules
from ..rules.tiles import Tiles
from .hands import Hand
from .judging import judge, judge_line
from .notation.kinds import Reading
from .notation.parse import fitting, readings, the_one, tiles_of


def compare(
    previous: Hand, challenge: Hand | Rules | None = None, rules: Rules = STANDARD
) -> comparison.Verdict:
    """Judge `challenge` against `previous`. An unplayable hand raises `LexioError`.

    Both hands may be given as one line, as in `compare("22333 vs 44455", rules)`. Where a text has
    two readings, the one with as many tiles as the other hand is taken. The verdict's `roles` is
    `unstated` if the line does not say which hand is on the table.
    """
    if isinstance(challenge, Rules):
        return compare(previous, None, challenge)
    check_type(rules, Rules)
    if isinstance(previous, str) and isinstance(challenge, str | None):
        if challenge is None:
            judgement = judge_line(previous, rules)
        else:
            judgement = judge({"previous": previous, "challenge": challenge}, rules)
        for error in (judgement.doubt, *(hand.error for hand in judgement.hands.values())):
            if error:
                raise error
        if isinstance(judgement.verdict, comparison.Verdict):
            return judgement.verdict
        previous, challenge = (hand.own for hand in judgement.hands.values())
    elif challenge is None:
        raise LexioError("one_hand")
    hands = dict(zip(SIDES, (previous, challenge), strict=True))
    found: dict[Side, list[Reading]] = {}
    for side, hand in hands.items():
        with _about(side):
            if isinstance(hand, str):
                found[side] = readings(hand, rules)
            else:
                found[side] = [Reading(as_tiles(hand, rules))]
    tiles: list[Tiles] = []
    for side, other in (SIDES, SIDES[::-1]):
        with _about(side):
            text = str(hands[side])
            reading = the_one(text, fitting(found[side], found[other], rules), rules)
            tiles.append(tiles_of(text, reading, rules))
    return comparison.compare(tiles[0], tiles[1], rules)


@contextmanager
def _about(side: Side) -> Iterator[None]:
    try:
        yield
    except LexioError as error:
        error.details["side"] = side
        raise
