"""Text in plain characters: half-width, lower case, composed, and traceable to what was typed."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

_ONLY_LOOKS = "\ufe0e\ufe0f\u20e3\u00ad"
_VOICING_MARKS = "\u3099\u309a\uff9e\uff9f"
_APOSTROPHES = str.maketrans("’ʼ", "''")


def plain_text(text: str) -> tuple[str, Sequence[int]]:
    """The plain text, and for each place in it, and its end, the place in `text`."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    plain: list[str] = []
    places: list[int] = []
    for at, character in enumerate(text):
        if character in _ONLY_LOOKS:
            continue
        if plain and ("\u1161" <= character <= "\u11c2" or character in _VOICING_MARKS):
            # A Hangul syllable may arrive spelled as its letters, and a kana apart from its mark.
            syllable = unicodedata.normalize("NFC", plain[-1] + _plain(character))
            if len(syllable) == 1:
                plain[-1] = syllable
                continue
        for letter in _plain(character):
            plain.append(letter)
            places.append(at)
    return "".join(plain).translate(_APOSTROPHES), [*places, len(text)]


def _plain(character: str) -> str:
    if "가" <= character <= "힣" or "ㄱ" <= character <= "ㆎ":
        return character
    if character.isdecimal():
        return str(int(character))
    if enclosed_number(character) is not None:
        return character
    return unicodedata.normalize("NFKC", character).casefold()


def enclosed_number(character: str) -> int | None:
    """A character such as ⑫ is a whole number, and never joins the digits beside it."""
    if unicodedata.category(character) not in ("No", "Nl"):
        return None
    value = unicodedata.numeric(character, 0.5)
    return int(value) if value == int(value) else None


_ROLES = {
    **dict.fromkeys(",.;:/\\|&'\"`·•・‧∙⋅、ㆍ・", "separator"),
    **dict.fromkeys("?!。", "stop"),
    **dict.fromkeys("\n\r\v\f\x85\u2028\u2029", "line"),
    **dict.fromkeys(" \t\u3164\u2800\u1160", "space"),
    **dict.fromkeys("_−ㅡー", "dash"),
    "*": "times",
    "<": "open",
    ">": "close",
}
_CATEGORIES = {
    "Zs": "space", "Cf": "space", "Pd": "dash", "Ps": "open", "Pe": "close",
    "Pi": "separator", "Pf": "separator",
}  # fmt: skip


def sign_role(character: str) -> str | None:
    """The role of a character that is no word, such as a bracket or a smiling face."""
    if "😀" <= character <= "🙏" or "🤐" <= character <= "🤯":
        return "chatter"
    return _ROLES.get(character) or _CATEGORIES.get(unicodedata.category(character))


def is_latin(character: str) -> bool:
    return character.isalpha() and character < "\u0250"


def is_unspaced(character: str) -> bool:
    """A letter of a script whose words may run together, as Korean and Japanese do."""
    return character.isalpha() and character >= "\u0250" and character not in _ROLES


def script_of(character: str) -> str:
    """An unspaced letter's, or else "". In Japanese a change of script parts words like a space."""
    if not is_unspaced(character):
        return ""
    if "ぁ" <= character <= "ヿ":
        return "hiragana" if character < "ァ" else "katakana"
    return "kanji" if "一" <= character <= "鿿" or character == "々" else "other"
