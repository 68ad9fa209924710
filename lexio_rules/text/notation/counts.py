"""Counts of tiles as people write them: `0 8 5`, `0, 8, 5`, `0/8/5` or `0개 8개 5개`."""

from __future__ import annotations

from ...rules.errors import LexioError
from .tokens import tokenize
from .words import LEXICON

_MOST_DIGITS = 9
_COMMAS = str.maketrans(dict.fromkeys(",，、､/／", " "))


def parse_counts(text: str) -> list[int]:
    counts = []
    counters = LEXICON.with_role("counter")
    parts: list[str] = []
    for part in text.translate(_COMMAS).split():
        if parts and part.lower() in counters:
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    for part in parts:
        tokens = tokenize(part)
        known = all(token.role in ("digits", "number", "tally", "count") for token in tokens)
        one_each = len(tokens) == 1 or {token.role for token in tokens} == {"count"}
        if not (known and one_each) or any(
            t.word[_MOST_DIGITS:] or t.value == "card" for t in tokens
        ):
            raise LexioError("not_a_whole_number", part=part)
        counts += [token.number for token in tokens]
    return counts
