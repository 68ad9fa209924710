"""All that the judge has to say about two typed hands."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..rules.combinations import Combination, classify
from ..rules.comparison import SIDES, Roles, Side, Verdict, compare
from ..rules.errors import LexioError
from ..rules.hands import check_in_play
from ..rules.ruleset import PLAYER_COUNTS, STANDARD, Rules
from ..rules.tiles import Suit, Tile, Tiles
from .by_name import Named, NameVerdict
from .neighbours import neighbours
from .notation.asides import read
from .notation.kinds import Reading, kind_of
from .notation.parse import fitting, parse_tiles, readings, the_one
from .notation.questions import LOOSE, MARKED, SURE, Question, Skipped, hand_in, question_in
from .notation.tokens import OF_A_HAND, pointing

Texts = dict[Side, str]


class TypedHand(NamedTuple):
    """One hand's text and what came of it. With neither `play` nor `error`, it is blank."""

    text: str = ""
    tiles: Tiles = ()
    """As much as could be read."""
    play: Combination | None = None
    error: LexioError | None = None
    own: str = ""
    """The hand's own words, without the talk around them."""

    @property
    def by_name(self) -> bool:
        return isinstance(self.play, Named)


class Judgement(NamedTuple):
    rules: Rules
    hands: dict[Side, TypedHand]
    verdict: Verdict | NameVerdict | None
    ignored: tuple[str, ...] = ()
    roles: Roles = "stated"
    doubt: LexioError | None = None
    """Words that might change the answer. There is then no verdict, though both hands are read."""
    search: str = ""
    """A text that seems to ask about the rules, and not about hands."""

    @property
    def without_doubt(self) -> Texts:
        """The inputs that ask the same with nothing but the hands."""
        own = [hand.own for hand in self.hands.values()]
        texts = dict(zip(SIDES, self.doubt.details["texts"] if self.doubt else own, strict=True))
        line = " vs ".join(texts.values())
        return texts if self.roles == "stated" else {"previous": line, "challenge": ""}

    @property
    def outcome(self) -> str | None:
        """An outcome or `error`; None while a hand is missing."""
        if self.verdict:
            return self.verdict.outcome
        refused = self.doubt or any(typed.error for typed in self.hands.values())
        return "error" if refused else None

    @property
    def texts(self) -> Texts:
        return {side: hand.text for side, hand in self.hands.items()}


def judge(texts: Texts, rules: Rules) -> Judgement:
    """Two texts of one hand each, which may have talk around it. The roles are stated."""
    asked: dict[Side, Question] = {}
    for side in SIDES:
        with suppress(LexioError):  # Reading the hand meets the same error.
            asked[side] = hand_in(texts[side], rules)
    amid_talk = {
        side: question
        for side, question in asked.items()
        if len(question.hands) == 1 and question.ignored and not question.is_misspelled
    }
    own = texts | {side: question.hands[0].text for side, question in amid_talk.items()}
    judgement = _weighed(_judged(own, rules, "stated"), amid_talk.values())
    hands = {side: hand._replace(text=texts[side]) for side, hand in judgement.hands.items()}
    typed = [question for question in asked.values() if question.text.strip()]
    search = typed[0].text if len(typed) == 1 and typed[0].is_about_rules else ""
    return judgement._replace(hands=hands, search=search)


def judge_line(line: str, rules: Rules) -> Judgement:
    """A text that must hold both hands; `LexioError` if it cannot be divided."""
    question = question_in(line, rules)
    if question:
        return _answered(question, rules)
    error = _hands({"previous": line, "challenge": ""}, rules)["previous"].error
    raise error if error and error.code == "unknown_suit" else LexioError("one_hand")


def judge_inputs(texts: Texts, rules: Rules, finished: Side | None = None) -> Judgement:
    """Two inputs, either of which may hold a whole question. One may be known to be `finished`.

    It takes more to divide a text that is still being typed, or whose other input is in use.
    """
    for side, other in (SIDES, SIDES[::-1]):
        least = (LOOSE, SURE, MARKED)[(side != finished) + bool(texts[other].strip())]
        try:
            question = question_in(texts[side], rules, least)
        except LexioError as error:
            refused = _refused(side, texts[side], (), error, rules)
            judgement = judge(texts | {side: ""}, rules)
            return judgement._replace(hands=judgement.hands | {side: refused})
        if question:
            return _answered(question, rules)
    return judge(texts, rules)


