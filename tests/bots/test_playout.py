"""The compact state must play exactly as `Round` does."""

import pytest

from lexio_rules import Round, legal_plays
from lexio_rules.bots import make_bot
from lexio_rules.bots.bot import POLICIES
from lexio_rules.bots.compact import mask_of
from lexio_rules.bots.plan import planner
from lexio_rules.bots.playout import Position, play_out
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.combinations import SIZES
from tests.bots.tables import EVERY_RULE_SET, random_round

pytestmark = pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)


def run(state, policies):
    start, plans = Position.of(state), [planner(state.rules).plan(hand) for hand in state.hands]
    return play_out(start, plans, policies, policies[state.turn](plans[state.turn], start))


def test_random_playouts_agree_with_the_round_at_every_move(rules):
    chance = Chance(EVERY_RULE_SET.index(rules))
    state = Round.deal(rules, chance.below(1000))

    def policy(plan, position):
        nonlocal state
        assert position == Position.of(state)
        assert plan.mask == mask_of(state.hands[state.turn])
        if previous := position.previous:
            plays = plan.beating(previous.size, previous.strength)[::-1]
        else:
            plays = [play for size in SIZES for play in plan.beating(size)[::-1]]
        assert sorted(p.mask for p in plays) == sorted(map(mask_of, state.legal_plays()))
        play = chance.pick(plays + [None] * state.can_pass)
        state = state.move(play and play.tiles)
        return play

    assert run(state, [policy] * rules.players) == state.settle().net


def test_a_playout_from_mid_round_ends_as_the_bots_would_end_it(rules):
    seed = EVERY_RULE_SET.index(rules)
    names = [("steady", "greedy")[(seed + seat) % 3 == 0] for seat in range(rules.players)]
    for start in list(random_round(rules, seed))[::11]:
        state = start
        while not state.is_over:
            state = state.move(make_bot(names[state.turn]).choose(state.view(state.turn)))
        assert run(start, [POLICIES[name] for name in names]) == state.settle().net


def test_a_plan_covers_its_hand_and_the_quick_cost_is_a_ceiling(rules):
    for hand in Round.deal(rules, EVERY_RULE_SET.index(rules)).hands:
        plan = planner(rules).plan(hand)
        assert sorted(tile for play in plan.plays for tile in play.tiles) == list(hand)
        assert plan.cost == sum(play.cost for play in plan.plays)
        for play in map(planner(rules).play_index.play, legal_plays(hand, rules)):
            assert plan.cost - play.cost <= plan.after(play).cost <= plan.cost_after(play)
