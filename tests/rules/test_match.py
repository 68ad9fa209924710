import pytest

from lexio_rules import LexioError, Match, Rules, settle
from lexio_rules.rules.chips import CHIP_SETS

THREE = Rules(players=3)
ROUND = settle([0, 8, 5], [0, 0, 1])


def refusal(action):
    with pytest.raises(LexioError) as refused:
        action()
    return refused.value.code


def test_the_boxes_starts():
    assert {name: box.start for name, box in CHIP_SETS.items()} == {"current": 64, "older": 149}


def test_running_totals():
    assert Match(THREE).add(ROUND).add(ROUND).history == ((64, 64, 64), (82, 58, 52), (100, 52, 40))


def test_equal_chips_share_a_place():
    assert Match(THREE).add(settle([4, 0, 4])).standings == ((1, 1, 72), (2, 0, 60), (2, 2, 60))


def test_it_ends_after_its_rounds():
    match = Match(THREE, round_limit=2).add(ROUND)
    assert not match.is_over
    assert match.add(ROUND).ended_by == "rounds"
    assert refusal(lambda: match.add(ROUND).add(ROUND)) == "match_over"


@pytest.mark.parametrize(
    ("start", "ended_by"), [(13, None), (12, "out_of_chips"), (5, "out_of_chips")]
)
def test_it_ends_when_someone_runs_out_and_no_chip_is_lost(start, ended_by):
    match = Match(THREE, start, "out_of_chips").add(ROUND)
    assert (match.ended_by, sum(match.totals)) == (ended_by, 3 * start)


@pytest.mark.parametrize("ending", ["rounds", "out_of_chips"])
def test_going_on_past_the_end_leaves_only_agreement(ending):
    match = Match(THREE, 10, ending, 1).add(ROUND).go_on().add(ROUND)
    assert not match.is_over
    assert match.end().ended_by == "agreement"
    assert not match.end().go_on().is_over


def test_taking_back_an_early_end_keeps_the_agreed_one():
    match = Match(THREE, round_limit=2).add(ROUND).end()
    assert match.ended_by == "agreement"
    assert match.go_on().add(ROUND).ended_by == "rounds"


def test_impossible_matches_are_refused():
    assert refusal(lambda: Match(start=0)) == "not_positive"
    assert refusal(lambda: Match(ending="never")) == "unknown_choice"
    assert refusal(lambda: Match().add(ROUND)) == "round_from_other_table"
    assert (
        refusal(lambda: Match(Rules(3, doubling="payment")).add(ROUND)) == "round_from_other_table"
    )