def _answered(question: Question, rules: Rules) -> Judgement:
    texts = dict(zip(SIDES, (hand.text for hand in question.hands), strict=True))
    return _weighed(_judged(texts, rules, question.roles), [question])


def _judged(texts: Texts, rules: Rules, roles: Roles) -> Judgement:
    """Texts that are nothing but a hand."""
    hands = _hands(texts, rules)
    verdict = _verdict(hands["previous"].play, hands["challenge"].play, rules, roles)
    for side, other in (SIDES, SIDES[::-1]):
        hand, beside = hands[side], hands[other]
        if verdict and (alike := _in_the_leading_suit(hand)):
            plays = {side: classify(alike, rules), other: beside.play}
            retold = _verdict(plays["previous"], plays["challenge"], rules, roles)
            if retold and retold.outcome != verdict.outcome:
                error = LexioError("ambiguous", readings=[alike, hand.tiles], part=hand.text)
                hands[side], verdict = _refused(side, hand.text, hand.tiles, error, rules), None
        if hand.error and beside.play:
            hand.error.details["texts"].append(beside.text)
    hands = {side: hands[side]._replace(own=texts[side]) for side in SIDES}
    return Judgement(rules, hands, verdict, roles=verdict.roles if verdict else roles)


def _hands(texts: Texts, rules: Rules) -> dict[Side, TypedHand]:
    """Each hand, read in the light of the other."""
    found: dict[Side, list[Reading]] = {}
    hands: dict[Side, TypedHand] = {}
    for side in SIDES:
        try:
            found[side] = readings(texts[side], rules)
        except LexioError as error:
            hands[side] = _refused(side, texts[side], (), error, rules)
    if not found and all(suits := [_lone_suit(texts[side]) for side in SIDES]):
        plays = zip(SIDES, (Named("single", (), suit=suit) for suit in suits), strict=True)
        return {side: TypedHand(texts[side], (), play) for side, play in plays}
    for side, other in (SIDES, SIDES[::-1]):
        if side in found:
            if _starts_with_an_ace(side, other, texts, found):
                return _hands(texts | {side: f"1{texts[side].strip()[1:]}"}, rules)
            fit = fitting(found[side], found.get(other), rules)
            hands[side] = _read(side, texts[side], fit, rules)
    return hands


def _verdict(
    previous: Combination | None, challenge: Combination | None, rules: Rules, roles: Roles
) -> Verdict | NameVerdict | None:
    if not (previous and challenge):
        return None
    if isinstance(previous, Named) or isinstance(challenge, Named):
        return NameVerdict(previous, challenge, rules, roles)
    return replace(compare(previous, challenge, rules), roles=roles)


def _in_the_leading_suit(hand: TypedHand) -> Tiles:
    """`해3 4 5 6 7` tells a suit that decides nothing, unless it is meant for all five."""
    if not hand.play or hand.play.assumed != "mixed_suits" or read(hand.text)[0].role != "suit":
        return ()
    first, *rest = hand.tiles
    is_idle = first.suit and first < max(rest) and not any(tile.suit for tile in rest)
    return tuple(Tile(tile.number, first.suit) for tile in hand.tiles) if is_idle else ()


def _starts_with_an_ace(
    side: Side, other: Side, texts: Texts, found: dict[Side, list[Reading]]
) -> bool:
    """Against a full house with a number, `A full house` has a number too."""
    name, rival = found[side][0], found.get(other, found[side])[0]
    article = "[Aa] " if re.match(r"\s*[JQKjqk] ", texts[other]) else "A "
    if name.tiles or not rival.tiles or not re.match(article, texts[side].strip()):
        return False
    return kind_of(rival, STANDARD) == name.kind


def _lone_suit(text: str) -> Suit | None:
    with suppress(LexioError):
        words = [token for token in read(text) if token.role in OF_A_HAND | {"unknown"}]
        if [token.role for token in words] == ["suit"]:
            return Suit(words[0].number)
    return None


