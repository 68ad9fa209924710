"""The reader's side of the table: marks, groups, the automatic pass, and every deal."""

import json

import pytest

from lexio_rules import Round, Rules, to_record
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.rules.turns import first_leader
from lexio_rules.web.practice.saved import FORMAT
from tests.widgets.driver import text_of
from tests.widgets.practice_games import BrowserTab
from tests.widgets.test_practice_play import ANSWERING, LEADING, at


def marked(tab, attribute):
    slots = tab.view.iterfind(f".//label[@data-{attribute}]")
    return {slot[0].get("value"): slot.get(f"data-{attribute}") for slot in slots}


def playable(tab):
    return [tile for tile, mark in marked(tab, "playable").items() if mark == "yes"]


def test_the_tiles_of_legal_plays_are_marked_and_a_pick_narrows_them():
    assert playable(at(ANSWERING)) == ["7c", "7d"]
    tab = at(LEADING)
    assert not marked(tab, "playable")
    assert playable(tab.pick(["3h"])) == ["3h", "3s"]
    assert not marked(tab.play(["5c"]), "playable")


def test_groups_come_first_outlast_the_tab_and_follow_the_hand():
    tab = at(LEADING).pick(["7c", "7d"]).tap("group").pick(["3h", "3s", "7c"]).tap("group")
    groups = {"7d": "1", "3h": "2", "3s": "2", "7c": "2"}
    assert (marked(tab, "group"), tab.checked) == (groups, [])
    tab = at(LEADING, stored=tab.stored).fill(sort="suit")
    assert [box.get("value") for box in tab.view.iterfind(".//form//input")][:4] == list(groups)
    assert marked(tab.play(["7d"]), "group") == dict.fromkeys(["3h", "3s", "7c"], "1")
    assert marked(tab.tap("undo"), "group") == groups
    assert text_of(tab.pick(["3s"]).find("group")) == "Ungroup"
    assert marked(tab.tap("group"), "group") == {"7d": "1"}
    assert "Select the tiles" in tab.tap("group").reply["toast"]


@pytest.mark.parametrize("groups", [[], {"3h": 3}, {"3h": ["3h", "3h"]}, {"3h": ["?"]}])
def test_damaged_groups_are_reported(groups):
    data = json.loads(BrowserTab().deal().stored[0]) | {"groups": groups}
    assert "could not be opened" in BrowserTab([json.dumps(data)]).text


def test_the_automatic_pass_is_only_for_a_forced_one_and_undo_goes_behind_it():
    tab = at(LEADING).play(["3h", "3s"]).wait()
    assert tab.game.must_pass
    tab.fill(auto_pass="on").wait()
    assert FORMAT.loads(tab.stored[0]).settings.auto_pass
    assert tab.game.state.moves[3] == (0, None)
    assert tab.game.view.legal_plays()
    assert tab.tap("undo").game.state == LEADING


def test_opponents_are_named_from_the_readers_left():
    tab = at(LEADING.play("5c"), seat=1)
    assert [text_of(seat) for seat in tab.view.iterfind(".//*[@class='lx-seats']/li")] == [
        "Fox7",
        "Owl6played",
    ]


@pytest.mark.parametrize("rules", EVERY_DEAL, ids=str)
def test_every_deal_is_played_and_says_truly_who_leads(rules):
    choices = {"players": rules.players, "deal": rules.deal, "first_lead": "winner"}
    tab = BrowserTab().deal(bots="greedy", **choices)
    state = tab.game.state
    assert state.rules == rules.with_options(first_lead="winner")
    assert len(tab.view.findall(".//form//input")) == rules.hand_size
    assert state.turn == first_leader(rules, state.hands)
    said = "the weakest tile" if rules.undealt else "cloud 3"
    assert f"The holder of {said} leads." in tab.reply["announce"]
    if rules.players == 2:
        winner = tab.play_round().game.state.winner
        assert "last round’s winner leads" in tab.tap("next").text
        assert tab.game.state.turn == winner


def test_the_set_up_follows_a_count_that_another_tool_remembered():
    tab = BrowserTab().deal(players="3")
    tab.preferences["rules"]["players"] = "4"
    assert tab.tap("new").fields["players"] == "4"


def test_a_fresh_link_starts_over_and_a_reload_resumes():
    position = Round.from_hands(Rules(3), ["3c 9h", "4c 5h 6d", "7c 8d"], 0)
    link = {"game": to_record(position), "seat": "0", "fresh": "1"}
    tab = BrowserTab(query=link).play_round()
    assert tab.follow(**link).find("result") is None
    assert ("fresh" in tab.query, "toast" in tab.reply) == (False, False)
    assert tab.reload().find("3c") is not None
    assert tab.play(["3c"]).reload().find("3c") is None
    assert tab.follow(**link).find("3c") is not None
    assert tab.undo().find("3c") is None
