"""Dividing a line into its two hands, and telling which is played on which."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ...rules.combinations import SIZES
from ...rules.errors import LexioError
from ...rules.ruleset import STANDARD, Rules
from .asides import TALK, checked, read
from .kinds import Reading
from .parse import check_table, is_playable, readings
from .plain import plain_tiles
from .tokens import NAMES, NUMBERS, OF_A_HAND, Token, pointing

# How firmly what stands between two words parts them.
_TOUCHING, _SIGN, _SPACE, _PAUSE, _LINE, _WORDS, _VERSUS = range(7)
_MOST_WORDS = 30
_OWN = OF_A_HAND | {"unknown"}
_WEIGHTS = {"previous": 3, "likely_previous": 1, "likely_challenge": -1, "challenge": -3}


LOOSE, SURE, MARKED = range(3)
"""`33 44` may be one faulty hand; `22333 44455` cannot be; `33 vs 44` says that it is two."""


class Question:
    """Each hand's own text."""

    __slots__ = ("challenge", "previous")

    def __init__(self, previous: str, challenge: str) -> None:
        self.previous = previous
        self.challenge = challenge

    def __str__(self) -> str:
        return f"{self.previous} vs {self.challenge}"


def split_line(text: str, rules: Rules | None = None) -> tuple[str, str] | None:
    """The previous hand and the challenge in a line such as `22333 vs 44455`, or else None.

    The left hand is the previous one unless the words say otherwise. Text that may be one hand is
    not split.
    """
    found = questions(text, rules or STANDARD, SURE)
    return (found[0].previous, found[0].challenge) if len(found) == 1 else None


def question_in(text: str, rules: Rules, least: int | None = None) -> Question | None:
    """The two hands in a line. Without `least` certainty to reach, it is known to hold two."""
    found = questions(text, rules, least)
    if found:
        check_table(text, rules)
    if len(found) > 1:
        tokens = read(text)
        several = LexioError("ambiguous", suggestions=[str(question) for question in found])
        raise pointing(several, text, tokens[0], tokens[-1])
    return found[0] if found else None


def questions(text: str, rules: Rules, least: int | None) -> list[Question]:
    """The ways to divide a line: one as a rule, and none if it is one hand or no question."""
    if least in (SURE, MARKED) and plain_tiles(checked(text)):
        return []
    tokens = read(text)
    words = [at for at, token in enumerate(tokens) if token.role in _OWN]
    cuts = _cuts(tokens, words)
    firmest = max(cuts, default=_TOUCHING)
    marked = any(token.role in ("versus", "before", "after") for token in tokens)
    if firmest >= _WORDS and len(cuts[firmest]) == 1 and (marked or least != MARKED):
        return [_divided(text, tokens, *cuts[firmest][0])]
    if firmest in (_TOUCHING, _VERSUS) or least == MARKED or len(words) > _MOST_WORDS:
        return []
    asked = _is_asked(tokens)
    whole = _plays(text, rules)
    # Even a pair is two hands in `해3이랑 달3 중에 뭐가 높아?`.
    if whole and least is not None and not (asked and firmest >= _PAUSE and least == LOOSE):
        return []
    for firmness in sorted(cuts.keys() - {_TOUCHING}, reverse=True):
        clear = firmness == firmest and len(cuts[firmness]) == 1
        any_sizes = clear and firmness > _SPACE and not whole
        found = _playable(text, tokens, cuts[firmness], any_sizes, rules)
        too_many = any(size > max(SIZES) for _, size in found)
        if found and (least is None or asked or too_many or (clear and least == LOOSE)):
            return [question for question, _ in found]
    if firmest > _SIGN and len(cuts[firmest]) == 1 and not whole:
        # One of the hands is faulty, and its own error will say more than the whole line's.
        cut = cuts[firmest][0]
        long = all(tokens[at].role == "digits" and tokens[at].word[max(SIZES) - 1 :] for at in cut)
        if long or (firmest > _SPACE and (asked or least is None)):
            return [_divided(text, tokens, *cut)]
    return []


def _is_asked(tokens: Sequence[Token]) -> bool:
    return any(token.role in ("chatter", "before", "after") for token in tokens)