def _weighed(judgement: Judgement, asked: Iterable[Question]) -> Judgement:
    """With the talk that was left out, and without a verdict if any of it might change that."""
    for question in asked:
        judgement = judgement._replace(ignored=judgement.ignored + question.ignored)
        for skipped in question.skipped():
            if not judgement.doubt and (doubt := _doubt(skipped, judgement)):
                part = pointing(doubt, question.text, skipped.word).details["part"]
                own = [hand.own for hand in judgement.hands.values()]
                doubt.details["texts"] = [text.removesuffix(part).strip(" ,、") for text in own]
                judgement = judgement._replace(doubt=doubt, verdict=None)
    return judgement


def _doubt(skipped: Skipped, judgement: Judgement) -> LexioError | None:
    verdict, rules, players = judgement.verdict, judgement.rules, skipped.word.number
    if skipped.about == "table":
        if players == rules.players or players not in PLAYER_COUNTS:
            return None
        is_same = _at(rules.with_options(players=players), judgement) == judgement.outcome
        error = LexioError("other_table", rules=rules, asked=players)
        return None if is_same and judgement.outcome else error
    if not verdict or not _could_change(skipped, judgement, verdict):
        return None
    return LexioError("unclear_word")


def _could_change(skipped: Skipped, judgement: Judgement, verdict: Verdict | NameVerdict) -> bool:
    """A word can only add what a hand leaves open: its suits, or more tiles."""
    if verdict.outcome in ("depends", "wrong_size"):
        return verdict.outcome == "depends" or skipped.about != "suits"
    word, kinds = skipped.word, (verdict.previous.kind, verdict.challenge.kind)
    if skipped.about == "tiles" or (word.word and word.value in kinds):
        return False
    is_remark = skipped.about == "suits"
    for hand, beaten in zip(judgement.hands.values(), ("wins", "loses"), strict=True):
        if not hand.play or (skipped.hand and skipped.hand.text != hand.own):
            continue
        is_mixed = hand.play.assumed == "mixed_suits"
        is_mixed |= is_remark and hand.by_name and hand.play.kind == "straight"
        if is_mixed and verdict.outcome in (beaten, "ties") and word.value != "straight":
            return True
        if is_remark and hand.play.assumed == "one_suit" and word.value != "flush":
            return True
    return False


def _at(rules: Rules, judgement: Judgement) -> str | None:
    """The outcome at another table. The texts are read again, as `마운틴` is another run there."""
    texts: Texts = {side: hand.own for side, hand in judgement.hands.items()}
    return _judged(texts, rules, judgement.roles).outcome


def _read(side: Side, text: str, found: list[Reading], rules: Rules) -> TypedHand:
    tiles: Tiles = ()
    try:
        reading = the_one(text, found, rules)
        tiles = reading.tiles
        if reading.kind:
            check_in_play(tiles, rules)
            return TypedHand(text, tiles, Named(reading.kind, tiles))
        return TypedHand(text, tiles, classify(tiles, rules))
    except LexioError as error:
        return _refused(side, text, tiles, error, rules)


def _refused(side: Side, text: str, tiles: Tiles, error: LexioError, rules: Rules) -> TypedHand:
    if error.code == "empty":
        return TypedHand(text)
    error.details |= {"side": side, "texts": [text]}
    if not tiles and error.details.get("span", (0,))[0]:
        # The tiles before the part not understood stay in view during typing.
        with suppress(LexioError):
            tiles = parse_tiles(text[: error.details["span"][0]], rules)
    return TypedHand(text, tiles, error=error)


def decided_otherwise(judgement: Judgement) -> list[tuple[Rules, str]]:
    """Neighbouring tables with another outcome. One that lacks a tile in question is no dispute."""
    highest = max((t.number for hand in judgement.hands.values() for t in hand.tiles), default=0)
    tables = [rules for rules in neighbours(judgement.rules) if rules.highest >= highest]
    return [
        (rules, "unplayable" if outcome == "error" else str(outcome))
        for rules in tables
        if (outcome := _at(rules, judgement)) != judgement.outcome
    ]
