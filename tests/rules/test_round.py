import dataclasses
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexio_rules import Round, Rules, from_record, legal_plays, parse_tiles, to_record
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import codes
from tests.refusals import refusal
from tests.rules import naive
from tests.rules.tables import any_rules, plain

seeds = st.integers(0, 2**32)


def random_round(rules, seed):
    """Every state of a round in which each move is any legal one."""
    chance, state = Chance(seed), Round.deal(rules, seed)
    yield state
    while not state.is_over:
        state = state.move(chance.pick(state.legal_plays() + [None] * state.can_pass))
        yield state


def small_round():
    return Round.from_hands(Rules(3), ["3c 5c 5h 2s", "4c 6c 2h", "7c 8c"])


@settings(max_examples=60)
@given(any_rules, seeds)
def test_rounds_end_conserve_tiles_and_chips_and_replay(rules, seed):
    dealt = sorted(set(sum(Round.deal(rules, seed).hands, ())) & set(rules.tiles))
    assert len(dealt) == len(rules.tiles) - rules.undealt
    for count, state in enumerate(random_round(rules, seed)):
        assert count <= len(rules.tiles) * rules.players
        assert sorted(sum(state.hands, state.played)) == dealt
        if count % 17 == 0 or state.is_over:
            assert from_record(to_record(state)) == state
    twos = [sum(tile.number == 2 for tile in hand) for hand in state.hands]
    assert list(state.settle().net) == naive.net_chips(state.counts, twos, rules)
    assert sum(state.settle().net) == 0
    assert (state.counts.count(0), state.legal_plays()) == (1, [])


@settings(max_examples=25)
@given(any_rules, seeds)
def test_legal_plays_equal_brute_force(rules, seed):
    for state in list(random_round(rules, seed))[:-1][:12]:
        hand, previous = plain(state.hands[state.turn]), plain(state.previous or ())
        sizes = [len(previous)] if previous else range(1, 6)
        expected = {
            frozenset(play)
            for size in sizes
            for play in combinations(hand, size)
            if naive.rank(play, rules)
            and (not previous or naive.outcome(previous, play, rules) == "wins")
        }
        found = [plain(play.tiles) for play in state.legal_plays()]
        assert len(found) == len(expected)
        assert set(map(frozenset, found)) == expected
        order = [(len(play), naive.rank(play, rules)[1]) for play in found]
        assert order == sorted(order)


def test_legal_plays_do_not_depend_on_the_order_of_the_hand():
    hand = parse_tiles("3c 3h 3d 3s 4c 4h 5c 6c 7c")
    assert legal_plays(hand) == legal_plays(hand[::-1])


@pytest.mark.smoke
def test_a_seed_always_gives_the_same_deal_and_cloud_3_leads():
    state = Round.deal(Rules(4), seed=7)
    assert codes(state.hands[state.turn]) == "3c 4h 5h 5s 6c 6s 8h 9c 10h 11s 12s 13h 1d"


def test_the_lead_need_not_hold_cloud_3():
    assert codes(small_round().play("별5 구름5").previous) == "5h 5c"


def test_a_play_that_only_ties_is_not_offered():
    rules = Rules(flush="top")
    assert legal_plays("3c 4c 5c 6c 9c", rules, previous="9c 8c 7c 4c 3c") == []
    assert legal_plays("9h 9d", rules, previous="9c 9d") == []


def test_the_turn_stays_with_the_winner():
    state = Round.from_hands(Rules(3), ["3c", "4c", "5c"]).play("3c")
    assert (state.turn, state.winner, codes(state.previous)) == (0, 0, "3c")


def test_a_player_who_passed_may_come_back_in():
    state = small_round().play("3c").pass_turn().play("7c").pass_turn()
    assert (state.passed, state.play("2h").previous_seat) == ((0,), 1)


def test_the_trick_resets_when_all_the_others_pass():
    state = small_round().play("3c").play("4c").pass_turn().pass_turn()
    assert (state.turn, state.previous, state.can_pass) == (1, None, False)


def test_the_round_ends_with_the_first_empty_hand():
    state = small_round().play("3c").pass_turn().play("7c").pass_turn().pass_turn().play("8c")
    assert (state.winner, state.settle().net) == (2, (-6, -6, 12))
    assert refusal(state.play, "2s").code == refusal(state.pass_turn).code == "round_over"


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ([], None, "leader_must_play"),
        ([], "4c", "tile_not_held"),
        ([], "3c 5c", "not_a_pair"),
        ([], "5 5", "suit_needed"),
        (["5c 5h"], "6c", "wrong_size"),
        (["5c"], "4c", "not_stronger"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(before, move, code):
    state = small_round()
    for earlier in before:
        state = state.play(earlier)
    record = to_record(state)
    assert refusal(state.move, move).code == code
    assert to_record(state) == record


def test_a_view_is_the_same_whatever_the_others_hold():
    swapped = Round.from_hands(Rules(3), ["3c 5c 5h 2s", "7c 8c 2h", "4c 6c"])
    view = small_round().play("3c").view(0)
    assert view == swapped.play("3c").view(0)
    assert "hands" not in {field.name for field in dataclasses.fields(view)}
    assert view.legal_plays() == []


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lambda: small_round().view(3), "no_such_seat"),
        (lambda: small_round().settle(), "round_not_over"),
        (lambda: Round.deal(Rules(), "seven"), "not_a_whole_number"),
        (lambda: Round.from_hands(Rules(3), ["3c", "4c"]), "bad_deal"),
        (lambda: Round.from_hands(Rules(3), ["3c", "4c", "3c"]), "duplicate_tile"),
        (lambda: Round.from_hands(Rules(3), ["5c", "4c", "6c"]), "no_leader"),
    ],
)
def test_other_mistakes(action, code):
    assert refusal(action).code == code
