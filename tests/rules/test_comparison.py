import pytest

from lexio_rules import Rules, Suit, compare
from lexio_rules.rules.tiles import codes
from tests.refusals import refusal

CASES = [
    # Nijjang guide
    ("nijjang", 5, "12♥ 14♥ 15♥ 1♥ 2♥", "3♣ 3♥ 3♠ 4♣ 4♦", "wins"),
    ("nijjang", 5, "3♣ 4♥ 5♦ 6♣ 7♥", "4♣ 5♥ 6♦ 7♣ 8♥", "wins"),
    ("nijjang", 5, "3♣ 4♥ 5♦ 6♣ 7♥", "3♥ 4♦ 5♠ 6♦ 7♠", "wins"),
    ("nijjang", 5, "4♥ 5♥ 8♥ 11♥ 13♥", "3♠ 6♠ 8♠ 11♠ 13♠", "wins"),
    ("nijjang", 5, "3♥ 6♥ 8♥ 11♥ 13♥", "3♠ 6♠ 8♠ 11♠ 13♠", "wins"),
    ("nijjang", 5, "6♣ 6♥ 6♠ 14♣ 14♦", "10♣ 10♥ 10♠ 3♣ 3♦", "wins"),
    ("nijjang", 5, "7♣ 7♥ 7♦ 7♠ 15♣", "8♣ 8♥ 8♦ 8♠ 3♣", "wins"),
    ("nijjang", 5, "8♣ 8♥ 8♦ 8♠ 3♣", "8♣ 8♥ 8♦ 8♠ 15♣", "ties"),
    ("nijjang", 5, "3♥ 4♥ 5♥ 6♥ 7♥", "4♣ 5♣ 6♣ 7♣ 8♣", "wins"),
    ("nijjang", 5, "3♥ 4♥ 5♥ 6♥ 7♥", "3♠ 4♠ 5♠ 6♠ 7♠", "wins"),
    # Blog guide (suits chosen where it gives none)
    ("top-tile", 4, "3d 3h", "3s 3c", "wins"),
    ("top-tile", 4, "4c 4h 4d 10c 10h", "6c 6h 6d 3c 3h", "wins"),
    ("top-tile", 4, "4c 4h 4d 4s 10c", "6c 6h 6d 6s 3c", "wins"),
    ("top-tile", 4, "2s 3h 4h 5h 6d", "1c 2c 3d 4d 5d", "wins"),
    ("top-tile", 4, "10s 11s 12s 13d 1s", "2c 3c 4c 5c 6h", "wins"),
    ("top-tile", 4, "9s 10s 11s 12s 13d", "10c 11c 12c 13h 1c", "wins"),
    ("top-tile", 4, "3c 4h 5d 6c 7h", "11c 12h 13d 1s 2c", "invalid"),
    # Where the rule sets part
    ("standard", 5, "4h 6h 8h 12h 13h", "3s 5s 7s 9s 13s", "loses"),
    ("top-tile", 5, "4h 6h 8h 12h 13h", "3s 5s 7s 9s 13s", "wins"),
    ("standard", 5, "7c 8h 9d 10c 11h", "2c 3h 4d 5s 6c", "wins"),
    ("nijjang", 5, "7c 8h 9d 10c 11h", "2c 3h 4d 5s 6c", "invalid"),
    ("standard", 5, "9c 9h 9d 4c 4h", "2s 3s 4s 5s 6s", "wins"),
    ("nijjang", 5, "9c 9h 9d 4c 4h", "2s 3s 4s 5s 6s", "loses"),
    # Japan FAQ
    ("standard", 5, "7s 8s 12s 15s 1s", "4c 9c 12c 15c 1c", "wins"),
    ("standard", 5, "4c 4h 4d 5c 5h", "2s 2d 3s 3d 3h", "loses"),
    ("standard", 5, "1s 2c 3s 4s 5s", "1c 2h 3c 4c 5c", "wins"),
    ("standard", 5, "3c 3h", "2c 2h 2s", "wrong_size"),
    # Player count
    ("standard", 4, "3c", "14c", "invalid"),
    ("standard", 3, "5c 6c 7c 8c 9h", "6h 7h 8h 9c 1c", "wins"),
    ("standard", 4, "5c 6c 7c 8c 9h", "6h 7h 8h 9c 1c", "invalid"),
]


