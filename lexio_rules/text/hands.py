"""Hands given as text. The rules take only tiles, so the public names read text here first."""

from __future__ import annotations

from collections.abc import Iterable

from ..rules import combinations
from ..rules.errors import check_type
from ..rules.ruleset import STANDARD, Rules
from ..rules.tiles import Tile
from .notation.parse import parse_tiles

Hand = str | Iterable[Tile]
"""Text in any notation, tiles, or a combination."""


def read_hand(hand: Hand, rules: Rules) -> Iterable[Tile]:
    """The tiles that a text names. Anything else is left for the rules to check."""
    check_type(rules, Rules)
    return parse_tiles(hand, rules) if isinstance(hand, str) else hand


def classify(hand: Hand, rules: Rules = STANDARD) -> combinations.Combination:
    """The combination that a hand makes, its tiles in the order given.

    Suits may be missing. Raises `LexioError` with the reason if the hand cannot be played.
    """
    return combinations.classify(read_hand(hand, rules), rules)
