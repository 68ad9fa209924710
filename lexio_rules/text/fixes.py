"""What to offer a reader whose hand was refused."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.combinations import classify
from ..rules.comparison import SIDES, Side, Verdict
from ..rules.errors import LexioError
from ..rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS, Rules
from ..rules.runs import find_run
from ..rules.tiles import Suit, Tile, Tiles, codes
from .phrase import Phrase, players_name, rules_name

_ELEVEN = (Tile(11),)
_TWO_ONES = (Tile(1), Tile(1))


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
    if "run" in details:
        found += _all_one_suit(details["tiles"])
        rules = details["rules"]
        found += [_switch(rules, to) for to in neighbours(rules) if find_run(details["run"], to)]
    if error.code == "tile_not_in_play":
        found += _with_two_ones(details["tiles"])
        rules, highest = details["rules"], max(tile.number for tile in details["tiles"])
        larger = (rules.with_options(players=count) for count in PLAYER_COUNTS)
        found += [_switch(rules, to) for to in larger if to.highest >= highest]
    else:
        found += _with_two_ones(details.get("tiles", ()))
    return found


def verdict_fixes(verdict: Verdict) -> list[tuple[Side, Fix]]:
    """What else may have been meant: two 1s by `11` against a pair, or one suit by `3~7s`."""
    found: list[tuple[Side, Fix]] = []
    for side, other in (SIDES, SIDES[::-1]):
        play = getattr(verdict, side)
        if play.tiles == _ELEVEN and getattr(verdict, other).kind == "pair":
            found += [(side, fix) for fix in _with_two_ones(play.tiles)]
        if play.assumed == "mixed_suits" and any(tile.suit for tile in play):
            found += [(side, fix) for fix in _all_one_suit(play.tiles)]
    return found


def neighbours(rules: Rules) -> list[Rules]:
    """Tables one choice away that rank differently: a preset, an option or the player count."""
    nearby = [rules.with_preset(name) for name in PRESETS]
    preset_choices = {(o.name, getattr(other, o.name)) for o in OPTIONS for other in nearby}
    nearby += [
        rules.with_options(**{option.name: choice})
        for option in OPTIONS
        for choice in option.choices
        if (option.name, choice) not in preset_choices
    ]
    nearby += [rules.with_options(players=count) for count in PLAYER_COUNTS]
    return [other for other in nearby if other.ranking_key != rules.ranking_key]


def difference(rules: Rules, other: Rules) -> Phrase:
    """How a neighbour differs: its players and deal, or its rule set."""
    if other.highest != rules.highest:
        return players_name(other)
    return rules_name(other)


def _reading(tiles: Tiles) -> Fix:
    return Fix(Phrase("fix.reading", tiles=tiles), codes(tiles))


def _with_two_ones(tiles: Tiles) -> list[Fix]:
    """`11 222` with its 11 read as two 1s, if that makes a play."""
    if _ELEVEN[0] not in tiles:
        return []
    at = tiles.index(_ELEVEN[0])
    try:
        text = str(classify((*tiles[:at], *_TWO_ONES, *tiles[at + 1 :])))
    except LexioError:
        return []
    return [Fix(Phrase("fix.two_ones", text=text), text)]


def _all_one_suit(tiles: Tiles) -> Iterator[Fix]:
    given = {tile.suit for tile in tiles if tile.suit}
    for suit in Suit:
        if given <= {suit}:
            text = codes(Tile(tile.number, suit) for tile in tiles)
            yield Fix(Phrase("fix.one_suit", text=text), text, one_suit=suit)


def _switch(rules: Rules, other: Rules) -> Fix:
    return Fix(Phrase("fix.switch", table=difference(rules, other)), rules=other)
