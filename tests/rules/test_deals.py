"""Two players, the larger deals, and who leads."""

import pytest

from lexio_rules import Match, Round, Rules, classify, from_record, settle, to_record
from lexio_rules.rules.ruleset import EVERY_DEAL, FIRST_LEAD, OPTIONS, options_for
from lexio_rules.rules.runs import runs
from lexio_rules.text.phrase import table_name
from tests.refusals import refusal
from tests.rules import naive
from tests.rules.tables import EVERY_TABLE

TWO_LARGER, FOUR_LARGER = Rules(2, deal="larger"), Rules(4, deal="larger")


def finished(state):
    while not state.is_over:
        state = state.move(next(reversed(state.legal_plays()), None))
    return state


def test_the_deals():
    assert [(r.players, r.deal, r.highest, r.hand_size, r.undealt) for r in EVERY_DEAL] == [
        (2, "standard", 6, 12, 0),
        (2, "larger", 9, 13, 10),
        (3, "standard", 9, 12, 0),
        (4, "standard", 13, 13, 0),
        (4, "larger", 15, 15, 0),
        (5, "standard", 15, 12, 0),
    ]


def test_each_option_s_first_choice_is_the_default():
    assert [getattr(Rules(4), option.name) for option in OPTIONS] == [o.default for o in OPTIONS]


@pytest.mark.parametrize(
    ("players", "name", "choice"),
    [(3, "deal", "larger"), (5, "deal", "larger"), (2, "doubling", "payment")],
)
def test_an_option_that_makes_no_difference_leaves_no_trace(players, name, choice):
    rules = Rules(players, **{name: choice})
    assert (rules, hash(rules)) == (Rules(players), hash(Rules(players)))
    assert name not in rules.to_params()
    assert refusal(Rules, players, **{name: "other"}).code == "unknown_choice"


def test_the_ways_to_double_do_agree_for_two():
    for left, twos in ((left, twos) for left in range(1, 14) for twos in range(5)):
        ending = [0, left], [0, twos], Rules(2)
        assert naive.net_chips(*ending, "count") == naive.net_chips(*ending, "payment")


@pytest.mark.parametrize(
    ("purpose", "players", "names"),
    [
        ("ranking", 4, "flush run_23456 deal"),
        ("ranking", 5, "flush run_23456"),
        ("settling", 2, "deal"),
        ("settling", None, "doubling deal"),
        ("scoring", 4, "doubling deal first_lead"),
        ("playing", 3, "flush run_23456 doubling first_lead"),
    ],
)
def test_the_options_to_offer(purpose, players, names):
    assert [option.name for option in options_for(purpose, players)] == names.split()


def test_tables_with_one_ranking_key_have_the_same_tiles_and_runs():
    seen = {}
    for rules in EVERY_TABLE:
        ranking = rules.tiles, runs(rules), rules.flush
        assert seen.setdefault(rules.ranking_key, ranking) == ranking


def test_a_preset_leaves_the_deal_alone_and_the_name_tells_it():
    rules = FOUR_LARGER.with_preset("nijjang")
    assert table_name(rules).text("en") == "No 2-3-4-5-6 straight · 4 players, 15 tiles each"


def test_the_short_run_of_two_players_changes_nothing_at_other_tables():
    assert classify("3 4 5 6 1", Rules(2)).kind == "straight"
    assert refusal(classify, "4 5 6 1 2", Rules(2)).code == "run_through_two"
    assert {classify("3 4 5 6 1", rules).kind for rules in EVERY_DEAL[1:]} == {"flush"}


def test_the_weakest_dealt_tile_leads():
    deals = [Round.deal(TWO_LARGER, seed) for seed in range(40)]
    for state in deals:
        assert state.hands[state.turn][0] == min(sum(state.hands, ()))
        assert Round.from_hands(TWO_LARGER, state.hands) == state
        assert len(state.view(0).unseen) == 13 + 10
    assert {state.hands[state.turn][0] == FIRST_LEAD for state in deals} == {True, False}


@pytest.mark.parametrize("usual", EVERY_DEAL, ids=lambda rules: f"{rules.players}-{rules.deal}")
def test_the_next_round_follows_first_lead_and_replays(usual):
    ended = finished(Round.deal(usual, 1))
    rules = usual.with_options(first_lead="winner")
    won = finished(Round.deal(rules, 1))
    assert won.moves == ended.moves
    for seed in range(5):
        assert ended.next_round(seed) == Round.deal(usual, seed)
        following = won.next_round(seed)
        assert (following.turn, following.hands) == (won.winner, Round.deal(usual, seed).hands)
        assert from_record(to_record(following)) == following


def test_mistakes_about_the_next_round():
    state = Round.deal(Rules(3), 1)
    assert refusal(state.next_round).code == "round_not_over"
    assert refusal(Round.from_hands, Rules(3), state.hands, last_winner=3).code == "no_such_seat"


def test_settling_follows_the_deal():
    settled = settle([0, 15, 14, 1], rules=FOUR_LARGER)
    assert (settled.net, settle([0, 12], [0, 2]).net) == ((30, -30, -26, 26), (48, -48))
    assert Match(FOUR_LARGER).add(settled).totals == (94, 34, 38, 90)
    assert refusal(Match(Rules(4)).add, settled).code == "round_from_other_table"
    assert refusal(settle, [0, 15, 14, 1]).code == "more_than_dealt"
    assert refusal(settle, [0, 3, 4], rules=FOUR_LARGER).code == "tiles_per_player"
    assert refusal(settle, [0, 3, 4], rules="larger").code == "wrong_type"
    assert settle([0, 3, 5], [0, 0, 1], "payment", Rules(3)).net == (13, 1, -14)
