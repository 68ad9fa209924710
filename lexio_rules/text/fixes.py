"""What to offer a reader whose hand was refused. An offer keeps the meaning and ends the error."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..rules.comparison import SIDES, Side
from ..rules.errors import LexioError
from ..rules.ruleset import PLAYER_COUNTS, Rules
from ..rules.tiles import Suit, Tile, Tiles, codes
from .judging import Judgement, TypedHand, judge_inputs
from .neighbours import difference, neighbours
from .notation.asides import read
from .notation.kinds import play_of
from .notation.questions import questions
from .phrase import Phrase

_ELEVEN = 11


class Fix(NamedTuple):
    """Other text for the hand, or other rules for the table."""

    label: Phrase
    text: str | None = None
    rules: Rules | None = None
    one_suit: Suit | None = None
    """Set on each of the offers to make the whole hand one suit."""


def fixes(error: LexioError) -> list[Fix]:
    """The nearest fixes, most likely first."""
    details = error.details
    found = [Fix(Phrase("fix.text", text=text), text) for text in details.get("suggestions", ())]
    found += [_reading(tiles) for tiles in details.get("readings", ())]
    tiles: Tiles = details.get("tiles", ())
    if error.code == "other_table" and details["asked"] in PLAYER_COUNTS:
        found += _switches(error, [details["rules"].with_options(players=details["asked"])])
    elif "run" in details or error.code == "tile_not_in_play":
        rules = details["rules"]
        found += _all_one_suit(tiles) if "run" in details else _with_two_ones(tiles, rules)
        found += _switches(error, [to for to in neighbours(rules) if play_of(tiles, to)])
    else:
        found += _with_two_ones(tiles, Rules())
    if error.code == "unclear_word":
        line = " vs ".join(details["texts"])
        found.append(Fix(Phrase("fix.without", text=line), line))
    return found


def offers(judgement: Judgement, side: Side) -> list[Fix]:
    """The fixes for a refused hand; for a judged one, what else may have been meant."""
    hand, other = judgement.hands[side], judgement.hands[SIDES[side == SIDES[0]]]
    if hand.error:
        found = fixes(hand.error) + (_as_count(hand) if hand.error.code == "not_a_pair" else [])
        alone = not other.text.strip() and hand.error.code not in ("ambiguous", "other_table")
        return found + _as_two_hands(hand, judgement.rules) if alone else found
    if not (hand.play and other.play) or hand.by_name:
        return []
    is_unclear = judgement.doubt and judgement.doubt.code == "unclear_word"
    if judgement.doubt and not is_unclear:
        return []
    if hand.play.assumed == "mixed_suits" and is_unclear:
        return list(_all_one_suit(hand.tiles))
    if hand.play.assumed == "mixed_suits" and (hand.tiles[0].suit or hand.tiles[-1].suit):
        # A suit at one end, as in `3~7s`, may be meant for all, unless it is singled out.
        singled_out = any(token.role in ("open", "high", "including") for token in read(hand.own))
        return [] if singled_out else list(_all_one_suit(hand.tiles))
    if hand.play.kind != "single" or other.play.kind not in ("pair", "triple"):
        return []
    (tile,) = hand.tiles
    if is_unclear or hand.own.strip().lower() == f"{tile.number}s":
        return [_reading((Tile(tile.number),) * (2 if other.play.kind == "pair" else 3))]
    return _with_two_ones(hand.tiles, judgement.rules) if other.play.kind == "pair" else []


def _reading(tiles: Tiles) -> Fix:
    return Fix(Phrase("fix.reading", tiles=tiles), codes(tiles))


def _as_count(hand: TypedHand) -> list[Fix]:
    """`3 7s` is a 3 and the sun 7, and may be meant as three 7s."""
    match hand.tiles:
        case (Tile(number=2 | 3 as count), tile) if hand.text.strip() == f"{count} {tile.number}s":
            return [_reading((Tile(tile.number),) * count)]
    return []


def _as_two_hands(hand: TypedHand, rules: Rules) -> list[Fix]:
    with suppress(LexioError):
        lines = [str(question) for question in questions(hand.text, rules, None)]
        return [
            Fix(Phrase("fix.two_hands", text=line), line)
            for line in lines
            if _alone(line, rules).verdict
        ]
    return []


def _with_two_ones(tiles: Tiles, rules: Rules) -> list[Fix]:
    """`11 2 2 2` with its 11 read as two 1s, if that makes a play."""
    for at, tile in enumerate(tiles):
        if tile.number == _ELEVEN:
            play = play_of((*tiles[:at], Tile(1, tile.suit), Tile(1), *tiles[at + 1 :]), rules)
            return [Fix(Phrase("fix.two_ones", text=str(play)), str(play))] if play else []
    return []


def _all_one_suit(tiles: Tiles) -> Iterator[Fix]:
    given = {tile.suit for tile in tiles if tile.suit}
    for suit in Suit:
        if given <= {suit}:
            text = codes(Tile(tile.number, suit) for tile in tiles)
            yield Fix(Phrase("fix.one_suit", text=text), text, one_suit=suit)


def _switches(error: LexioError, tables: list[Rules]) -> list[Fix]:
    """Only to tables at which this text, and any hand beside it, can be read and played."""
    texts = error.details.get("texts") or [error.details.get("text", "")]
    return [
        Fix(Phrase("fix.switch", table=difference(error.details["rules"], table)), rules=table)
        for table in tables
        if all(_alone(text, table).outcome != "error" for text in texts)
    ]


def _alone(text: str, rules: Rules) -> Judgement:
    return judge_inputs({"previous": text, "challenge": ""}, rules)
