from functools import cache

import pytest

from lexio_rules import LexioError, Round, Rules, classify, legal_plays
from lexio_rules.bots.splitting import fewest_plays
from lexio_rules.rules.tiles import from_codes
from tests.bots.tables import EVERY_RULE_SET


def fewest_by_search(hand, rules):
    plays = [frozenset(play) for play in legal_plays(hand, rules)]

    @cache
    def fewest(left):
        if not left:
            return 0
        lowest = min(left)
        return 1 + min(fewest(left - play) for play in plays if lowest in play and play <= left)

    return fewest(frozenset(hand))


@pytest.mark.parametrize("rules", EVERY_RULE_SET[::2], ids=str)
def test_no_split_is_shorter(rules):
    for seed in range(4):
        for hand in Round.deal(rules, seed + 10 * EVERY_RULE_SET.index(rules)).hands:
            split = fewest_plays(hand, rules)
            assert sorted(tile for play in split for tile in play) == list(hand)
            assert all(classify(play.tiles, rules) == play for play in split)
            assert len(split) == fewest_by_search(hand, rules)


@pytest.mark.parametrize(
    ("hand", "split"),
    [
        ("", []),
        ("5c 5h 5d 5s", ["5c 5h", "5d 5s"]),
        ("2s 5c 5h 5d 5s 3c", ["5c 5h 5d 5s 3c", "2s"]),
        ("3c 4h 5c 6c 7d 8s", ["3c 4h 5c 6c 7d", "8s"]),
        ("3c 4h 4s 5c 6c 7d", ["3c 4h 5c 6c 7d", "4s"]),
    ],
)
def test_equally_short_splits_leave_the_strongest_tiles_loose(hand, split):
    assert list(map(str, fewest_plays(from_codes(hand), Rules(4)))) == split


@pytest.mark.parametrize(
    ("hand", "code"),
    [("3 4", "suit_needed"), ("14c", "tile_not_in_play"), (Rules(4).tiles[:14], "bad_deal")],
)
def test_an_impossible_hand_is_refused(hand, code):
    with pytest.raises(LexioError) as raised:
        fewest_plays(hand, Rules(4))
    assert raised.value.code == code


def test_fifteen_tiles_can_be_three_straights():
    hand = "3c 4h 5c 6c 7d 8s 9h 10c 11d 12s 13h 14d 15s 1h 2d"
    rules = Rules(4, deal="larger")
    assert len(fewest_plays(hand, rules)) == fewest_by_search(from_codes(hand), rules)
    split = fewest_plays("3c 4h 5c 6d 7d 3h 4s 5d 6s 7c 9h 10c 11d 12s 13h", rules)
    assert [play.kind for play in split] == ["straight"] * 3
