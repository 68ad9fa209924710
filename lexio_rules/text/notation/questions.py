"""What a text asks: about which hands, which is played on which, and what else it says."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise
from typing import Literal, NamedTuple

from ...rules.combinations import SIZES
from ...rules.comparison import Roles
from ...rules.errors import LexioError
from ...rules.ruleset import STANDARD, Rules
from .asides import TALK, read
from .characters import plain_text
from .kinds import play_of
from .mentions import PAUSE, SIGN, SPACE, Mention, mentions, narrowed
from .tokens import NAMES, NUMBERS, OF_A_HAND, Token, pointing
from .words import sentences

LOOSE, SURE, MARKED = range(3)
"""`33 44` may be one faulty hand; `22333 44455` cannot be; `33 vs 44` says that it is two."""

_SPOKEN = TALK | OF_A_HAND | {"unknown", "remark"}
_ON_SUITS = ("suit", "remark", "foreign", "garbled")
_SUITED = ("suits", "straight", "flush", "straight_flush")


class Skipped(NamedTuple):
    """A word outside the hands that could bear on them. Whether it does depends on the verdict."""

    about: Literal["table", "suits", "tiles", "hand"]
    """The last is an unknown word right beside `hand`."""
    word: Token
    hand: Mention | None = None


class Question:
    """A text and the hands found in it, the previous one first."""

    def __init__(self, text: str, tokens: Sequence[Token], hands: Sequence[Mention]) -> None:
        self.text, self.tokens, self.hands = text, tokens, list(hands)
        self.roles: Roles = "unstated"
        self.is_worded = False
        """Whether the words around the hands show that there are two."""
        if len(hands) == 2:
            self._order()

    def __str__(self) -> str:
        return " vs ".join(hand.text for hand in self.hands)

    def _order(self) -> None:
        forward, backward = self._outline("OLD", "NEW"), self._outline("NEW", "OLD")
        matches = [
            (purpose, one or other, bool(one))
            for purpose, match in (("stated", re.fullmatch), ("lean", re.search))
            for sentence in sentences(purpose)
            for one, other in [(match(sentence, forward), match(sentence, backward))]
            if bool(one) != bool(other)
        ]
        self.is_worded = any(m and "OLD" in m[0] and "NEW" in m[0] for _, m, _ in matches)
        for purpose, _, is_forward in matches[:1]:
            self.roles = "stated" if purpose == "stated" else "unstated"
            self.hands = self.hands if is_forward else self.hands[::-1]

    def _outline(self, *names: str) -> str:
        """The plain words but for articles, with a name in place of each hand."""
        holes = [(hand.start, hand.end, n) for hand, n in zip(self.hands, names, strict=True)]
        holes += [(t.start, t.end, "") for t in self.tokens if t.role in ("aside", "players")]
        outline, at = "", 0
        for start, end, name in sorted([*holes, (len(self.text), len(self.text), "")]):
            outline, at = outline + plain_text(self.text[at:start])[0] + name, end
        return " ".join(re.findall(r"\b(?!(?:the|an)\b)\w+", outline))

    @property
    def is_misspelled(self) -> bool:
        """With no talk around it, an unknown word beside a hand is likely meant as part of it."""
        is_talk = any(token.role in TALK | {"versus"} for token in self.tokens)
        if is_talk or all(skipped.about != "hand" for skipped in self.skipped()):
            return False
        tiles = tuple(tile for hand in self.hands for way in hand.plays[:1] for tile in way.tiles)
        return len(self.hands) == 1 or bool(play_of(tiles, STANDARD))

    @property
    def is_about_rules(self) -> bool:
        """It is talk with no hand, or with one but without asking what beats it."""
        if not self.hands:
            return bool(self.ignored)
        is_talk = any(t.role in ("chatter", "unknown") for t in self.tokens if self._is_outside(t))
        return len(self.hands) == 1 and is_talk and not self.asks_what_beats

    @property
    def asks_what_beats(self) -> bool:
        return any(sentence.search(self._outline("OLD")) for sentence in sentences("what_beats"))

    def _is_outside(self, token: Token) -> bool:
        return not any(hand.start <= token.start < hand.end for hand in self.hands)

    @property
    def ignored(self) -> tuple[str, ...]:
        """The stretches of talk. A sentence that states the roles has been read whole."""
        idle = {"aside"} if self.roles == "stated" else _SPOKEN
        found = []
        groups = groupby(self.tokens, lambda t: self._is_outside(t) and t.role != "versus")
        for talk in (list(group) for is_talk, group in groups if is_talk):
            if words := [at for at, token in enumerate(talk) if token.role in idle]:
                last = talk[words[-1] if self.roles == "stated" else -1]
                found.append(self.text[talk[words[0]].start : last.end].strip())
        return tuple(found)

    def skipped(self) -> Iterator[Skipped]:
        for token in filter(self._is_outside, self.tokens):
            if token.role == "players":
                yield Skipped("table", token)
            elif token.role in _ON_SUITS or token.value in _SUITED:
                yield Skipped("suits", token)
            elif token.role in NUMBERS | NAMES:
                yield Skipped("tiles", token)
        for hand in self.hands:
            for step, edge in ((-1, hand.tokens[0]), (1, hand.tokens[-1])):
                beyond = self.tokens[self.tokens.index(edge) :: step][1:]
                word = next((t for t in beyond if t.role not in ("open", "of", "dash")), edge)
                inflected = (form.fullmatch(word.word) for form in sentences("inflected"))
                may_count = word.value == "count" and hand.sizes == {1}  # As in `7 둘 중에`.
                if may_count or (word.role == "unknown" and not any(inflected)):
                    yield Skipped("hand", word, hand)
        # A closing `, all one suit` has gone to the last hand, and may be about the other.
        *others, last = sorted(self.hands, key=lambda hand: hand.start)
        tail = [token for token in last.tokens if token.role != "filler"][-2:]
        if others and tail[0].role == "separator" and not tail[-1].word:
            yield Skipped("suits", tail[-1], others[0])


def split_line(text: str, rules: Rules | None = None) -> tuple[str, str] | None:
    """The previous hand and the challenge in a line such as `22333 vs 44455`, or else None.

    The left hand is the previous one unless the words say otherwise. Text that may be one hand is
    not split.
    """
    found = questions(text, rules or STANDARD, SURE)
    return (found[0].hands[0].text, found[0].hands[1].text) if len(found) == 1 else None


def question_in(text: str, rules: Rules, least: int | None = None) -> Question | None:
    """The two hands in a line. Without `least` certainty to reach, it is known to hold two."""
    found = questions(text, rules, least)
    if len(found) > 1:
        several = LexioError("ambiguous", suggestions=[str(question) for question in found])
        raise pointing(several, text, found[0].tokens[0], found[0].tokens[-1])
    return found[0] if found else None


def hand_in(text: str, rules: Rules) -> Question:
    """A text that should hold one hand."""
    tokens = read(text)
    found = mentions(text, tokens, rules)
    hands = [mention for mention in found if mention.bareness != "stray"]
    return Question(text, tokens, narrowed(hands, 1) if hands else found)


def questions(text: str, rules: Rules, least: int | None) -> list[Question]:
    """The ways to find two hands in a line: one as a rule, and none if it holds fewer."""
    tokens = read(text)
    labels = [one for one, other in pairwise(tokens) if one.role == "suit" and other.word == ":"]
    if labels and labels == tokens[:1]:
        # `Moon:` may be who wrote the line.
        tokens[:2] = [Token("aside", "", tokens[0].start, tokens[1].end, value="suits")]
    hands = [mention for mention in mentions(text, tokens, rules) if mention.bareness != "stray"]
    if len(hands) == 2 and sum(hand.bareness == "word" for hand in hands) == 1:
        hands = [hand for hand in hands if not _is_an_everyday_number(hand)]
    is_versus = any(token.role == "versus" for token in tokens)
    pairs: Sequence[Sequence[Mention]]
    if not hands:
        suits = [Mention(text, [token], rules) for token in tokens if token.role == "suit"]
        pairs = [suits] if len(suits) == 2 else []
    elif len(hands) == 1:
        pairs = _divided(Question(text, tokens, hands), least) if least != MARKED else []
    else:
        pairs = _chosen(hands, is_versus or any(token.role in TALK for token in tokens))
    asked = [Question(text, tokens, pair) for pair in pairs]
    asked = [question for question in asked if not question.is_misspelled]
    return [question for question in asked if least != MARKED or is_versus or question.is_worded]


def _is_an_everyday_number(hand: Mention) -> bool:
    word = hand.words[0]
    is_spelled = hand.bareness == "word" and word.role in NUMBERS
    return is_spelled and (word.word == "one" or not word.word.isascii())


def _chosen(hands: list[Mention], is_asked: bool) -> list[Sequence[Mention]]:
    """Two of several mentions, one of which may itself hold two, as in `round two: 77 or 99`."""
    two = narrowed(hands, 2)
    if len(two) == 2 and all(hand.plays for hand in two):
        return [two]
    parts: list[Mention] = []
    for hand in hands:
        halves = [] if hand.plays else hand.halves(True)
        # A figure right beside a hand is far more likely one of its tiles than talk.
        is_clear = len(halves) == 1 and all(half.bareness != "number" for half in halves[0])
        parts += halves[0] if is_clear else [hand]
    parts = narrowed(parts, 2)
    if all(part.plays for part in parts) and (len(parts) == 2 or len(two) > 2):
        offered = [pair for pair in combinations(parts[:3], 2) if pair[0].sizes & pair[1].sizes]
        return [parts] if len(parts) == 2 else [*offered] if len(offered) > 1 else []
    return [two] if len(two) == 2 and is_asked else []


def _divided(question: Question, least: int | None) -> Sequence[Sequence[Mention]]:
    """One stretch with no talk inside, as two hands."""
    (whole,), is_asked = question.hands, any(t.role == "chatter" for t in question.tokens)
    cuts = whole.cuts()
    if not cuts or (whole.plays and question.asks_what_beats):
        return []
    firmness, firmest = next(iter(cuts.items()))
    found = whole.halves(is_asked)
    if whole.plays:
        # Even a pair is two hands in `해3이랑 달3 중에 뭐가 높아?`.
        worded = [two for two in found if Question(question.text, question.tokens, two).is_worded]
        alike = [(one, other) for one, other in found if one.sizes & other.sizes]
        return worded if worded and firmness >= PAUSE else alike if least is None else []
    too_many = any(min(one.sizes) + min(other.sizes) > max(SIZES) for one, other in found)
    is_clear = len(firmest) == 1 and firmness > SIGN
    if found and (least is None or is_asked or too_many or (len(firmest) == 1 and least == LOOSE)):
        return found
    # One of the hands is faulty, and its own error will say more than the whole line's.
    long = all(re.fullmatch(r"\d{5,}", half.text) for half in firmest[0])
    is_parted = firmness > SPACE and (is_asked or least is None)
    return firmest if is_clear and not whole.plays and (long or is_parted) else []
