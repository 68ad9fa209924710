"""All that the judge has to say about two typed hands."""

from __future__ import annotations

from typing import NamedTuple

from ..rules.combinations import Combination
from ..rules.comparison import SIDES, Side, Verdict, classify_side, compare
from ..rules.errors import LexioError
from ..rules.ruleset import Rules
from ..rules.tiles import Tiles
from .fixes import neighbours
from .notation.parse import parse_tiles


class TypedHand(NamedTuple):
    """One input. With neither `play` nor `error`, it is blank."""

    tiles: Tiles = ()
    """As much as could be read."""
    play: Combination | None = None
    error: LexioError | None = None


class Judgement(NamedTuple):
    rules: Rules
    hands: dict[Side, TypedHand]
    verdict: Verdict | None

    @property
    def outcome(self) -> str | None:
        """An outcome or `error`; None while a hand is missing."""
        if self.verdict:
            return self.verdict.outcome
        return "error" if any(typed.error for typed in self.hands.values()) else None


def judge(texts: dict[Side, str], rules: Rules) -> Judgement:
    hands = {side: _read(side, texts[side], rules) for side in SIDES}
    previous, challenge = (hands[side].play for side in SIDES)
    verdict = compare(previous, challenge, rules) if previous and challenge else None
    return Judgement(rules, hands, verdict)


def _read(side: Side, text: str, rules: Rules) -> TypedHand:
    tiles: Tiles = ()
    try:
        tiles = parse_tiles(text, rules)
        return TypedHand(tiles, classify_side(side, tiles, rules))
    except LexioError as error:
        if error.code == "empty":
            return TypedHand()
        error.details["side"] = side
        return TypedHand(tiles or _readable_start(text, error, rules), error=error)


def _readable_start(text: str, error: LexioError, rules: Rules) -> Tiles:
    """The tiles before the part not understood, so that they stay in view during typing."""
    try:
        return parse_tiles(text[: error.details.get("span", (0,))[0]], rules)
    except LexioError:
        return ()


def decided_otherwise(judgement: Judgement) -> list[tuple[Rules, str]]:
    """Neighbouring tables with another outcome. One that lacks a tile in question is no dispute."""
    previous, challenge = (judgement.hands[side].tiles for side in SIDES)
    found: list[tuple[Rules, str]] = []
    for rules in neighbours(judgement.rules):
        try:
            outcome: str = compare(previous, challenge, rules).outcome
        except LexioError as error:
            if error.code == "tile_not_in_play":
                continue
            outcome = "unplayable"
        if outcome != judgement.outcome:
            found.append((rules, outcome))
    return found
