"""How often a dealt hand holds each kind, and how often a given play can be beaten."""

from __future__ import annotations

from functools import cache, partial

from ... import Round, Rules, classify
from ...bots.compact import Play, play_index
from ...rules.chance import Chance
from ...rules.combinations import KINDS, SIZES
from ...rules.plays import plays_of_size
from ...rules.ranking import score
from ...rules.tiles import Tiles, from_codes
from .study import Study, Trial

DEALS = 10_000
_SEED = 300_000

GIVEN_PLAYS = (
    "1s",
    "2c",
    "2d",
    "9d 9s",
    "1d 1s",
    "5c 5h 5d",
    "9c 9h 9d",
    "3c 4h 5d 6s 7c",
    "1c 2s 3h 4d 5c",
    "3d 5d 6d 8d 9d",
    "5c 5h 5d 3c 3s",
    "9c 9h 9d 3c 3s",
    "3c 3h 3d 3s 4c",
)
"""Each can be held at any player count."""


def _holding(rules: Rules, seed: int) -> Trial:
    totals: dict[str, int] = dict.fromkeys(KINDS, 0)
    for hand in Round.deal(rules, seed).hands:
        for kind in {play.kind for size in SIZES for play in plays_of_size(hand, size, rules)}:
            totals[kind] += 1
    return Trial(totals)


def _beaten(rules: Rules, seed: int) -> Trial:
    shuffled, size, totals = Chance(seed).shuffled(rules.tiles), rules.hand_size, {}
    for text in GIVEN_PLAYS:
        given = _given(text, rules)
        # The first tiles fill the rest of the hand that holds the play.
        rest = [tile for tile in shuffled if tile not in given.tiles][size - given.size :]
        rivals = (tuple(rest[at : at + size]) for at in range(0, len(rest), size))
        totals[text] = int(any(_can_beat(hand, given, rules) for hand in rivals))
    return Trial(totals)


@cache
def _given(text: str, rules: Rules) -> Play:
    return play_index(rules).play(classify(from_codes(text), rules))


def _can_beat(hand: Tiles, given: Play, rules: Rules) -> bool:
    plays = plays_of_size(hand, given.size, rules)
    return any(score(play, rules) > given.strength for play in plays)


HOLDING = {
    players: Study(
        f"holding-{players}",
        "The share of dealt hands from which a play of each kind can be made, standard rules.",
        partial(_holding, Rules(players)),
        _SEED,
        DEALS,
        per_deal=players,
        replayed=50,
    )
    for players in (3, 4, 5)
}

BEATEN = {
    players: Study(
        f"beaten-{players}",
        "One player holds the play and every other tile is dealt at random. The share of deals in "
        "which an opponent's full hand can beat it, standard rules.",
        partial(_beaten, Rules(players)),
        _SEED,
        DEALS,
        per_deal=1,
        replayed=30,
    )
    for players in (3, 4, 5)
}
