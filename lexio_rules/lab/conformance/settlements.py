"""How rounds may and may not end, and what each seat then gains."""

from __future__ import annotations

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.settlement import settle
from ...rules.tiles import Suit
from .hands import Case


def endings(rules: Rules) -> list[Case]:
    """Each number of 2s, level counts, counts that doubling reorders, and each impossibility."""
    full, every_count = rules.hand_size, range(len(Suit) + 2)
    if rules.players == 2:
        rounds = [([0, 5], [0, twos]) for twos in every_count]
        rounds += [
            ([1, 0], [1, 0]), ([0, full], [0, 4]), ([1, 2], [0, 0]), ([0, 0], [0, 0]),
            ([0, 1], [0, 2]), ([0, 3], [1, 0]), ([0, full + 1], [0, 0]),
        ]  # fmt: skip
    else:
        rounds = [([0, 8, 5], [0, 0, twos]) for twos in every_count]
        rounds += [
            ([5, 0, 5], [0, 0, 0]), ([5, 5, 0], [0, 1, 0]), ([0, 6, 3], [0, 0, 1]),
            ([0, 4, 7], [0, 2, 1]), ([0, 1, 2], [0, 1, 2]), ([0, full, full], [0, 4, 0]),
            ([1, 2, 3], [0, 0, 0]), ([0, 0, 3], [0, 0, 0]), ([0, 1, 3], [0, 2, 0]),
            ([0, 1, 3], [1, 0, 0]), ([0, 4, 4], [0, 3, 2]), ([0, 1, full + 1], [0, 0, 0]),
        ]  # fmt: skip
    rest = list(range(1, rules.players - 2))
    return [{"left": left + rest, "twos": twos + [0] * len(rest)} for left, twos in rounds]


def settled(ending: Case, rules: Rules) -> Case:
    try:
        return {"net": list(settle(**ending, rules=rules).net)}
    except LexioError as error:
        return {"error": error.code}
