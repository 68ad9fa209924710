from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexio_rules import LexioError
from lexio_rules.rules.chips import CHIP_SETS, COLOURS, ChipSet
from lexio_rules.rules.transfers import Transfer, fewest_transfers, hand_overs

nets = st.lists(st.integers(-9, 9) | st.integers(-200, 200), min_size=2, max_size=4).map(
    lambda others: [*others, -sum(others)]
)


def valued(*values):
    return ChipSet.worth(dict(zip(COLOURS, values, strict=True)))


def worth(stacks):
    return sum(stack.value * stack.pieces for stack in stacks)


def most_groups(net):
    """Into how many groups that sum to zero these gains can be split."""
    groups = (g for size in range(1, len(net) + 1) for g in combinations(net, size) if not sum(g))
    rests = (list((Counter(net) - Counter(group)).elements()) for group in groups)
    return max((1 + most_groups(rest) for rest in rests), default=0)


@given(nets)
def test_transfers_leave_everyone_with_their_net_and_could_not_be_fewer(net):
    transfers, moved = fewest_transfers(net), [0] * len(net)
    for payer, payee, amount in transfers:
        assert net[payer] < 0 < net[payee] and amount > 0
        moved[payer] -= amount
        moved[payee] += amount
    assert moved == net
    assert len(transfers) == len(net) - most_groups(net)


def test_it_finds_the_pairing_that_largest_first_misses():
    assert set(fewest_transfers([9, 8, -8, -5, -4])) == {(2, 1, 8), (3, 0, 5), (4, 0, 4)}
    assert len(fewest_transfers([7, 5, 4, -9, -7])) == 3


@pytest.mark.parametrize(
    ("box", "amount", "handed", "change"),
    [
        ("current", 13, {10: 1, 1: 3}, {}),
        ("current", 8, {5: 1, 1: 3}, {}),
        ("current", 9, {10: 1}, {1: 1}),
        ("current", 50, {10: 4, 5: 2}, {}),
        ("current", 96, {10: 9, 5: 1, 1: 1}, {}),
        ("older", 24, {25: 1}, {1: 1}),
        ("older", 36, {25: 1, 5: 2, 1: 1}, {}),
    ],
)
def test_chips_for_an_amount(box, amount, handed, change):
    (move,) = hand_overs([Transfer(0, 1, amount)], CHIP_SETS[box])
    assert [(stack.value, stack.pieces) for stack in move.given] == list(handed.items())
    assert {stack.value: stack.pieces for stack in move.change} == change


def test_a_chip_is_not_handed_over_twice():
    first, second = hand_overs([Transfer(0, 1, 3), Transfer(0, 2, 3)], CHIP_SETS["current"])
    assert (worth(first.given), worth(first.change)) == (3, 0)
    assert (worth(second.given), worth(second.change)) == (5, 2)


@given(nets, st.sampled_from(list(CHIP_SETS.values())))
def test_a_box_makes_every_amount(net, box):
    for move in hand_overs(fewest_transfers(net), box):
        assert worth(move.given) - worth(move.change) == move.transfer.amount


@given(nets, st.tuples(*[st.integers(1, 60)] * 3))
def test_a_tables_own_values_make_the_amount_or_name_no_chips(net, values):
    for move in hand_overs(fewest_transfers(net), valued(*values)):
        paid = worth(move.given) - worth(move.change)
        assert paid == move.transfer.amount or move.given == move.change == ()


def test_chip_values():
    assert valued(1, 5, 25) == CHIP_SETS["older"]
    assert [stack.colour for stack in valued(10, 1, 3).stacks] == ["green", "red", "yellow"]
    assert hand_overs([Transfer(0, 1, 7)], valued(2, 4, 10))[0].given == ()
    with pytest.raises(LexioError) as refused:
        valued(1, 0, 10)
    assert refused.value.code == "not_positive"
