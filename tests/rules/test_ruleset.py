import pytest

from lexio_rules import Rules
from tests.refusals import refusal
from tests.rules.tables import EVERY_TABLE


def test_the_default_is_standard_for_five():
    assert Rules() == Rules.preset("standard", players=5)


@pytest.mark.parametrize(("players", "tiles", "each"), [(3, 36, 12), (4, 52, 13), (5, 60, 12)])
def test_set_up(players, tiles, each):
    assert (len(Rules(players).tiles), Rules(players).hand_size) == (tiles, each)


def test_every_table_survives_a_link():
    assert [Rules.from_params(rules.to_params()) for rules in EVERY_TABLE] == EVERY_TABLE


def test_a_mix_of_options_has_no_name():
    assert Rules.preset("nijjang", flush="top").name is None
    assert Rules.preset("nijjang", doubling="payment").name == "nijjang"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"players": 6}, "player_count"),
        ({"players": 4.0}, "player_count"),
        ({"name": "neo"}, "unknown_choice"),
        ({"flush": "low"}, "unknown_choice"),
        ({"jokers": "yes"}, "unknown_choice"),
    ],
)
def test_unknown_settings_are_refused(arguments, code):
    assert refusal(Rules.preset, **arguments).code == code
