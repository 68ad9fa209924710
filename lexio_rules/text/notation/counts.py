"""Counts of tiles as people write them: `0 8 5`, `0, 8, 5`, `0/8/5` or `0개 8개 5개`."""

from __future__ import annotations

import re

from ...rules.errors import LexioError
from .tokens import tokenize
from .words import LEXICON

_MOST_DIGITS = 9
_COMMAS = str.maketrans(dict.fromkeys(",，、､/／", " "))


def parse_counts(text: str) -> list[int]:
    counts = []
    counter = "|".join(LEXICON.with_role("counter"))
    for part in re.findall(rf"(?i)\S+(?:\s+(?:{counter})(?!\S))*", text.translate(_COMMAS)):
        tokens = tokenize(part)
        known = all(token.role in ("digits", "number", "tally", "count") for token in tokens)
        one_each = len(tokens) == 1 or {token.role for token in tokens} == {"count"}
        is_odd = any(token.word[_MOST_DIGITS:] or token.value == "card" for token in tokens)
        if is_odd or not (known and one_each):
            raise LexioError("not_a_whole_number", part=part)
        counts += [token.number for token in tokens]
    return counts
