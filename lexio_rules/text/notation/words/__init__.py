"""Every word that the reader knows, one module a language. Any text may mix the languages.

`WORDS` maps `role` or `role.value` to words. A list of rows gives each row its place as the value,
counting from 1. In a word `_` is a space, and a final `*` stands for any ending, which in Japanese
is hiragana. A word that is in two rows means both, except that a `particle` is one only when joined
to the end of a hand's word.

    suit, number, plural, kind, run   what a hand is made of
    tally                             a number that, after another number, counts it
    count, counter, times             how many: a count needs a counter after it
    full_of, high, including          `7s full of 3s`, `9 high`, `with the sun`
    range, plus, and, filler          what may stand inside a hand
    of                                ties a suit to its number
    article                           a number that may be no more than an article
    versus                            between two hands
    chatter                           talk, which shields unknown words beyond it
    remark, negation                  may be about the suits; undoes the word beside it
    clock, players                    `3:12 pm`; a word for the size of the table
    foreign                           would change a hand, but means nothing in Lexio
    short, keyboard                   a suit cut short, or typed on the wrong layout: only offered

`PHRASES` gives a role to what a regular expression finds, or to its named group: an `aside` such as
a date, a `correction`, or a remark on suits. `SENTENCES` are matched against the text without
punctuation, in which OLD is the previous hand, NEW the challenge, and a space may be missing.

    stated       says, when it is the whole text, which hand is on the table
    lean         suggests which is the asker's or the subject; the first that matches counts
    what_beats   asks about one hand
    inflected    an unknown word of this form is no name for a suit or a count
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from . import en, ja, ko, signs

WordList = Mapping[str, str | Sequence[str]]
Meaning = tuple[str, int, str]
"""A role, with its row's place or 0, and its row's value or ""."""

BY_LANGUAGE = {"ko": ko, "en": en, "ja": ja}
WORD_LISTS: dict[str, WordList] = {"signs": signs.WORDS}
WORD_LISTS |= {lang: module.WORDS for lang, module in BY_LANGUAGE.items()}


def entries(words: WordList) -> Iterator[tuple[str, Meaning]]:
    for key, rows in words.items():
        role, _, value = key.partition(".")
        for place, row in [(0, rows)] if isinstance(rows, str) else enumerate(rows, 1):
            meaning = role, place, value
            for word in row.split():
                yield word.replace("_", " "), meaning


def sentences(purpose: str) -> Iterator[re.Pattern[str]]:
    for language in BY_LANGUAGE.values():
        for pattern in language.SENTENCES[purpose]:
            yield re.compile(pattern.replace(" ", " ?"))


class Lexicon:
    """The lists as one. `starting` lists the words by their first character, longest first."""

    def __init__(self, *lists: WordList) -> None:
        self.meanings: dict[str, tuple[Meaning, ...]] = {}
        for words in lists:
            for word, meaning in entries(words):
                self.meanings[word] = (*self.meanings.get(word, ()), meaning)
        self.starting: dict[str, list[str]] = {}
        for word in sorted(self.meanings, key=lambda word: word.endswith("*") * 1.5 - len(word)):
            self.starting.setdefault(word[0], []).append(word)

    def with_role(self, *roles: str) -> list[str]:
        return [word for word, meanings in self.meanings.items() if meanings[0][0] in roles]


LEXICON = Lexicon(*WORD_LISTS.values())
