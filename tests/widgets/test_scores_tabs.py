"""Two tabs on one device, double taps, and taps from an outdated view."""

import pytest

from lexio_rules.rules.chance import Chance
from lexio_rules.web.scores.saved import SCORES
from tests.widgets.score_tabs import Tab


@pytest.fixture
def tabs():
    first = Tab().start("A", "B", "C").play([0, 1, 2], [3, 0, 4], [5, 6, 0])
    return first, Tab(first.stored)


def lefts(tab, match=0):
    return [settled.left for settled in tab.sheets[match].match.rounds]


def test_both_tabs_fill_in_the_same_round_and_a_refresh_saves_nothing(tabs):
    first, second = tabs
    first.tap("key-7")
    assert second.send("refresh").texts("left") == ["7", "", ""]
    assert "save" not in second.reply
    second.tap("key-0", "key-1")
    assert lefts(first.tap("save"))[3:] == [(7, 0, 1)]


@pytest.mark.parametrize("tap", ["save", "key-3", "more-1", "clear"])
def test_a_tap_for_a_round_settled_elsewhere_is_not_used_on_the_next(tabs, tap):
    first, second = tabs
    first.play([7, 0, 1]).tap("key-2")
    assert "that tap was not used" in second.tap(tap).reply["toast"]
    assert (len(lefts(second)), second.texts("left")) == (4, ["2", "", ""])


def test_tabs_on_different_matches_stay_there(tabs):
    first, second = tabs
    second.tap("new").start(*"VWXYZ").enter([0, 1, 2, 3, 4])
    first.send("refresh").play([7, 0, 1])
    second.send("refresh").tap("save")
    assert (len(lefts(first)), lefts(first, 1)) == (4, [(0, 1, 2, 3, 4)])
    assert first.send("refresh").heading == "Round 5 of 5"


def test_two_tabs_each_start_their_own_match():
    first = Tab()
    second = Tab(first.stored).fill(name0="Z")
    first.tap("confirm")
    assert [sheet.names[0] for sheet in second.tap("confirm").sheets] == ["", "Z"]


def test_a_correction_follows_its_round_when_an_earlier_one_is_removed(tabs):
    first, second = tabs
    first.tap("round-3", "correct", "key-9")
    second.tap("round-1", "correct", "remove")
    assert lefts(first.tap("save")) == [(3, 0, 4), (9, 6, 0)]


@pytest.mark.parametrize(
    "taps", [["correct", "key-1"], ["correct", "save"], ["correct", "remove"], ["correct"]]
)
def test_an_edit_to_a_round_removed_elsewhere_touches_no_other(tabs, taps):
    first, second = tabs
    first.tap("round-2", *taps[:-1])
    second.tap("round-2", "correct", "remove")
    assert "That round has been removed" in first.tap(taps[-1]).problem
    assert (lefts(first), first.heading) == ([(0, 1, 2), (5, 6, 0)], "Round 3 of 5")


def test_a_match_ended_or_deleted_elsewhere(tabs):
    first, second = tabs
    first.enter([7, 0, 1])
    second.tap("end")
    assert "that tap was not used" in first.tap("save").reply["toast"]
    assert first.tap("go-on").texts("left") == ["7", "Won", "1"]
    second.tap("matches", "delete-1")
    assert "has been deleted" in first.tap("save").problem
    assert len(lefts(first.tap("restore-1", "show-1", "save"))) == 4


@pytest.mark.parametrize(
    "taps",
    [
        "key-0 key-1 key-2 save",
        "round-1 correct seat-1 key-5 save",
        "round-2 correct remove",
        "undo",
        "undo undo redo",
        "new confirm",
        "matches delete-1",
    ],
)
def test_a_double_tap_acts_once(tabs, taps):
    *before, last = taps.split()
    tab = tabs[0].tap(*before)
    event = tab.event_of(last)
    once = list(tab.send(*event).stored)
    assert tab.send(*event).stored == once
    assert tab.problem is None


@pytest.mark.parametrize("seed", range(4))
def test_any_taps_from_any_outdated_views_leave_sound_data(tabs, seed):
    chance, seen = Chance(seed), []
    tabs[1].lang = "ko"
    for _ in range(150):
        tab = chance.pick(tabs)
        buttons = [b for b in tab.view.iter("button") if "key" not in b.get("id", "")]
        seen.append(tab.event_of(chance.pick(buttons)))
        if chance.below(3) == 0 and tab.send("refresh").find("key-0") is not None:
            tab.enter([4, 0, 9]).tap("save")
        tab.send(*(chance.pick(seen) if chance.below(3) == 0 else seen[-1]))
        (text,) = tab.stored
        assert SCORES.dumps(SCORES.loads(text)) == text
        ids = [element.get("id") for element in tab.view.iterfind(".//*[@id]")]
        assert len(ids) == len(set(ids))
