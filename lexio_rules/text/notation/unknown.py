"""What to say about a word that is not in the lists."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from functools import cache

from ...rules.errors import LexioError
from ...rules.tiles import Suit
from .characters import is_unspaced
from .tokens import MISWRITTEN, Token, names_in, pointing
from .words import LEXICON

NOT_UNDERSTOOD = MISWRITTEN | {"unknown", "remark"}

_SHORTEST_SLIP = 4
_TEN_AMONG_CARDS = frozenset("tajqkchds")
_CARD_SPELLING = str.maketrans({"T": " 10", "C": "c", "H": "h", "D": "d", "S": "s"})


def not_understood(text: str, tokens: Sequence[Token]) -> LexioError:
    """The error for the first such word, suggesting the text with all of them respelled."""
    strange = [token for token in tokens if token.role in NOT_UNDERSTOOD]
    spellings = [_respelled(token) for token in strange]
    fixed = text
    for token, spelling in zip(strange[::-1], spellings[::-1], strict=True):
        fixed = fixed[: token.start] + spelling + fixed[token.end :]
    suggestions = [fixed.strip()] if all(spellings) else []
    first, spelling = strange[0], spellings[0]
    after_figures = any(token.role == "digits" and token.end == first.start for token in tokens)
    if "10" in spelling:
        error = LexioError("card_rank", suggestions=suggestions)
    elif (
        first.role in ("foreign", "short", "keyboard")
        or spelling in LEXICON.with_role("suit")
        or (after_figures and first.word.isascii() and first.word.isalpha() and not spelling)
    ):
        error = LexioError("unknown_suit", suggestions=suggestions)
    else:
        error = LexioError("unknown_word", suggestions=suggestions)
    return pointing(error, text, first)


def might_be_a_name(word: str) -> bool:
    """Whether an unknown word holds, or nearly is, the name of a suit or a combination."""
    if is_unspaced(word[0]) and names_in(word):
        return True
    nearest = _nearest(word)
    return bool(nearest) and LEXICON.meanings[nearest][0][0] in ("suit", "kind", "run")


def _respelled(token: Token) -> str:
    if token.role in ("short", "keyboard"):
        suit = Suit(token.number)
        if token.role == "keyboard" and len(token.word) == 1:
            return suit.letter
        return next(w for w, m in LEXICON.meanings.items() if m[0] == ("suit", suit, "name"))
    if token.role == "foreign":
        return ""
    if "t" in token.word and _TEN_AMONG_CARDS.issuperset(token.word):
        return " " * (token.start > 0) + token.word.upper().translate(_CARD_SPELLING).strip()
    return _nearest(token.word)


@cache
def _spelled_names() -> list[tuple[str, str]]:
    names = LEXICON.with_role("suit", "kind", "run", "number", "plural")
    return [(unicodedata.normalize("NFD", name), name) for name in names]


def _nearest(word: str) -> str:
    """The name that this begins or is one slip from, letter by letter, if all such names agree."""
    typed = unicodedata.normalize("NFD", word)
    if len(typed) < _SHORTEST_SLIP - 1:
        return ""
    near = [
        name
        for letters, name in _spelled_names()
        if letters[0] == typed[0] and (letters.startswith(typed) or _is_one_slip(typed, letters))
    ]
    meanings = {
        (role, place or value) for name in near for role, place, value in LEXICON.meanings[name][:1]
    }
    return near[0] if len(meanings) == 1 else ""


def _is_one_slip(typed: str, name: str) -> bool:
    """A letter added, dropped, changed or swapped with its neighbour."""
    if min(len(typed) + typed.isascii(), len(name)) < _SHORTEST_SLIP:
        return False
    same = next((at for at, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), None)
    if same is None:
        return abs(len(typed) - len(name)) == 1
    one, other = typed[same:], name[same:]
    swapped = one[1::-1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
