import pytest

from lexio_rules import settle
from tests.refusals import refusal

CASES = [
    ([0, 8, 5], [0, 0, 1], "count", (18, -6, -12)),
    ([0, 1, 4, 5, 8], [0, 0, 0, 0, 0], "count", (18, 13, -2, -7, -22)),
    ([0, 3, 5], [0, 0, 1], "count", (13, 4, -17)),
    ([0, 3, 5], [0, 0, 1], "payment", (13, 1, -14)),
    ([0, 4, 5], [0, 0, 3], "count", (44, 32, -76)),
    ([0, 2, 3, 8], [0, 0, 0, 2], "payment", (37, 23, 16, -76)),
    ([0, 2, 3, 8], [0, 0, 0, 2], "count", (37, 29, 25, -91)),
]


@pytest.mark.smoke
@pytest.mark.parametrize(("left", "twos", "doubling", "net"), CASES)
def test_known_settlements(left, twos, doubling, net):
    assert settle(left=left, twos=twos, doubling=doubling).net == net


def test_losers_pay_each_other_and_equal_counts_pay_nothing():
    payments = settle([0, 8, 5, 8], [0, 0, 1, 0]).payments
    assert {(p.payer, p.payee): p.amount for p in payments} == {
        (1, 0): 8, (2, 0): 10, (3, 0): 8, (2, 1): 2, (2, 3): 2,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (([1, 2, 3],), "no_winner"),
        (([0, 0, 3],), "several_winners"),
        (([0, 1, 3], [0, 2, 0]), "more_twos_than_tiles"),
        (([0, 4, 4], [0, 3, 2]), "too_many_twos"),
        (([0, 1, 13],), "more_than_dealt"),
        (([0, 1, 2], [0, 0]), "twos_per_player"),
        (([0],), "player_count"),
        (([0, -1, 2],), "not_a_whole_number"),
        (([0, 1.5, 2],), "not_a_whole_number"),
        (([0, True, 2],), "not_a_whole_number"),
        ((None,), "not_a_whole_number"),
        (([0, 1, 2], None, "triple"), "unknown_choice"),
    ],
)
def test_impossible_rounds_are_refused(arguments, code):
    assert refusal(settle, *arguments).code == code
