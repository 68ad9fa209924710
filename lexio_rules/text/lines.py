"""Comparing two hands that may come as one line."""

from __future__ import annotations

from ..rules import comparison
from ..rules.errors import LexioError
from ..rules.ruleset import STANDARD, Rules
from .hands import Hand, read_side
from .notation.parse import split_line


def compare(
    previous: Hand, challenge: Hand | Rules | None = None, rules: Rules = STANDARD
) -> comparison.Verdict:
    """Judge `challenge` against `previous`. An unplayable hand raises `LexioError`.

    Both hands may be given as one line, as in `compare("22333 vs 44455", rules)`.
    """
    if isinstance(challenge, Rules):
        return compare(previous, None, challenge)
    if challenge is None:
        hands = split_line(previous) if isinstance(previous, str) else None
        if hands is None:
            raise LexioError("one_hand")
        previous, challenge = hands
    return comparison.compare(
        read_side("previous", previous, rules), read_side("challenge", challenge, rules), rules
    )
