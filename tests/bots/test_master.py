from collections import Counter
from statistics import median

import pytest

from lexio_rules import Round, Rules, from_record
from lexio_rules.bots import make_bot
from lexio_rules.bots.compact import mask_of, play_index
from lexio_rules.bots.greedy import greedy
from lexio_rules.bots.learned.evidence import five_finder
from lexio_rules.bots.learned.greed import disowned, observed
from lexio_rules.bots.learned.sampler import LearnedSampler
from lexio_rules.bots.sampler import DealSampler
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.rules.tiles import codes
from lexio_rules.teaching.position import describe
from tests.bots.tables import EVERY_RULE_SET, position, random_round
from tests.bots.test_solver import GIVEN_UP_BY_THE_EXPERT

LARGER = Rules(4, deal="larger")


def after(moves, name, seed):
    """A four-player round among one kind of bot, short of its end."""
    state = Round.deal(Rules(4), seed)
    for _ in range(moves):
        following = state.move(make_bot(name).choose(state.view(state.turn)))
        if following.is_over:
            break
        state = following
    return state


@pytest.mark.parametrize(("record", "win"), GIVEN_UP_BY_THE_EXPERT)
def test_it_takes_the_certain_wins_that_the_expert_gave_up(record, win):
    state = from_record(record)
    assert codes(make_bot("master").choose(state.view(state.turn))) == win


@pytest.mark.parametrize(
    "hand",
    [
        "3c 3h 3d 4c 4h 4s 5c 5d 5s 6h 6d 6s 7c 7h 7d",
        " ".join(f"{number}c" for number in range(1, 16)),
        "1c 1h 1d 1s 2c 2h 2d 2s 15c 15h 15d 15s 14h 14d 14s",
    ],
)
def test_it_leads_from_an_extreme_hand(hand):
    view = describe(hand, LARGER).view
    assert set(make_bot("master").choose(view)) in [set(play) for play in view.legal_plays()]


@pytest.mark.parametrize("rules", EVERY_DEAL, ids=str)
def test_every_guessed_deal_fits_the_view(rules):
    for state in list(random_round(rules, 1))[::7]:
        view = state.view(state.turn)
        sampler = LearnedSampler(view, 0)
        for _ in range(3):
            assert Round.of(view, sampler.deal()).view(view.seat) == view


def test_it_places_more_hidden_tiles_rightly_than_the_expert_does():
    right = Counter()
    for seed in range(40):
        state = after(24, "steady", seed)
        for kind in (LearnedSampler, DealSampler):
            guesses = kind(state.view(state.turn), seed)
            for _ in range(20):
                pairs = zip(guesses.deal(), state.hands, strict=True)
                right[kind] += sum(len(set(guess) & set(real)) for guess, real in pairs)
    assert right[LearnedSampler] > right[DealSampler]


def test_it_tells_greedy_opponents_from_others():
    def taken_for_greedy(name):
        found = []
        for seed in range(20):
            sampler = LearnedSampler(after(24, name, seed).view(0), seed)
            sampler.deal()
            found += [policy is greedy for policy in sampler.policies()[1:]]
        return sum(found) / len(found)

    assert taken_for_greedy("steady") < 0.5 < taken_for_greedy("greedy")


def test_greedy_play_never_refutes_itself_and_grows_likelier():
    odds = []
    for seed in range(20):
        view = after(24, "greedy", seed).view(0)
        seen = observed(view)
        assert disowned(seen, view.seat, mask_of(view.unseen)) == 0
        odds += seen.greed
    assert min(odds) > 0
    assert median(odds) > 1


def test_a_seat_that_lays_what_it_passed_with_is_not_greedy():
    moves = ["3c", None, "5c", None, None, "6c", "7c", "9c"]
    state = position("3c 7c 8c", "4c 9c 9h", "5c 6c 8h", moves=moves)
    assert [odds > 0 for odds in observed(state).greed] == [False, False, True]


@pytest.mark.parametrize("rules", EVERY_RULE_SET[::3], ids=str)
def test_the_quick_look_for_a_five_agrees_with_the_engine(rules):
    chance = Chance(1)
    for _ in range(150):
        hand = tuple(sorted(chance.shuffled(rules.tiles)[: 4 + chance.below(7)]))
        assert five_finder(rules)(mask_of(hand)) == bool(play_index(rules).fives(hand))
