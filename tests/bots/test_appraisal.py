from statistics import fmean, stdev

import pytest

from lexio_rules import LexioError, Round, Rules, settle
from lexio_rules.bots import make_bot
from lexio_rules.bots.appraisal import Appraisal, appraise
from lexio_rules.bots.greedy import greedy
from lexio_rules.bots.sampler import DealSampler
from tests.bots.tables import position, random_round

OPENING = Round.deal(Rules(4), 2)
VIEW = OPENING.view(OPENING.turn)


def test_moves_come_best_first_with_a_value_for_each_sample():
    found = appraise(VIEW, seed=1, samples=10)
    means = [fmean(appraisal.values) for appraisal in found]
    assert means == sorted(means, reverse=True) == pytest.approx([a.mean for a in found])
    assert {len(appraisal.values) for appraisal in found} == {10}
    assert make_bot("steady").choose(VIEW) in [appraisal.move for appraisal in found]


def test_included_moves_appear_once_and_leave_the_others_alone():
    plays = VIEW.legal_plays()
    wide = appraise(VIEW, 1, 5, include=[*plays, plays[-1].tiles[::-1]])
    assert sorted(a.move for a in wide) == sorted(play.tiles for play in plays)
    assert set(appraise(VIEW, 1, 5)) < set(wide)
    assert set(appraise(VIEW, 2, 5)).isdisjoint(wide)


@pytest.mark.parametrize("doubling", ["count", "payment"])
def test_values_are_the_engines_settlement(doubling):
    state = position("3c 4c 4h", "5c", "6c 7c", moves=["3c"], doubling=doubling)
    [going_out] = [found for found in appraise(state.view(1), 0, 60) if found.move]
    possible = {settle([2, 0, 2], [a, 0, b], doubling).net[1] for a in range(3) for b in range(3)}
    assert len(set(going_out.values)) > 1 and set(going_out.values) <= possible


def test_a_paired_difference_has_the_usual_standard_error():
    gain, error = Appraisal(None, (5, 9, -2, 4)).gain_over(Appraisal(None, (1, 9, -5, 6)))
    assert (gain, error) == pytest.approx((1.25, stdev([4, 0, 3, -2]) / 2))


@pytest.mark.parametrize(
    ("samples", "include", "code"),
    [
        (0, [], "not_positive"),
        (5, [None], "leader_must_play"),
        (5, [VIEW.unseen[:1]], "tile_not_held"),
    ],
)
def test_bad_arguments_are_refused(samples, include, code):
    with pytest.raises(LexioError) as raised:
        appraise(VIEW, 0, samples, include)
    assert raised.value.code == code


@pytest.mark.parametrize("players", [3, 4, 5])
def test_guessed_deals_agree_with_all_that_the_seat_has_seen(players):
    for state in random_round(Rules(players), players):
        view = state.view(state.turn)
        hands = DealSampler(view, 0).deal()
        assert tuple(map(len, hands)) == state.counts
        assert hands[view.seat] == view.hand
        assert sorted(sum(hands, ())) == sorted(sum(state.hands, ()))


def test_a_seat_that_passed_on_a_single_is_seldom_dealt_a_stronger_one():
    state = Round.deal(Rules(3), 0)
    passer = (state.turn + 1) % 3
    state = state.play(state.hands[state.turn][-4]).pass_turn()
    view = state.view(state.turn)
    sampler, strongest = DealSampler(view, 0), view.unseen[-1]
    assert 0 < sum(strongest in sampler.deal()[passer] for _ in range(200)) < 50


def test_a_seat_is_not_taken_for_greedy_once_it_shows_a_tile_that_it_held_back():
    hands = "3c 4c 9c", "5c 6c 7h", "4h 5h 8c"
    eager = position(*hands, moves=["3c", "5c", "8c", None, None, "4h", None, "6c"])
    patient = position(*hands, moves=["3c", None, "8c", None, None, "4h", None, "6c"])

    def greedy_guesses(state):
        sampler = DealSampler(state.view(2), 0)
        return sum(sampler.policies()[1] is greedy for _ in range(100))

    assert greedy_guesses(eager) > 0 == greedy_guesses(patient)
