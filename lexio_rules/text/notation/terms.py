"""A hand's words in a row, each with what stands between it and the word before."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ...rules.tiles import NUMBERS, Suit
from .tokens import OF_A_HAND, Token

TOUCHING, HYPHENATED, SPACED, SEPARATED = range(4)
"""How far apart two terms stand. A suit or a name goes to the nearer number."""

_LIKE_A_SPACE = frozenset({"space", "particle", "of"})


@dataclass(slots=True, eq=False)
class Term:
    """`gap` holds the roles of the tokens just before it. The last four are for numbers."""

    token: Token
    gap: frozenset[str]
    bracketed: bool
    copies: int = 1
    suit: Suit | None = None
    suit_first: bool = False
    suit_covers_all: bool = False

    @property
    def role(self) -> str:
        return self.token.role

    @property
    def is_one_number(self) -> bool:
        token = self.token
        if token.role == "digits":
            return len(token.word) <= 2 and token.number in NUMBERS
        return token.role in ("number", "tally", "plural") and token.number in NUMBERS

    @property
    def distance(self) -> int:
        """From the term before."""
        if self.gap <= _LIKE_A_SPACE:
            return SPACED if self.gap else TOUCHING
        return HYPHENATED if self.gap == {"dash"} else SEPARATED


def terms_of(tokens: Iterable[Token]) -> list[Term]:
    terms: list[Term] = []
    gap: set[str] = set()
    depth = end = 0
    for token in tokens:
        if token.start > end:
            gap.add("space")
        end = token.end
        if token.role in OF_A_HAND:
            terms.append(Term(token, frozenset(gap), depth > 0))
            gap = set()
        else:
            gap.add(token.role)
            depth = max(0, depth + (token.role == "open") - (token.role == "close"))
            if token.role == "close" and _is_a_bracketed_tile(terms[-2:]):
                terms[-1].gap = frozenset()
    return terms


def _is_a_bracketed_tile(two: list[Term]) -> bool:
    """`[sun 2]` is one tile, however it is spaced."""
    if len(two) < 2 or "open" not in two[0].gap:
        return False
    return two[1].distance == SPACED and any(term.role == "suit" for term in two)
