import re

import pytest

from lexio_rules import Round, Rules
from lexio_rules.lab.simulations.review import played
from lexio_rules.teaching.review import review
from lexio_rules.web.practice.game import rewound
from lexio_rules.web.views.moves import move_code
from tests.widgets.driver import text_of
from tests.widgets.test_analysis import Board, query_of
from tests.widgets.test_practice_play import at

MISSED = Round.from_hands(Rules(3), ["2s 2d", "4c 4h 9c", "5c 6h 7d"], 1).play("4c 4h").pass_turn()
ROUND = played(10, "greedy")


def slips(tab):
    return tab.view.findall(".//*[@class='lx-button lx-practice-finding']")


def tiles_in(element):
    return len(element.findall(".//*[@class='lx-open-hand']/span"))


@pytest.fixture
def reviewed():
    review(ROUND.view(0))
    return at(ROUND).wait()


def test_the_review_comes_in_steps_and_leads_back_to_the_position():
    tab = at(MISSED).tap("pass")
    tab.tap(tab.timer)
    assert "<progress" in tab.html
    assert "found 1 decision" in tab.wait().reply["announce"]
    assert re.search(r"Turn 1: pass A certain win given up, and about \d+\.\d chips", tab.text)
    assert "you go out at once" in text_of(tab.tap(*slips(tab)).find("verdict"))
    board = Board(query=query_of(tab.find("analyse").get("href")))
    assert [board.fields[name] for name in ("hand", "on", "passes")] == ["2d 2s", "4c 4h", "1"]
    assert tab.tap("again").game.state == MISSED


def test_every_slip_is_listed_in_order_and_the_account_adds_up(reviewed):
    found = review(ROUND.view(0)).slips
    assert [reviewed.event_of(slip)[1]["move"] for slip in slips(reviewed)] == [t.at for t in found]
    assert f"found {len(found)} decisions" in reviewed.text
    assert len(reviewed.find("graph").findall(".//i")) == len(found) > 1
    sentence = re.search(r"Of your .*? fell", reviewed.text)[0].replace("−", "-")
    chips, *parts = map(int, re.findall(r"-?\d+", sentence))
    assert chips == sum(parts) == ROUND.settle().net[0]


def test_the_walk_shows_each_position(reviewed):
    tab, turns = reviewed.tap("walk").fill(move=0), review(ROUND.view(0)).turns
    for move in range(len(ROUND.moves) + 1):
        assert tiles_in(tab.find("felt")) == rewound(ROUND, move).counts[0]
        tab.tap("step-on")
    for turn in reversed(turns):
        assert tab.tap("skip-back").screen["move"] == str(turn.at)
    assert tiles_in(tab.tap("reveal").find("felt")) == sum(rewound(ROUND, turns[0].at).counts)
    assert tab.back().find("result") is not None


def test_a_turn_in_the_walk_comes_to_show_what_its_board_shows(reviewed):
    def rows(tab):
        return [(row.get("id"), text_of(row[0])) for row in tab.view.iterfind(".//ol/li[@id]")]

    turn = [one for one in review(ROUND.view(0)).turns if one.decision.had_choice][-1]
    tab = reviewed.tap("walk").fill(move=turn.at).wait()
    board = Board(query=query_of(tab.find("analyse").get("href"))).wait()
    assert sorted(rows(tab)) == sorted(rows(board)) and len(rows(tab)) > 1
    assert "your move" in text_of(
        tab.view.find(f".//*[@id='lx-move-{move_code(turn.made.tiles)}']")
    )


def test_both_lines_are_played_to_the_chips_that_they_promise(reviewed):
    tab = reviewed.tap(slips(reviewed)[0])
    turn = review(ROUND.view(0)).slips[0]
    for name, line in (("better", turn.finding.better_line), ("made", turn.finding.made_line)):
        tab.tap(f"line-{name}")
        assert f"{line.settle().net[0]:+}".replace("-", "−") in tab.text
        while tab.find("step-on").get("aria-disabled") == "false":
            tab.tap("skip-on")
        assert tiles_in(tab.find("felt")) == line.counts[0]
        assert "went out" in text_of(tab.find("verdict"))
    html = tab.html
    assert tab.reload().wait().html == html
    assert tab.tap("line-leave").screen["move"] == str(turn.at)


@pytest.mark.parametrize("place", [{"move": "9999"}, {"move": "x"}, {"move": "3", "line": "made"}])
def test_a_link_to_no_moment_of_the_round_opens_the_nearest(reviewed, place):
    assert "Review · move" in reviewed.follow(**reviewed.query | place).wait().text
