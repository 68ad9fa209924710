"""Copies of one match that meet again, by link, file, backup or a further slot."""

import json
from dataclasses import replace

import pytest

from lexio_rules.web.scores.score_sheet import MOST_MARKS
from lexio_rules.web.scores.sharing import from_fragment, to_file
from tests.widgets import test_backup
from tests.widgets.driver import text_of
from tests.widgets.score_sheets import seeded_sheet, stored_sheets
from tests.widgets.score_tabs import Tab


@pytest.fixture
def tab():
    return Tab().start(*"ABC").play([0, 1, 9], [1, 0, 8])


@pytest.fixture
def friend(tab):
    return Tab(fragment=tab.link).tap("accept")


def opening(tab, link):
    return Tab(tab.stored, fragment=link)


def rounds(tab):
    """How many each version of each match has."""
    return [
        [len(v.sheet["rounds"]) for v in match.versions] for match in tab.saved.matches.values()
    ]


def differences(tab):
    return [[text_of(fact) for fact in card.iter("dd")] for card in tab.having("version")]


def counted(tab):
    """Each name's number of matches in the overall standings."""
    rows = tab.tap("matches", "league").view.iterfind(".//tbody/tr")
    return {text_of(row[1]): int(text_of(row[2])) for row in rows}


def released_file(sheet):
    return json.dumps(json.loads(to_file(sheet)[1]) | {"version": 2})


def test_a_backup_does_not_bring_back_a_round_that_was_removed(tab):
    backup = test_backup.Tab(scores=tab.play([3, 0, 4]).stored[0]).file
    tab.tap("round-3", "correct", "remove", "end")
    page = test_backup.Tab(scores=tab.stored[0]).open_file(backup)
    assert "A, B, C 2026-01-31 20:15 stays as it is" in page.text
    assert page.find("restore") is None


def test_a_copy_without_its_wrong_last_round_is_an_update_that_can_be_undone(tab, friend):
    before, link = tab.saved, friend.tap("round-2", "correct", "remove").link
    offered = opening(tab, link)
    assert "carries on from the one you have" in offered.text
    assert differences(offered) == [["A 1 tile, B won, C 8 tiles"], ["none"]]
    assert rounds(offered.tap("replace_own")) == [[1]]
    assert offered.undo().saved == before


def test_an_earlier_copy_is_kept_only_if_the_reader_asks(tab):
    link = tab.link
    tab.tap("settings").fill(name0="Z").tap("confirm")
    assert rounds(opening(tab, link).tap("open_own")) == [[2]]
    assert rounds(opening(tab, link).tap("keep_both")) == [[2, 2]]
    assert counted(tab.reload()) == {"Z": 1, "B": 1, "C": 1}


def test_a_corrected_name_stays_while_the_other_phone_plays_on(tab, friend):
    tab.tap("settings").fill(name0="Z").tap("confirm")
    link = friend.play([3, 0, 4]).link
    tab = opening(tab, link).tap("keep_both")
    assert (rounds(tab), list(tab.standings)) == ([[2, 3]], ["Z", "B", "C"])
    assert counted(tab) == {"Z": 1, "B": 1, "C": 1}
    assert differences(tab.tap("versions")) == [
        ["none", "Z"],
        ["A 3 tiles, B won, C 4 tiles", "A"],
    ]
    assert tab.find("separate") is None
    assert rounds(tab.tap("version-0")) == [[2]]
    assert "moved on from this copy" in opening(tab, link).text
    assert rounds(opening(tab, friend.play([3, 0, 4]).link).tap("keep_both")) == [[2, 4]]


def test_taking_the_other_version_keeps_in_step_and_can_be_taken_back(tab, friend):
    tab.tap("round-2", "pay-by")
    tab = opening(tab, friend.play([3, 0, 4]).link).tap("replace_own")
    tab = opening(tab, friend.play([3, 0, 4]).link).tap("replace_own")
    assert rounds(tab) == [[4]]
    assert rounds(tab.tap("matches", "restore-2")) == [[4, 2]]
    assert differences(tab.tap("versions"))[1] == ["none", "none", "Pair by pair"]


def test_versions_that_come_to_agree_need_no_pick(tab, friend):
    tab.tap("settings").fill(name0="Z").tap("confirm")
    link = friend.tap("settings").fill(name0="Y").tap("confirm").link
    tab = opening(tab, link).tap("keep_both", "settings").fill(name0="Y").tap("confirm")
    assert (rounds(tab), tab.find("versions")) == ([[2]], None)