@pytest.mark.smoke
@pytest.mark.parametrize(("name", "players", "previous", "challenge", "outcome"), CASES)
def test_known_comparisons(name, players, previous, challenge, outcome):
    rules = Rules.preset(name, players)
    if outcome == "invalid":
        assert refusal(compare, previous, challenge, rules).details["side"] == "challenge"
    else:
        assert compare(previous, challenge, rules).outcome == outcome


@pytest.mark.parametrize(
    ("previous", "challenge", "criteria", "deciding"),
    [
        ("3c 3h", "2c 2h 2s", "size", ""),
        ("15s", "1c", "size number", "1c"),
        ("3d 3h", "3c 3s", "size number suit", "3s"),
        ("3c 4h 5d 6c 7h", "sun 3 5 8 9 11", "size kind", "3s 5s 8s 9s 11s"),
        ("1s 2c 3s 4s 5s", "1c 2h 3c 4c 5c", "size kind run suit", "2h"),
        ("12s 13s 14s 15s 1c", "12c 13c 14c 15c 1h", "size kind run suit", "1h"),
        ("star 4 5 8 11 13", "sun 3 6 8 11 13", "size kind" + " nth_number" * 4, "6s"),
        ("4c 4h 4d 5c 5h", "2s 2d 3s 3d 3h", "size kind group", "3h 3d 3s"),
    ],
)
def test_a_verdict_lists_only_the_steps_needed(previous, challenge, criteria, deciding):
    verdict = compare(previous, challenge)
    assert [step.criterion for step in verdict.steps] == criteria.split()
    assert codes(verdict.deciding("challenge")) == deciding


def test_the_weakest_23456_is_judged_by_its_6():
    rules = Rules(run_23456="weakest")
    assert compare("2s 3c 4c 5c 6h", "2c 3h 4h 5h 6d", rules).outcome == "wins"
    assert compare("3c 4c 5c 6c 7h", "2s 3s 4s 5s 6d", rules).outcome == "loses"


def test_hands_that_share_a_tile_are_compared_with_a_remark():
    verdict = compare("3c 3h", "3h 3s")
    assert (verdict.outcome, codes(verdict.shared), verdict.can_meet) == ("wins", "3h", False)


@pytest.mark.parametrize(
    ("previous", "challenge", "outcome", "can_meet"),
    [
        ("44455", "22333", "loses", True),
        ("7c", "7", "wins", True),
        ("7s 7", "7 7", "loses", True),
        ("7 7", "7 7", "depends", True),
        ("777", "777", "depends", False),
        ("77773", "3~7", "loses", False),
        ("sun 3 6 8 11 13", "3 6 8 11 13", "loses", True),
    ],
)
def test_hands_without_suits(previous, challenge, outcome, can_meet):
    verdict = compare(previous, challenge)
    assert (verdict.outcome, verdict.can_meet) == (outcome, can_meet)


def test_depends_names_the_tile_and_the_suits_left_for_it():
    verdict = compare("3 4 5 6 7d", "3~7")
    assert codes(verdict.deciding("challenge")) == "7"
    assert verdict.open_suits("challenge") == (Suit.CLOUD, Suit.STAR, Suit.SUN)
    assert verdict.open_suits("previous") == ()


def test_one_line_holds_both_hands():
    assert compare("23456 vs 3~7", Rules(run_23456="weakest")).outcome == "wins"
    assert refusal(compare, "22333").code == "one_hand"
