"""All that the judge has to say about two typed hands."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..rules.combinations import Combination, classify
from ..rules.comparison import SIDES, Roles, Side, Verdict, compare
from ..rules.errors import LexioError
from ..rules.hands import check_in_play
from ..rules.ranking import measures
from ..rules.ruleset import Rules
from ..rules.runs import find_run, looks_like_run
from ..rules.tiles import Tiles
from .by_name import Named, NameVerdict
from .neighbours import neighbours
from .notation.asides import ignored
from .notation.kinds import Reading, play_of
from .notation.parse import fitting, parse_tiles, readings, the_one
from .notation.questions import LOOSE, MARKED, SURE, question_in

Texts = dict[Side, str]


class TypedHand(NamedTuple):
    """One hand's text and what came of it. With neither `play` nor `error`, it is blank."""

    text: str = ""
    tiles: Tiles = ()
    """As much as could be read."""
    play: Combination | None = None
    error: LexioError | None = None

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
        texts: Texts = self.doubt.details["hands"] if self.doubt else self.texts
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
    """Two texts of one hand each."""
    found: dict[Side, list[Reading]] = {}
    hands: dict[Side, TypedHand] = {}
    for side in SIDES:
        try:
            found[side] = readings(texts[side], rules)
        except LexioError as error:
            hands[side] = _refused(side, texts[side], (), error, rules)
    for side, other in (SIDES, SIDES[::-1]):
        if side in found:
            hands[side] = _read(side, texts[side], fitting(found[side], found.get(other)), rules)
    previous, challenge = (hands[side] for side in SIDES)
    for hand, beside in ((previous, challenge), (challenge, previous)):
        if hand.error and beside.play:
            hand.error.details["texts"].append(beside.text)
    talk = tuple(
        words for hand in (previous, challenge) if hand.play for words in ignored(hand.text)
    )
    verdict = _verdict(previous, challenge, rules)
    return Judgement(rules, dict(zip(SIDES, (previous, challenge), strict=True)), verdict, talk)


def judge_line(line: str, rules: Rules) -> Judgement:
    """A text that must hold both hands; `LexioError` if it cannot be divided."""
    question = question_in(line, rules)
    if question is None:
        raise LexioError("one_hand")
    judgement = judge({"previous": question.previous, "challenge": question.challenge}, rules)
    return judgement._replace(ignored=tuple(ignored(line)))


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
            hands: Texts = {"previous": question.previous, "challenge": question.challenge}
            return judge(hands, rules)._replace(ignored=tuple(ignored(texts[side])))
    return judge(texts, rules)


def _verdict(
    previous: TypedHand, challenge: TypedHand, rules: Rules
) -> Verdict | NameVerdict | None:
    if previous.play is None or challenge.play is None:
        return None
    if previous.by_name or challenge.by_name:
        return NameVerdict(previous.play, challenge.play, rules)
    return compare(previous.play, challenge.play, rules)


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
    # The traceback would tie every frame into a cycle, and collecting those stalls a keystroke.
    return TypedHand(text, tiles, error=error.with_traceback(None))


def decided_otherwise(judgement: Judgement) -> list[tuple[Rules, str]]:
    """Neighbouring tables with another outcome. One that lacks a tile in question is no dispute."""
    plays = [hand.play for hand in judgement.hands.values() if hand.play]
    highest = max((tile.number for play in plays for tile in play), default=0)
    here = _standing(plays, judgement.rules)
    found: list[tuple[Rules, str]] = []
    for rules in neighbours(judgement.rules):
        if rules.highest >= highest and _standing(plays, rules) != here:
            # The texts are read again, as `마운틴` is another run at another table.
            outcome = judge(judgement.texts, rules).outcome
            if outcome != judgement.outcome:
                found.append((rules, "unplayable" if outcome == "error" else str(outcome)))
    return found


def _standing(plays: list[Combination], rules: Rules) -> object:
    """All that a table's rules can change in a verdict, at a fraction of a verdict's cost."""
    previous, challenge = plays
    if isinstance(previous, Named) or isinstance(challenge, Named):
        return rules
    old, new = _at_table(previous, rules), _at_table(challenge, rules)
    if old is None or new is None:
        return None
    if old.kind != new.kind:
        return old.kind, new.kind
    for one, other in zip(measures(old, rules), measures(new, rules), strict=False):
        if one.criterion == "suit":
            return old.kind, one.tiles, other.tiles
        if one.value != other.value:
            return old.kind, one.value < other.value
    return old.kind


def _at_table(play: Combination, rules: Rules) -> Combination | None:
    """Only numbers that follow one another somewhere can be another kind at another table."""
    numbers = [tile.number for tile in play.tiles]
    is_alike = (
        find_run(numbers, rules) if "straight" in play.kind else not looks_like_run(numbers, rules)
    )
    return play if is_alike else play_of(play.tiles, rules)
