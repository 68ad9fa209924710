from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexio_rules import LexioError, Match, settle
from lexio_rules.rules import transfers
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.chips import CHIP_SETS, COLOURS, ChipSet
from lexio_rules.rules.ruleset import EVERY_DEAL, Rules
from lexio_rules.rules.transfers import PAYING, fewest_transfers
from tests.widgets.score_sheets import seeded_round

nets = st.lists(st.integers(-9, 9) | st.integers(-200, 200), min_size=2, max_size=4).map(
    lambda others: [*others, -sum(others)]
)


def valued(*values):
    return ChipSet.worth(dict(zip(COLOURS, values, strict=True)))


def most_groups(net):
    """Into how many groups that sum to zero these gains can be split."""
    groups = (g for size in range(1, len(net) + 1) for g in combinations(net, size) if not sum(g))
    rests = (list((Counter(net) - Counter(group)).elements()) for group in groups)
    return max((1 + most_groups(rest) for rest in rests), default=0)


@given(nets)
def test_transfers_leave_everyone_with_their_net_and_could_not_be_fewer(net):
    moves, moved = fewest_transfers(net), [0] * len(net)
    for payer, payee, amount in moves:
        assert net[payer] < 0 < net[payee] and amount > 0
        moved[payer] -= amount
        moved[payee] += amount
    assert moved == net
    assert len(moves) == len(net) - most_groups(net)


def test_it_finds_the_pairing_that_largest_first_misses():
    assert set(fewest_transfers([9, 8, -8, -5, -4])) == {(2, 1, 8), (3, 0, 5), (4, 0, 4)}
    assert len(fewest_transfers([7, 5, 4, -9, -7])) == 3


def follow(hand_over, held, totals):
    """Moves real chips as told, and checks that the debts named account for the rest."""
    for payer, payee, amount in hand_over.transfers:
        assert 0 < amount <= held[payer]
        held[payer] -= amount
        held[payee] += amount
    worth = list(held)
    for payer, payee, amount in hand_over.debts:
        assert held[payer] == 0
        worth[payer] -= amount
        worth[payee] += amount
    assert tuple(worth) == totals


@pytest.mark.parametrize("paying", PAYING)
@pytest.mark.parametrize("deal", EVERY_DEAL)
def test_a_table_can_always_do_as_it_is_told(deal, paying):
    in_debt = 0
    for seed in range(25):
        chance, rules = Chance(seed), deal.with_options(doubling=("count", "payment")[seed % 2])
        match = Match(rules, ending="agreement")
        held = list(match.totals)
        for number in range(1, 11):
            match = match.add(seeded_round(chance, rules))
            follow(told := transfers.for_round(match, number, paying), held, match.totals)
            in_debt += bool(told.debts)
            if chance.below(4) == 0:
                rounds = list(match.rounds)
                rounds[chance.below(number)] = seeded_round(chance, rules)
                paid, match = match, replace(match, rounds=tuple(rounds))
                follow(transfers.for_correction(paid, match), held, match.totals)
        follow(transfers.for_match(match), list(match.history[0]), match.totals)
    assert in_debt


def test_a_debt_is_paid_from_later_winnings():
    match = Match(Rules(3), start=10).add(settle([0, 1, 9])).add(settle([3, 3, 0]))
    assert transfers.for_round(match, 1, "pairs") == (((2, 0, 10),), ((2, 1, 7),))
    assert transfers.for_round(match, 2, "pairs") == (((0, 1, 3),), ((2, 1, 1),))


def test_chip_values():
    assert valued(1, 5, 25) == CHIP_SETS["older"]
    assert [stack.colour for stack in valued(10, 1, 3).stacks] == ["green", "red", "yellow"]
    with pytest.raises(LexioError) as refused:
        valued(1, 0, 10)
    assert refused.value.code == "not_positive"
