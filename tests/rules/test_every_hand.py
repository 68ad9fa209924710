"""The engine against the naive rules, over every playable hand at every table."""

from collections import Counter
from itertools import pairwise

import pytest

from lexio_rules import LexioError, Rules, classify, compare, strength
from lexio_rules.rules.plays import plays_of_size
from tests.rules import naive
from tests.rules.tables import RANKING_TABLES, real


def kind_of(tiles, rules):
    try:
        return classify(tiles, rules).kind
    except LexioError:
        return None


LARGER_DEALS = [Rules(2, deal="larger"), Rules(4, deal="larger")]


@pytest.mark.quick(4)
@pytest.mark.parametrize(
    "rules",
    RANKING_TABLES + LARGER_DEALS,
    ids=lambda rules: f"{rules.players}: {rules.ranking_key}",
)
def test_kinds_strengths_and_verdicts_match(rules):
    plays = []
    for hand in naive.candidate_hands(rules):
        kind, key = naive.rank(hand, rules) or (None, None)
        tiles = real(hand)
        assert kind_of(tiles, rules) == kind, hand
        assert bool(strength(tiles, rules)) == bool(kind), hand
        if kind:
            plays.append((len(hand), key, tiles))
    plays.sort(key=lambda play: play[:2])
    assert len(plays) == sum(1 for n in (1, 2, 3, 5) for _ in plays_of_size(rules.tiles, n, rules))
    # Agreeing on each two neighbours in the naive order is agreeing on the whole order.
    for (size, key, tiles), (next_size, next_key, next_tiles) in pairwise(plays):
        expected = "wrong_size" if size != next_size else "ties" if key == next_key else "wins"
        if rules.name or expected != "ties":
            assert compare(tiles, next_tiles, rules).outcome == expected, (tiles, next_tiles)
        if size == next_size:
            gap = strength(next_tiles, rules) - strength(tiles, rules)
            assert gap == 0 if expected == "ties" else gap > 0, (tiles, next_tiles)


@pytest.mark.parametrize(
    ("players", "deal", "counts"),
    [
        (2, "standard", [3060, 12, 720, 120, 12]),
        (2, "larger", [6120, 480, 1728, 288, 24]),
        (3, "standard", [6120, 480, 1728, 288, 24]),
        (4, "standard", [10200, 5108, 3744, 624, 40]),
        (4, "larger", [12240, 11964, 5040, 840, 48]),
        (5, "standard", [12240, 11964, 5040, 840, 48]),
    ],
)
def test_counts_of_five_tile_hands(players, deal, counts):
    rules = Rules(players, deal=deal)
    found = Counter(play.kind for play in plays_of_size(rules.tiles, 5, rules))
    assert [found[kind] for kind in naive.FIVE_TILE_KINDS] == counts
