"""Korean."""

_SYLLABLES = range(ord("가"), ord("힣") + 1)
_FINALS = 28
_RIEUL = 8
_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))


def inflect(written: str, forms: str) -> str:
    """The particle for a word: `{name:이/가}`, with the form that follows a consonant first."""
    after_consonant, after_vowel = forms.split("/")
    final = _final_consonant(written)
    if final is None:
        if after_consonant.endswith(after_vowel):
            return f"({after_consonant.removesuffix(after_vowel)}){after_vowel}"
        return f"{after_consonant}({after_vowel})"
    if final == 0 or (final == _RIEUL and after_consonant.startswith("으로")):
        return after_vowel
    return after_consonant


def _final_consonant(written: str) -> int | None:
    """The index of the last sound's final consonant: 0 for none, None if we cannot tell."""
    word = written.rstrip("\"'’”) ").lower()
    last = _DIGITS.get(word[-1:]) or _latin_sound(word) or word[-1:]
    if not last or ord(last) not in _SYLLABLES:
        return None
    return (ord(last) - _SYLLABLES.start) % _FINALS


def _latin_sound(word: str) -> str | None:
    """A syllable that ends as the word does when it is read aloud in Korean."""
    if not "a" <= word[-1:] <= "z":
        return None
    spelled = not word[-2:-1].isalpha()
    if word.endswith("l") or (spelled and word.endswith("r")):
        return "엘"
    if word.endswith(("m", "n", "ng")):
        return "엔"
    return "이" if spelled or word[-1] not in "bcekpt" else None
