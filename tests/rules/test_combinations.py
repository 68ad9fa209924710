import copy
import pickle

import pytest

from lexio_rules import Rules, Suit, Tile, classify, legal_plays, parse_tiles, strength
from lexio_rules.text.fixes import fixes
from tests.refusals import refusal


@pytest.mark.parametrize(
    ("hand", "rules", "code"),
    [
        ("3c 4c", Rules(), "not_a_pair"),
        ("3c 4c 5c", Rules(), "not_a_triple"),
        ("3c 4c 5c 6c", Rules(), "four_tiles"),
        ("7777", Rules(), "four_needs_fifth"),
        ("3 3 4 4 5", Rules(), "two_pairs"),
        ("3 3 3 4 5", Rules(), "triple_needs_pair"),
        ("3 4 5 6 7 8", Rules(), "too_many_tiles"),
        ("3c 5h 8 11 13", Rules(), "no_combination"),
        ("7 7 7 7 7", Rules(), "too_many_of_number"),
        ("14c", Rules(4), "tile_not_in_play"),
        ("11c 12h 13d 1s 2c", Rules(4), "run_through_two"),
        ([], Rules(), "empty"),
        (["3c"], Rules(), "not_tiles"),
        ([Tile(3, Suit.SUN)] * 2, Rules(), "duplicate_tile"),
    ],
)
def test_an_unplayable_hand_says_why(hand, rules, code):
    assert refusal(classify, hand, rules).code == code


@pytest.mark.parametrize(
    ("hand", "kind", "assumed"),
    [
        ("1~5", "straight", "mixed_suits"),
        ("3s 4s 5s 6s 7", "straight", "mixed_suits"),
        ("3s 4h 5 6 7", "straight", None),
        ("3 5 8 11 13", "flush", "one_suit"),
        ("sun 7 8 9 1 2", "flush", None),
        ("22333", "full_house", None),
    ],
)
def test_missing_suits_are_read_and_declared(hand, kind, assumed):
    play = classify(hand)
    assert (play.kind, play.assumed) == (kind, assumed)


@pytest.mark.parametrize(
    ("hand", "rules", "code", "other_table"),
    [
        ("7 8 9 1 2", Rules(3), "run_through_two", None),
        ("10 11 12 13 1", Rules(5), "run_needs_highest", Rules(4)),
        ("23456", Rules.preset("nijjang"), "run_not_in_rules", Rules()),
    ],
)
def test_a_would_be_run_is_never_taken_for_a_flush(hand, rules, code, other_table):
    error = refusal(classify, hand, rules)
    offers = fixes(error)
    assert error.code == code
    assert [classify(fix.text, rules).kind for fix in offers if fix.text] == ["flush"] * 4
    assert next((fix.rules for fix in offers if fix.rules), None) == other_table


def test_eleven_with_three_players_offers_two_ones():
    assert "“1 1”" in str(refusal(classify, "11", Rules(3)))


@pytest.mark.parametrize("hand", ["", "3c 3c", "3c 4c 5c 6c", "14c", "10c 11c 12c 13c 14c"])
def test_strength_is_zero_when_unplayable(hand):
    assert strength(hand, Rules(4)) == 0


def test_strength_takes_any_form_of_hand():
    tiles = parse_tiles("3c 4h 5d 6s 7c")
    forms = [list(tiles), iter(tiles), set(tiles), classify(tiles), "7c 6s 5d 4h 3c"]
    assert {strength(form) for form in forms} == {strength(tiles)}
    assert strength((*tiles[:4], tiles[0])) == 0


@pytest.mark.parametrize("function", [strength, legal_plays])
def test_suits_are_not_guessed_where_there_is_no_way_to_say_so(function):
    assert refusal(function, parse_tiles("3~7")).code == "suit_needed"


def test_tiles_are_immutable_values():
    tile = Tile(2, Suit.SUN)
    assert pickle.loads(pickle.dumps(tile)) is copy.deepcopy(tile) is tile
    assert sorted(parse_tiles("2c 1s 3s 3c 15d")) == list(parse_tiles("3c 3s 15d 1s 2c"))
    with pytest.raises(AttributeError):
        tile.number = 3
    assert refusal(Tile, 16).code == "no_such_number"
