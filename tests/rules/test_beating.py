import random
from collections import defaultdict
from functools import cache

import pytest

from lexio_rules import LexioError, Rules, Tile, beats, classify
from tests.rules import naive
from tests.rules.tables import RANKING_TABLES, plain, real

SMALL = [Rules(2), Rules(3, flush="top", run_23456="weakest")]
TABLES = [
    pytest.param(rules, id=rules.ranking_key, marks=[pytest.mark.slow] * (rules not in SMALL))
    for rules in dict.fromkeys([*SMALL, *RANKING_TABLES])
]


@cache
def every_play(rules):
    """Each play with its kind and key, by size."""
    plays = defaultdict(list)
    for hand in naive.candidate_hands(rules):
        if ranked := naive.rank(hand, rules):
            plays[len(hand)].append((frozenset(hand), *ranked))
    return plays


def some_of_each_kind(rules, count):
    """The weakest and the strongest of each kind, and some at random."""
    kinds, chance = defaultdict(list), random.Random(rules.ranking_key)
    for plays in every_play(rules).values():
        for hand, kind, _ in sorted(plays, key=lambda play: play[2]):
            kinds[kind].append(sorted(hand))
    for hands in kinds.values():
        yield from (hands[0], hands[-1], *chance.choices(hands, k=count))


def rivals_of(hand, rules):
    """How many plays could meet the hand, and the kind and key of each that beats it."""
    own = naive.rank(hand, rules)[1]
    met = [play for play in every_play(rules)[len(hand)] if play[0].isdisjoint(hand)]
    return len(met), [(kind, key) for _, kind, key in met if key > own]


@pytest.mark.quick(4)
@pytest.mark.parametrize("rules", TABLES)
def test_it_agrees_with_the_naive_rules(rules):
    for hand in some_of_each_kind(rules, 4):
        found, (met, stronger) = beats(real(hand), rules), rivals_of(hand, rules)
        assert (found.of, found.stronger, found.depends) == (met, len(stronger), False), hand
        weakest = dict(sorted(stronger, key=lambda play: play[1], reverse=True))
        assert [naive.rank(plain(play), rules) for play in found.by_kind] == [*weakest.items()][
            ::-1
        ]
        assert [play.kind for play in found.by_kind] == [*weakest][::-1]
        assert all(set(plain(play)).isdisjoint(hand) for play in found.by_kind)


@pytest.mark.parametrize("rules", SMALL)
def test_missing_suits_count_as_the_strongest(rules):
    chance = random.Random(1)
    for hand in some_of_each_kind(rules, 6):
        written = [tile if chance.random() < 0.4 else Tile(tile.number) for tile in real(hand)]
        try:
            found = beats(written, rules)
        except LexioError:
            continue
        known, kind = {tile for tile in plain(written) if tile[1]}, classify(written, rules).kind
        ways = naive.suit_assignments([tile.number for tile in written])
        ranks = (naive.rank(way, rules) for way in ways if known <= set(way))
        keys = {ranked[1] for ranked in ranks if ranked and ranked[0] == kind}
        assert known <= set(plain(found.read_as))
        assert naive.rank(plain(found.read_as), rules) == (kind, max(keys))
        assert found.stronger == len(rivals_of(plain(found.read_as), rules)[1])
        assert found.depends == (len(keys) > 1 and kind != "triple")


@pytest.mark.parametrize(
    ("hand", "stronger", "of", "weakest"),
    [
        ("2s", 0, 59, None),
        ("2d", 1, 59, "2s"),
        ("3c", 59, 59, "3h"),
        ("7c 7h", 61, 85, "7d 7s"),
        ("77", 60, 85, "8c 8h"),
        ("222", 0, 56, None),
    ],
)
def test_counts_that_can_be_checked_by_hand(hand, stronger, of, weakest):
    found = beats(hand)
    assert (found.stronger, found.of) == (stronger, of)
    assert (found.weakest and str(found.weakest)) == weakest
