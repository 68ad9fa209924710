"""Every table: its deal, how it pays, and what it does after a correction."""

import pytest

from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.web.scores.sharing import from_fragment, to_file, to_fragment
from tests.widgets.driver import text_of
from tests.widgets.score_sheets import sheets_in
from tests.widgets.score_tabs import Tab


@pytest.fixture
def tab():
    return Tab().start("A", "B", "C")


def moves(tab, within=None):
    said = (within if within is not None else tab.view).iterfind(".//li/span[@class='lx-unseen']")
    return [text_of(line) for line in said]


def amends(tab):
    (fold,) = tab.having("amends")
    return text_of(fold.find(".//input[@checked]/..")), moves(tab, fold)


@pytest.mark.parametrize("rules", EVERY_DEAL)
def test_the_keypad_and_the_sheet_follow_each_deal(rules):
    tab = Tab(preferred=rules.to_params()).tap("confirm")
    assert tab.find(f"key-{rules.hand_size + 1}") is None
    tab.play([0] + [rules.hand_size] * (rules.players - 1)).reload()
    match = tab.sheets[0].match
    assert (match.rules, match.totals[-1]) == (rules, 64 - rules.hand_size)


def test_the_sheet_keeps_the_first_lead_and_names_the_leader(tab):
    assert tab.play([4, 0, 5]).texts("lead") == []
    tab = Tab().start(*"ABC", first_lead="winner")
    assert tab.texts("lead") == []
    assert tab.play([4, 0, 5]).reload().texts("lead") == ["B leads"]
    (sheet,) = tab.sheets
    assert sheet.match.rules.first_lead == tab.preferences["rules"]["first_lead"] == "winner"
    assert [from_fragment(to_fragment(sheet))] == sheets_in(to_file(sheet)[1]) == [sheet]
    assert tab.tap("round-1", "correct").texts("lead") == []


def test_a_new_match_starts_from_the_remembered_count_and_play_again_from_the_table():
    tab = Tab().start(*"ABCD", deal="larger", round_limit=1).play([0, 1, 2, 3])
    tab.preferences["rules"]["players"] = "3"
    assert tab.tap("new").fill(name0="Z").fields["players"] == "3"
    fields = tab.tap("cancel", "again").fields
    assert (fields["players"], fields["deal"], fields["name3"]) == ("4", "larger", "D")
    assert tab.fill(players=5).fill(players=4).fields["deal"] == "larger"


def test_a_smaller_deal_is_refused_while_a_round_needs_the_larger():
    tab = Tab().start(*"ABCD", deal="larger").play([0, 1, 15, 3]).tap("key-14")
    tab.tap("settings").fill(deal="standard").tap("confirm")
    assert tab.problem.startswith("Round 1: C cannot have 15")
    tab.tap("cancel", "round-1", "correct", "seat-2", "key-13", "save", "settings")
    tab.fill(deal="standard").tap("confirm").reload()
    assert (tab.standings["C"], tab.texts("left"), tab.find("undo")) == (29, [""] * 4, None)


def test_the_table_chooses_netted_or_pair_by_pair(tab):
    tab.enter([0, 8, 5], [0, 0, 1]).tap("save")
    assert "Netted: each player" in tab.text
    assert moves(tab.tap("pay-by").reload()) == [
        "C hands A 10 chips.",
        "C hands B 2 chips.",
        "B hands A 8 chips.",
    ]
    assert tab.tap("new", "confirm").sheets[1].paying == "pairs"


def test_whoever_cannot_pay_in_full_is_told_what_they_pay_and_owe():
    tab = Tab().start(*"ABC", chips="own", start=10).enter([0, 1, 9]).tap("save")
    assert tab.reply["announce"] == "C hands A 10 chips. C has no chips left and still owes B 7."
    assert tab.texts("debt") == ["C has no chips left and still owes B 7."]


def test_corrections_are_reckoned_from_the_version_that_the_table_paid(tab):
    tab.play([0, 4, 5])
    for count in (10, 9):
        tab.tap("round-1", "correct", "seat-1", f"key-{count}", "save")
    assert amends(tab.reload()) == ("B 4 tiles", ["B hands A 5 chips.", "B hands C 5 chips."])
    tab.fill(paid1="00a050")
    assert amends(tab) == ("B 10 tiles", ["A hands B 1 chip.", "C hands B 1 chip."])
    assert amends(tab.tap("next").play([1, 0, 1]).tap("round-1")) == ("B 9 tiles (as now)", [])


def test_removing_a_corrected_round_gives_back_what_was_paid(tab):
    tab.play([0, 4, 2]).tap("round-1", "correct", "seat-1", "key-9", "save", "correct", "remove")
    assert moves(tab.reload()) == moves(Tab(tab.stored)) == ["A hands B 6 chips."]
    assert moves(tab.fill(paid1="-")) == []
    assert "was removed" not in Tab(tab.stored).text


def test_an_abandoned_correction_is_marked_wherever_it_shows(tab):
    tab.play([0, 4, 5]).tap("round-1", "correct", "seat-1")
    assert "Not saved" not in tab.text
    assert tab.tap("key-9", "matches", "show-1").texts("mark") == ["Not saved"]
    assert "A correction to this round was not saved" in tab.tap("round-1").text
    assert tab.tap("correct").texts("mark") == ["Not saved"] * 2
    assert "ot saved" not in tab.tap("clear").text


def test_undo_after_keep_playing_brings_the_limit_back():
    tab = Tab().start(*"ABC", round_limit=2).play([0, 1, 2], [0, 1, 2])
    assert tab.tap("go-on").undo().heading == "Final standings"
    assert tab.tap("go-on").play([0, 1, 2]).tap("undo").heading == "Round 3"
    assert tab.tap("undo").heading == "Round 2 of 2"
    assert tab.play([0, 1, 2]).heading == "Final standings"


def test_a_table_that_went_on_after_someone_ran_out_is_not_stopped_by_an_undo():
    tab = Tab().start(*"ABC", ending="out_of_chips", chips="own", start=10).play([0, 1, 9])
    tab.tap("go-on").play([9, 9, 0], [0, 1, 1]).tap("undo")
    assert tab.play([0, 1, 12]).heading == "Round 4"
