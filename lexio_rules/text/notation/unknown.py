"""What to say about a word that is not in the tables, and the nearest thing that is."""

from __future__ import annotations

import unicodedata

from ...rules.errors import LexioError
from ...rules.tiles import Suit
from . import names
from .source import Source
from .tokens import Token

_SUIT_LETTERS = {suit.letter for suit in Suit}
_LONGEST_WORD = 12


def not_understood(source: Source, token: Token) -> LexioError:
    place = source.at(token)
    word = token.text
    if hand := _after_label(source, token):
        return LexioError("unknown_word", suggestions=[hand], **place)
    rank, suit = (word[:-1], word[-1]) if word[-1] in _SUIT_LETTERS else (word, "")
    after_number = any(t.kind == "digits" and t.end == token.start for t in source.tokens)
    if rank in names.CARD_RANKS and not after_number:
        fixed = source.replacing(token, f"{names.CARD_RANKS[rank]}{suit}")
        return LexioError("card_rank", suggestions=[fixed], **place)
    nearest = names.WRONG_KEYBOARD.get(place["part"].lower()) or _nearest(word)
    fixed = source.replacing(token, nearest or "")
    others_read = sum(t.kind == "unknown" for t in source.tokens) == 1
    suggestions = [fixed] if nearest or (fixed and others_read) else []
    if nearest in names.SUITS or (after_number and word.isalpha() and not nearest):
        return LexioError("unknown_suit", suggestions=suggestions, **place)
    return LexioError("unknown_word", suggestions=suggestions, **place)


def _after_label(source: Source, token: Token) -> str:
    """What follows a label such as `이전 패:` or `1)`, if the token is part of one."""
    end = next((t for t in source.tokens if t.text in (":", ")") and t.start >= token.end), None)
    if end is None or any(t.kind == "suit" and t.start < end.start for t in source.tokens):
        return ""
    if end.text == ")" and token != source.tokens[0]:
        return ""
    is_suit = _nearest(token.text) in names.SUITS
    return "" if is_suit else source.text[end.end :].strip()


def _nearest(word: str) -> str | None:
    """The name that this begins or is a slip away from, comparing Hangul letter by letter."""
    typed = unicodedata.normalize("NFD", word)
    if not word.isalpha() or not 1 < len(typed) <= _LONGEST_WORD:
        return None
    allowed = 1 if len(typed) < 6 else 2
    best: tuple[float, str | None] = (allowed + 1, None)
    known = () if word in names.NUMBERS else (*names.NUMBERS, *names.KINDS)
    for name in (*names.SUITS, *known):
        letters = unicodedata.normalize("NFD", name)
        if letters.startswith(typed):
            distance = 0.5
        elif len(letters) > 1 and len(typed) > 2 and abs(len(letters) - len(typed)) <= allowed:
            distance = _slips(typed, letters)
        else:
            continue
        if distance < best[0]:
            best = distance, name
    return best[1]


def _slips(typed: str, name: str) -> int:
    """Letters added, dropped, changed or swapped with a neighbour."""
    rows = [list(range(len(name) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(name, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            if i > 1 and j > 1 and letter == name[j - 2] and typed[i - 2] == other:
                cost = min(cost, rows[-2][j - 2] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]
