"""Finding the hands in a text. Any word that is not a hand's is talk, and parts them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise, product

from ...rules.errors import LexioError
from ...rules.ruleset import STANDARD, Rules
from .asides import TALK
from .kinds import Reading, kind_of
from .parse import is_playable, readings
from .tokens import CORES, OF_A_HAND, Token

# How firmly what stands between two words parts them.
TOUCHING, SIGN, SPACE, PAUSE, LINE = range(5)
_MOST_WORDS = 30
_PASSED_OVER = ((), ("word",), ("word", "name"), ("word", "number"), ("word", "name", "number"))
_FENCES = TALK | {"versus", "unknown", "remark", "stop"}


class Mention:
    """A stretch of a text that may be a hand, without the small words at its ends."""

    def __init__(self, line: str, tokens: Sequence[Token], rules: Rules) -> None:
        own = [at for at, token in enumerate(tokens) if token.role in OF_A_HAND]
        first, last = own[0], own[-1]
        while first and tokens[first - 1].role == "open":
            first -= 1
        while last + 1 < len(tokens) and _closes(tokens[last], tokens[last + 1]):
            last += 1
        self.line, self.rules, self.tokens = line, rules, tokens[first : last + 1]
        self.words = [tokens[at] for at in own]
        self.start, self.end = tokens[first].start, tokens[last].end
        self.text = line[self.start : self.end]

    @cached_property
    def plays(self) -> list[Reading]:
        """The readings that are plays at this table, or at the largest."""
        try:
            found = readings(self.text, self.rules)
        except LexioError as error:
            # What is in doubt is how to read one hand, not whether it is one.
            return [Reading(())] if error.code == "ambiguous" else []
        return [way for way in found if is_playable(way, self.rules) or is_playable(way, STANDARD)]

    @property
    def sizes(self) -> set[int]:
        return {way.size for way in self.plays}

    @property
    def bareness(self) -> str:
        """How it might be mere talk: as an everyday `word`, a `name` or a `number`; or else ""."""
        if not any(token.role in CORES for token in self.words):
            return "stray"
        first, *rest = self.words
        if all(token.role == "kind" or token.value == "article" for token in self.words):
            is_short = 0 < len(first.word) <= (3 if first.word.isascii() else 1)
            return "word" if is_short and not rest else "name"
        if all(token.role == "digits" for token in self.words):
            return "number" if not rest[1:] and self.sizes <= {1} else ""  # As in `12/25`.
        if rest or first.role not in ("number", "tally", "garbled"):
            return ""
        return "number" if first.value or not first.word.isalpha() else "word"

    def cuts(self) -> dict[int, list[tuple[Mention, Mention]]]:
        """The ways to cut it in two with a number or a name on each side, the firmest first."""
        tokens, found = self.tokens, dict[int, list[tuple[Mention, Mention]]]()
        own = [at for at, token in enumerate(tokens) if token.role in OF_A_HAND]
        cores = [at for at in own if tokens[at].role in CORES]
        for left, right in pairwise(own if len(own) <= _MOST_WORDS else ()):
            firmness = _firmness(tokens[left : right + 1])
            # The phrase in `34567 (mixed suits), 45678` is about the hand before it.
            is_closed = any(t.role in ("close", "separator") for t in tokens[right + 1 : right + 2])
            is_a_note = is_closed and not tokens[right].word
            if firmness and not is_a_note and cores and cores[0] <= left and right <= cores[-1]:
                one, other = tokens[:right], tokens[left + 1 :]
                halves = Mention(self.line, one, self.rules), Mention(self.line, other, self.rules)
                found.setdefault(firmness, []).append(halves)
        return dict(sorted(found.items(), reverse=True))

    def halves(self, is_asked: bool) -> list[tuple[Mention, Mention]]:
        """The firmest divisions into two plays. Hands written alike are preferred."""
        for place, (firmness, cuts) in enumerate(self.cuts().items()):
            any_sizes = not place and len(cuts) == 1 and firmness > SPACE
            found = [
                (one, other)
                for one, other in cuts
                if one.plays and other.plays and (any_sizes or one.sizes & other.sizes)
                # `straight 3 5 7 9 11` has the wrong name, and is no straight against a flush.
                if is_asked or bool(one.plays[0].tiles) == bool(other.plays[0].tiles)
            ]
            if found:
                return [(a, b) for a, b in found if a.words[0].role == b.words[0].role] or found
        return []


def mentions(line: str, tokens: Sequence[Token], rules: Rules) -> list[Mention]:
    """Without a hand that the next one corrects, as the 99 in `99, no wait, 88`."""
    stretches = (list(group) for _, group in groupby(tokens, lambda token: token.role in _FENCES))
    found = [Mention(line, s, rules) for s in stretches if any(t.role in OF_A_HAND for t in s)]
    for one, other in list(pairwise(found)):
        talk = [t.value for t in tokens if t.role in _FENCES and one.end <= t.start < other.start]
        if talk == ["correction"]:
            *kept, last = (one,) if one.plays else next(iter(one.halves(True)), (one,))
            if last.sizes & other.sizes:
                found[found.index(one) : found.index(other)] = kept
    return found


def _closes(last: Token, token: Token) -> bool:
    if token.role == "including":
        return not token.word.isascii()
    return token.role in ("close", "times") or (token.value == "suits" and last.role == "suit")


def _firmness(stretch: Sequence[Token]) -> int:
    spaced = any(one.end < other.start for one, other in pairwise(stretch))
    roles = {token.role for token in stretch[1:-1]}
    if "line" in roles:
        return LINE
    is_counted = roles == {"particle"} and stretch[-1].role == "count"  # As in `6を2枚`.
    if is_counted or roles & {"plus", "times", "range"} or not (roles or spaced):
        return TOUCHING
    if roles & {"and", "particle", "including"} or (spaced and roles & {"separator", "dash"}):
        return PAUSE
    return SPACE if spaced or {"open", "close"} <= roles else SIGN


def narrowed(found: list[Mention], wanted: int) -> list[Mention]:
    """As many as are wanted, if the rest may well be talk, or only say the same again."""
    # Beside a single hand, a number is more likely a tile of it.
    for left, talk in product((found, _distinct(found)), _PASSED_OVER[: None if wanted > 1 else 3]):
        kept = [mention for mention in left if mention.bareness not in talk]
        # A name that is passed over should at least be the name of such hands.
        alike = [m.sizes for m in left if m in kept or m.bareness == "name"]
        if len(kept) == wanted and (talk[1:] == () or set.intersection(*alike)):
            return kept
    return found


def _distinct(found: list[Mention]) -> list[Mention]:
    """Without repetitions, nor the name in `a straight, I mean 34567`."""
    spelled = {kind_of(way, m.rules) for m in found for way in m.plays if way.tiles}
    first: dict[str, Mention] = {}
    for mention in found:
        if mention.bareness != "name" or not any(way.kind in spelled for way in mention.plays):
            meaning = [(way.kind, way.tiles) for way in mention.plays] or mention.text
            first.setdefault(f"{mention.bareness}{meaning}", mention)
    return list(first.values())
