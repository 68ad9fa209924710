import pytest

from lexio_rules import Rules
from lexio_rules.bots import make_bot
from tests.bots.tables import EVERY_RULE_SET, choice, position, random_round

FAR = "4c 4h 5d 6d 7d 8d", "4d 4s 5s 6s 7s 8s"
"""Two opponents who are nowhere near going out."""


@pytest.mark.parametrize("rules", EVERY_RULE_SET[::2], ids=str)
def test_greedy_plays_the_weakest_legal_play_of_the_largest_size(rules):
    for seed in range(3):
        for state in random_round(rules, seed):
            plays = state.legal_plays()
            weakest = next((p.tiles for p in plays if len(p) == len(plays[-1])), None)
            move = make_bot("greedy").choose(state.view(state.turn))
            assert move == weakest


def test_steady_keeps_a_straight_whole():
    state = position("3s " + FAR[0], "3c 3h 5c 6h 7c 8c 9h 1s", FAR[1], moves=["3s"])
    assert choice("greedy", state) == {"5c"}
    assert choice("steady", state) == {"1s"}


def test_steady_passes_rather_than_break_its_only_five():
    state = position("3s " + FAR[0], "3c 3h 5c 6h 7c 8c 9h", FAR[1], moves=["3s"])
    assert choice("steady", state) is None


def test_steady_sheds_a_two_when_an_opponent_is_nearly_out():
    hand = "3c 3h 5c 7h 2c"
    calm = position("3s " + FAR[0], hand, FAR[1], moves=["3s"])
    pressed = position("3s 4c 6d", hand, FAR[1], moves=["3s"])
    assert choice("steady", calm) == {"5c"}
    assert choice("steady", pressed) == {"2c"}


def test_steady_blocks_the_next_players_last_tile():
    state = position("3s " + FAR[0], "5c 7h 9c", "6s", moves=["3s"])
    assert choice("steady", state) == {"9c"}


def test_steady_leads_no_single_to_a_last_tile():
    assert choice("steady", position("3c 5c 9c 9h", "6s", FAR[0])) == {"9c", "9h"}
    assert choice("steady", position("3c 5c 9c", "6s", FAR[0])) == {"9c"}


@pytest.mark.parametrize("name", ["steady", "expert", "master"])
def test_counting_the_twos_finds_a_sure_finish(name):
    twos = ["2c 2h", "2d 2s", None, None]
    state = position("2c 2h 9c 9h", "2d 2s 1s 3c 3h", "5c 5h 7h", moves=twos)
    assert choice(name, state) == {"1s"}


def test_the_experts_seed_changes_some_close_choices():
    states = list(random_round(Rules(3), 1))[:12]
    assert any(choice("expert", state, 1) != choice("expert", state, 2) for state in states)