def test_a_match_deleted_and_taken_in_again_comes_back_as_one(tab):
    link = tab.link
    tab.play([3, 0, 4]).tap("matches", "delete-1")
    assert rounds(opening(tab, link).tap("accept", "matches", "restore-1")) == [[3]]


@pytest.mark.parametrize(("taps", "kept"), [(["key-3"], [3]), (["key-7"], [2, 3])])
def test_a_half_entered_round_gives_way_only_to_the_same_round(tab, friend, taps, kept):
    backup = test_backup.Tab(scores=friend.play([3, 0, 4]).stored[0]).file
    page = test_backup.Tab(scores=tab.tap(*taps).stored[0]).restore(backup)
    assert rounds(Tab([page.device["scores"]])) == [kept]


def test_a_file_changed_by_hand_replaces_nothing(tab):
    file = tab.tap("save_file").reply["download"][1].replace('"A"', '"Z"')
    assert rounds(tab.tap("matches").open_file(file).tap("keep_both")) == [[2, 2]]


def test_history_is_bounded_and_a_copy_from_before_it_is_only_a_version(tab):
    link = tab.link
    tab.tap("round-1", *["pay-by"] * (MOST_MARKS + 1))
    assert len(tab.sheets[0].history) == MOST_MARKS
    assert "the two differ" in opening(tab, link).text


def test_tables_that_start_in_one_minute_are_two_matches(tab):
    other = Tab(seed=99).start(*"ABC").play([0, 1, 9])
    assert rounds(opening(tab, other.link).tap("accept")) == [[2], [1]]


def test_a_released_sheet_never_replaces_and_may_be_called_another_match():
    tab = Tab().open_file(released_file(seeded_sheet(2))).tap("accept", "matches")
    longer = released_file(replace(seeded_sheet(4), names=(*"ABCD", "Z")))
    assert rounds(tab.open_file(longer).tap("keep_both")) == [[2, 4]]
    assert set(counted(tab).values()) == {1}
    assert rounds(tab.tap("versions", "separate")) == [[2], [4]]
    assert "already have this match" in tab.open_file(longer).text
    assert "counted twice" in tab.tap("decline", "league").text
    unrelated = released_file(seeded_sheet(1, "VWXYQ", seed=5))
    assert rounds(tab.tap("matches").open_file(unrelated).tap("accept")) == [[2], [4], [1]]


def test_a_match_from_before_ids_keeps_in_step_from_then_on():
    tab, friend = (Tab().open_file(released_file(seeded_sheet(2))).tap("accept") for _ in "12")
    link = friend.play([0, 1, 2, 3, 4]).link
    assert from_fragment(link).id == ""
    assert rounds(opening(tab, link).tap("replace_own")) == [[3]]


def test_a_backup_opens_in_the_scorekeeper_and_leads_on_to_the_rest():
    tab = Tab().start(*"XYZ").play([0, 1, 9], [1, 0, 8])
    backup = test_backup.Tab(**test_backup.RELEASED).file
    tab.tap("matches").open_file(backup)
    page = test_backup.Tab()
    page.fragment = tab.find("backup").get("href").removeprefix("../backup/#")
    assert page.reload().tap("restore").device.keys() == test_backup.RELEASED.keys()
    assert rounds(tab.tap("accept")) == [[2], [2], [2]]
    tab.open_file(test_backup.SAMPLES["learn"])
    assert (tab.problem, tab.find("accept"), tab.find("backup").tag) == (None, None, "a")


def test_a_slot_left_by_an_old_tab_is_taken_in_without_a_warning():
    tab = Tab().start(*"XYZ").play([0, 1, 9], [1, 0, 8])
    tab = Tab([*tab.stored, test_backup.SAMPLES["scores"]])
    assert "could not be opened" not in tab.text
    assert (rounds(tab.tap("key-1")), len(tab.stored)) == ([[2], [2], [2]], 1)


def test_a_slot_that_went_another_way_is_a_second_version(tab):
    aside = Tab(list(tab.stored)).play([3, 0, 4])
    tab = Tab([*tab.play([5, 0, 4]).stored, *aside.stored, stored_sheets(seeded_sheet(1))])
    assert rounds(tab.tap("versions")) == [[3, 3], [1]]
