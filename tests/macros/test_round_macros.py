import re

import pytest

from macros.figures import rounds, settlements
from macros.figures.parts import LessonError
from tests.macros.markup import EN, rows, words


@pytest.fixture
def rescript(monkeypatch):
    def use(moves):
        monkeypatch.setattr(rounds, "MOVES", moves)
        monkeypatch.setattr(rounds, "_states", rounds._states.__wrapped__)

    return use


def test_the_round_is_told_move_by_move():
    captions = re.findall(r'<input[^>]*aria-label="([^"]*)"', rounds.round_stepper(EN))
    assert len(captions) == len(rounds.MOVES) + 2
    assert captions[1] == "A leads a pair. The first play need not include cloud 3."
    assert captions[2] == "B could beat it, but chooses to pass."
    assert captions[5] == "B passed earlier, and now comes back in with a pair. 2 beats 9."
    assert captions[7].endswith("so the table is cleared and B leads.")
    assert captions[9] == "C answers with a flush. Any flush beats any straight."
    assert captions[13].endswith("the round ends at once. B could beat it, but gets no turn.")


def test_a_script_that_shows_no_return_is_refused(rescript):
    rescript(("4c 4h", "", "", "9c 9h", "", "", "6c 6d 6s 5c 5s", "", "", "3c 3h 3d"))
    with pytest.raises(LessonError, match="return"):
        rounds.round_stepper(EN)


@pytest.mark.parametrize(
    ("name", "ruling"),
    [
        ("return", "Allowed B passed earlier"),
        ("leader-passes", "Not allowed The leader may not pass."),
        ("after-the-end", "Not allowed The round is over"),
    ],
)
def test_moments(name, ruling):
    assert ruling in words(rounds.round_moment(EN, name))


def test_a_moment_that_the_engine_rules_otherwise_is_refused(monkeypatch):
    too_weak = rounds.MOMENTS["return"]._replace(tries="3s")
    monkeypatch.setitem(rounds.MOMENTS, "return", too_weak)
    with pytest.raises(LessonError, match="wrong_size"):
        rounds.round_moment(EN, "return")


def test_a_settlement_shows_each_payment_with_its_working():
    text = words(settlements.settlement_example(EN, "one-two"))
    assert "B pays A 8 chips 8 − 0 C pays A 10 chips 5×2 − 0 C pays B 2 chips 5×2 − 8" in text


def test_a_settlement_that_the_engine_denies_is_refused(monkeypatch):
    doubled_once = settlements.ENDINGS["two-twos"]._replace(net=(10, -2, -8))
    monkeypatch.setitem(settlements.ENDINGS, "two-twos", doubled_once)
    with pytest.raises(LessonError):
        settlements.settlement_example(EN, "two-twos")


def test_chip_sets_and_a_match_that_goes_below_zero():
    assert [row[-1] for row in rows(settlements.chips_table(EN))[1:]] == ["64", "149"]
    assert rows(settlements.match_example(EN))[-1] == ["Finish", "114", "87", "−9"]
