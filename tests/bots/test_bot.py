from dataclasses import replace

import pytest

from lexio_rules import LexioError, Round, Rules
from lexio_rules.bots import BOT_NAMES, make_bot
from lexio_rules.bots.bot import POLICIES
from tests.bots.tables import EVERY_RULE_SET, choice, position, random_round


def test_the_levels_run_from_weakest_to_strongest():
    assert BOT_NAMES == ("greedy", "steady", "expert", "master")


@pytest.mark.quick(10)
@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
def test_every_move_is_legal(rules):
    states = list(random_round(rules, EVERY_RULE_SET.index(rules)))
    for name in BOT_NAMES:
        for state in states[:: 1 if name in POLICIES else 23]:
            after = state.move(make_bot(name).choose(state.view(state.turn)))
            assert len(after.moves) == len(state.moves) + 1


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_choice_does_not_depend_on_earlier_calls(name):
    views = [state.view(state.turn) for state in random_round(Rules(4), 3)][::5]
    bot = make_bot(name, seed=5)
    forwards = [bot.choose(view) for view in views]
    assert [make_bot(name, seed=5).choose(view) for view in reversed(views)] == forwards[::-1]


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_choice_does_not_depend_on_the_order_of_the_hand(name):
    for seed in range(3):
        state = Round.deal(Rules(5), seed)
        view, bot = state.view(state.turn), make_bot(name)
        assert bot.choose(replace(view, hand=view.hand[::-1])) == bot.choose(view)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_goes_out_when_it_can(name):
    state = position("3c 3h 5c", "9c 9h", "4c 6c", moves=["3c 3h"])
    assert choice(name, state) == {"9c", "9h"}


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize(
    ("run", "answers"), [("second", True), ("weakest", False), ("none", False)]
)
def test_a_bot_follows_the_rule_set(name, run, answers):
    hands = "3c 4h 5c 6c 7c 9s", "2s 3h 4d 5s 6s", "8c 8h"
    state = position(*hands, moves=["3c 4h 5c 6c 7c"], run_23456=run)
    assert (choice(name, state) is not None) is answers


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["oracle"], "unknown_choice"),
        ([None], "unknown_choice"),
        (["expert", "7"], "not_a_whole_number"),
        (["greedy", 1.5], "not_a_whole_number"),
    ],
)
def test_a_bad_name_or_seed_is_refused(arguments, code):
    with pytest.raises(LexioError) as raised:
        make_bot(*arguments)
    assert raised.value.code == code
    assert str(arguments[-1]) in raised.value.message("ko")


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize(("moves", "code"), [([], "not_your_turn"), (["3c"], "round_over")])
def test_a_view_with_no_move_to_make_is_refused(name, moves, code):
    with pytest.raises(LexioError) as raised:
        make_bot(name).choose(position("3c", "4c", "5c", moves=moves).view(1))
    assert raised.value.code == code
