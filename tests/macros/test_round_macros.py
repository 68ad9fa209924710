import re

import pytest

from lexio_rules import LexioError
from macros.figures import chips, rounds
from macros.figures.parts import LessonError
from macros.figures.round_examples import round_example
from macros.figures.settlements import settlement_example
from macros.figures.slips import PageError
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
    ("turns", "out", "ruling"),
    [
        (["4c 4h", "pass", "7h 7s", "9c 9h", "2h 2s"], None, "Allowed B passed earlier"),
        (["4c", "pass", "pass", "5c", "6c"], None, "Allowed B answers with a single."),
        (["구름4", "패스"], None, "B Pass ? Allowed Anyone but the leader may pass."),
        (["2s", "パス", "Pass", "pass"], None, "Not allowed The leader may not pass."),
        (["9c", "8c"], None, "Not allowed 9 beats 8."),
        (["3c", "4c"], "A", "Not allowed The round is over"),
    ],
)
def test_the_engine_rules_on_the_last_turn(turns, out, ruling):
    assert ruling in words(round_example(EN, *turns, out=out, players=3))


def test_a_ruling_that_the_engine_denies_is_refused():
    with pytest.raises(LessonError, match="refused wrong_size"):
        round_example(EN, "4c 4h", "5s", lesson="allowed")


def test_an_illegal_turn_before_the_last_is_named():
    with pytest.raises(PageError, match='B\'s turn "3c"'):
        round_example(EN, "4c", "3c", "5c")


def test_a_settlement_shows_each_payment_with_its_working():
    text = words(settlement_example(EN, "3 3 4 5 6 7 9 1", "해4 해5 구름7 달8 구름2"))
    assert "B pays A 8 chips 8 − 0 C pays A 10 chips 5×2 − 0 C pays B 2 chips 5×2 − 8" in text


def test_a_settlement_that_the_engine_denies_is_refused():
    with pytest.raises(LessonError, match=r"gives \[16, 4, -20\]"):
        settlement_example(EN, "4c 6d 8h 9h", "7c 2c 2d", lesson=[10, -2, -8])


def test_a_settlement_needs_tiles_that_one_round_could_hold():
    with pytest.raises(LexioError, match="stop at 9"):
        settlement_example(EN, "12c", "7c")


def test_chip_sets_and_a_match_that_goes_below_zero():
    assert [row[-1] for row in rows(chips.chips_table(EN))[1:]] == ["64", "149"]
    assert rows(chips.match_example(EN))[-1] == ["Finish", "122", "78", "−8"]