def _cuts(tokens: Sequence[Token], words: list[int]) -> dict[int, list[tuple[int, int]]]:
    """The neighbouring words that have a hand on each side, by how firmly they are parted."""
    cores = [at for at in words if tokens[at].role in NUMBERS or tokens[at].role in NAMES]
    cuts: dict[int, list[tuple[int, int]]] = {}
    for left, right in pairwise(words):
        firmness = _firmness(tokens[left : right + 1])
        if firmness == _VERSUS or (cores and cores[0] <= left and right <= cores[-1]):
            cuts.setdefault(firmness, []).append((left, right))
    return cuts


def _firmness(stretch: Sequence[Token]) -> int:
    spaced = any(one.end < other.start for one, other in pairwise(stretch))
    if len(stretch) == 2:
        return _SPACE if spaced else _TOUCHING
    roles = {token.role for token in stretch[1:-1]}
    if "versus" in roles:
        return _VERSUS
    if roles & TALK:
        return _WORDS
    if roles & {"line", "stop"}:
        return _LINE
    if roles & {"range", "plus", "times"}:
        return _TOUCHING
    if roles & {"and", "particle"} or (spaced and roles & {"separator", "dash"}):
        return _PAUSE
    return _SPACE if spaced or {"open", "close"} <= roles else _SIGN


def _plays(text: str, rules: Rules) -> list[Reading]:
    """The readings that are plays at this table, or at the largest."""
    try:
        found = readings(text, rules)
    except LexioError as error:
        # What is in doubt is how to read one hand, not whether it is one.
        return [Reading(())] if error.code == "ambiguous" else []
    return [way for way in found if is_playable(way, rules) or is_playable(way, STANDARD)]


def _playable(
    text: str, tokens: Sequence[Token], cuts: list[tuple[int, int]], any_sizes: bool, rules: Rules
) -> list[tuple[Question, int]]:
    """The divisions into two plays, with their tiles in all. Hands written alike are preferred."""
    found = []
    for left, right in cuts:
        question = _divided(text, tokens, left, right)
        old = _plays(question.previous, rules)
        new = _plays(question.challenge, rules) if old else []
        # `straight 3 5 7 9 11` is a hand with the wrong name, not a straight against a flush.
        if not new or (bool(old[0].tiles) != bool(new[0].tiles) and not _is_asked(tokens)):
            continue
        ones, others = {way.size for way in old}, {way.size for way in new}
        if ones & others or any_sizes:
            first = next(token for token in tokens if token.role in _OWN)
            found.append((question, min(ones) + min(others), first.role == tokens[right].role))
    alike = [division for division in found if division[2]]
    return [(question, size) for question, size, _ in alike or found]


def _divided(text: str, tokens: Sequence[Token], left: int, right: int) -> Question:
    between = range(left + 1, right)
    firm = [at for at in between if tokens[at].role == "versus" or tokens[at].role in TALK]
    soft = [at for at in between if tokens[at].role not in ("close", "including")]
    cut = next(iter(firm or soft), right)
    one, before_one, after_one = _hand(text, tokens[:cut])
    other, before_other, after_other = _hand(text, tokens[cut:])
    # Talk between the hands has gone to the second, so what follows the first is found there.
    marks = _marks(before_one, "before") + _marks([*after_one, *before_other], "after")
    marks += [-mark for mark in _marks(before_other, "before") + _marks(after_other, "after")]
    # In `22333 vs 44455 나왔는데` the last word is about both.
    listed = any(tokens[at].role in ("versus", "and") for at in between)
    lean = sum(mark for mark in marks if abs(mark) > 1 or not listed)
    return Question(one, other) if lean >= 0 else Question(other, one)


def _hand(text: str, tokens: Sequence[Token]) -> tuple[str, Sequence[Token], Sequence[Token]]:
    """A hand's own text, and the tokens before and after it."""
    own = [at for at, token in enumerate(tokens) if token.role in _OWN]
    first, last = own[0], own[-1]
    while first and _belongs(tokens[first - 1], "open"):
        first -= 1
    while last + 1 < len(tokens) and _belongs(tokens[last + 1], "close"):
        last += 1
    return text[tokens[first].start : tokens[last].end], tokens[:first], tokens[last + 1 :]


def _belongs(token: Token, bracket: str) -> bool:
    return token.role in (bracket, "including", "times")


def _marks(tokens: Sequence[Token], role: str) -> list[int]:
    """How strongly each word on one side of a hand marks it as the previous one."""
    return [_WEIGHTS[token.value] for token in tokens if token.role == role]
