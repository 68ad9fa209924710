import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexio_rules import LexioError, from_record, to_record
from tests.refusals import refusal

RELEASED = (
    "v1~players-3.flush-top.run_23456-second.doubling-payment~3c5c5h.4c2h.7c8c~0~3c.-.7c.-.-.8c"
)


def test_a_version_1_record_replays():
    state = from_record(RELEASED)
    assert (state.winner, state.settle().net) == (2, (-2, -4, 6))
    assert to_record(state) == RELEASED


def test_an_option_that_a_record_lacks_takes_its_default():
    assert from_record("v1~players-3~3c.4c.5c~0").rules.flush == "all"


@pytest.mark.parametrize(
    ("record", "code"),
    [
        ("hello", "bad_record"),
        (RELEASED.replace("flush-", "jokers-"), "bad_record"),
        (RELEASED.replace("v1", "v2"), "newer_record"),
        (RELEASED.replace("~3c.-", "~4c.-"), "tile_not_held"),
    ],
)
def test_bad_records_say_why(record, code):
    assert refusal(from_record, record).code == code


@given(st.integers(0, len(RELEASED)), st.integers(0, 5), st.text("~.-0123456789cs٣", max_size=3))
def test_a_damaged_record_raises_nothing_else(at, cut, inserted):
    with contextlib.suppress(LexioError):
        state = from_record(RELEASED[:at] + inserted + RELEASED[at + cut :])
        assert from_record(to_record(state)) == state
