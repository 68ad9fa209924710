"""Cutting text into words and signs, each with its role and its place in the text."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...rules.errors import LexioError
from .characters import enclosed_number, is_latin, is_unspaced, plain_text, script_of, sign_role
from .words import LEXICON

NUMBERS = frozenset({"digits", "number", "tally", "plural"})
NAMES = frozenset({"kind", "run", "full_of"})
CORES = NUMBERS | NAMES | {"garbled"}
MISWRITTEN = frozenset({"garbled", "foreign", "short", "keyboard"})
OF_A_HAND = NUMBERS | NAMES | MISWRITTEN | {"suit", "count", "counter", "high"}
"""The roles of words that say something about tiles."""

COPIES = {"pair": 2, "triple": 3, "four_of_a_kind": 4}

_LONGEST_RUN = 60
_CARD_LETTERS = frozenset("ajqkchds")


@dataclass(slots=True, eq=False)
class Token:
    """`word` is in plain characters, or empty for a phrase. Places are in the text as typed."""

    role: str
    word: str
    start: int
    end: int
    number: int = 0
    value: str = ""

    def read_as(self, role: str, number: int | None = None, last: Token | None = None) -> Token:
        """This word, or the stretch from it to `last`, in another role."""
        number = self.number if number is None else number
        return Token(role, self.word, self.start, (last or self).end, number, self.value)


def pointing(error: LexioError, text: str, first: Token, last: Token | None = None) -> LexioError:
    """The error, with the stretch of the text that it is about."""
    start, end = first.start, (last or first).end
    error.details |= {"text": text, "span": (start, end), "part": text[start:end]}
    return error


def tokenize(text: str) -> list[Token]:
    """Never fails: what is not understood becomes an `unknown` token. Spaces make none."""
    plain, places = plain_text(text)
    tokens: list[Token] = []
    at = 0
    while at < len(plain):
        if plain[at] == " ":
            at += 1
        else:
            found = _words(plain, at) or _no_word(plain, at)
            at = found[-1].end
            tokens += (token for token in found if token.role != "space")
    for token in tokens:
        token.start, token.end = places[token.start], places[token.end]
    return _with_angles(_in_context(tokens, any(map(str.isdecimal, text))))


def _run_end(plain: str, at: int, belongs: Callable[[str], bool]) -> int:
    while at < len(plain) and belongs(plain[at]):
        at += 1
    return at


def _script_end(plain: str, at: int) -> int:
    """Where a run of one unspaced script ends, or has grown too long to be words."""
    script = script_of(plain[at])
    if not script:
        return at
    return _run_end(plain[: at + _LONGEST_RUN + 1], at, lambda other: script_of(other) == script)


def _words(plain: str, at: int, failed: set[int] | None = None) -> list[Token]:
    """The longest word here; where words run together, words that account for the whole run."""
    failed = set() if failed is None else failed
    if at in failed or _script_end(plain, at) - at > _LONGEST_RUN:
        return []
    for entry in LEXICON.starting.get(plain[at], ()):
        word = entry.rstrip("*")
        end = at + len(word)
        if plain[at:end] != word and (" " not in word or plain[at:end].replace("-", " ") != word):
            continue
        following = plain[end : end + 1]
        if is_latin(word[-1]) and is_latin(following):
            continue
        rest: list[Token] = []
        if is_unspaced(word[-1]) and is_unspaced(following):
            last = _script_end(plain, end)
            if word != entry and _is_an_ending(word, plain[end:last], plain[last : last + 1]):
                end = last
            elif script_of(word[-1]) == script_of(following):
                rest = _words(plain, end, failed)
                if not rest and _takes_any_ending(word, plain[at - 1 : at]):
                    rest = _no_word(plain, end)
                if not rest:
                    continue
        meanings = LEXICON.meanings[entry]
        return [Token(role, word, at, end, place, value) for role, place, value in meanings] + rest
    failed.add(at)
    return []


def _is_an_ending(stem: str, letters: str, following: str) -> bool:
    """An ending never swallows a name, nor the suit of the figure that comes next."""
    if script_of(letters[0]) != ("other" if script_of(stem[-1]) == "other" else "hiragana"):
        return False
    is_a_suit = following.isdecimal() and _has_role(letters[-1], "suit")
    return not (is_a_suit or names_in(stem[-1] + letters))


def _takes_any_ending(word: str, before: str) -> bool:
    """A counter after a figure, or a long Korean name, is itself whatever follows."""
    if before.isdecimal() and _has_role(word, "counter"):
        return True
    return len(word) > 2 and script_of(word[-1]) == "other" and _has_role(word, "kind", "run")


def _has_role(word: str, *roles: str) -> bool:
    return any(meaning[0] in roles for meaning in LEXICON.meanings.get(word, ()))


def names_in(letters: str) -> bool:
    """Whether a suit's or a combination's name, of two letters or more, hides in a run."""
    return any(
        len(word) > 1 and letters.startswith(word, at) and _has_role(word, "suit", "kind", "run")
        for at, letter in enumerate(letters)
        for word in LEXICON.starting.get(letter, ())
    )


def _no_word(plain: str, at: int) -> list[Token]:
    character = plain[at]
    if character.isdecimal():
        end = _run_end(plain, at, str.isdecimal)
        return [Token("digits", plain[at:end], at, end, int(plain[at:end][:9]))]
    if is_latin(character) or is_unspaced(character):
        end = _run_end(plain, at, is_latin) if is_latin(character) else _unknown_end(plain, at)
        return _cards(plain[at:end], at) or [Token("unknown", plain[at:end], at, end)]
    if plain.startswith("'s", at) and plain[at - 1 : at].isalnum():
        if not is_latin(plain[at + 2 : at + 3]):
            return [Token("plural_mark", "'s", at, at + 2)]
    elif plain.startswith("..", at):
        return [Token("dash", "-", at, _run_end(plain, at, ".".__eq__))]
    elif (number := enclosed_number(character)) is not None:
        return [Token("number", character, at, at + 1, number)]
    return [Token(sign_role(character) or "unknown", character, at, at + 1)]


def _unknown_end(plain: str, start: int) -> int:
    """Up to a space or a sign, or in Japanese to where known words take over."""
    last = _run_end(plain, start, lambda letter: is_unspaced(letter) or letter == "ー")
    for at in range(start + 1, min(last, start + _LONGEST_RUN)):
        script = script_of(plain[at])
        is_new = script != script_of(plain[at - 1]) and plain[at - 1] != "ー"
        found = _words(plain, at) if script and (is_new or script == "hiragana") else []
        if found and (is_new or found[0].role == "chatter"):
            return at
    return last


def _cards(letters: str, start: int) -> list[Token]:
    """`AA`, `KsKh`, or the `sK` in `10sKs`: ranks, each with one suit at most."""
    if not _CARD_LETTERS.issuperset(letters):
        return []
    tokens = [
        Token(role, letter, at, at + 1, number, value)
        for at, letter in enumerate(letters, start)
        for role, number, value in LEXICON.meanings[letter][:1]
    ]
    roles = "".join(token.role[0] for token in tokens)
    return [] if "ss" in roles else tokens


def _in_context(tokens: list[Token], has_figures: bool) -> list[Token]:
    """Settle the words whose role depends on their neighbours."""
    settled: list[Token] = []
    for token in tokens:
        last = settled[-1] if settled else None
        role = token.role
        if last and last.start == token.start and role in ("particle", "article", "short"):
            before = settled[-2] if len(settled) > 1 else None
            if role == "article":
                last.value = "article"
            elif _takes_particle(before, token) if role == "particle" else has_figures:
                settled[-1] = token
        elif role == "plural_mark" and last:
            is_number = last.role in NUMBERS
            settled[-1] = last.read_as("plural" if is_number else last.role, last=token)
        elif role == "counter" and last and _is_counting(settled, token):
            settled[-1] = Token("count", last.word, last.start, token.end, last.number, "counter")
        else:
            settled.append(token)
    return [_leftover(token) for token in settled]


def _is_counting(before: list[Token], counter: Token) -> bool:
    """In `a pair of 6 tiles`, `two 6 tiles` and `the sun 6 tile`, the 6 is what they show."""
    if before[-1].role not in ("count", "digits", "number", "tally"):
        return False
    lead = [token for token in before[-3:-1] if token.role != "of"][-1:]
    shown = any(t.role in ("suit", "number") or t.value in COPIES for t in lead if t.word != "a")
    return not (shown and counter.word.isascii() and before[-2].word.isalpha())


def _takes_particle(word: Token | None, particle: Token) -> bool:
    """After a suit or a number word, `이` is the number: `해이`, `일이삼사오`."""
    if word is None or word.end != particle.start:
        return False
    is_foreign = word.word.isascii() or (word.role == "number" and bool(word.value))
    return is_foreign or word.role not in ("suit", "number", "and", "filler")


def _leftover(token: Token) -> Token:
    """Without its other half, each of these is some other word."""
    if token.role == "clock" or (token.role == "count" and token.value != "counter"):
        return token.read_as("chatter")
    return token.read_as("filler") if token.role == "counter" else token


def _with_angles(tokens: list[Token]) -> list[Token]:
    """`<3c>` is bracketed and `3c > 4c` is two hands. `3c <4c` is a bracket still being typed."""
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.word == "<":
            opened.append(at)
        elif token.word == ">" and opened:
            opened.pop()
        elif token.word == ">":
            token.role = "versus"
    for at in opened:
        if 0 < at < len(tokens) - 1:
            before, token, after = tokens[at - 1 : at + 2]
            if (before.end == token.start) == (token.end == after.start):
                token.role = "versus"
    return tokens
