"""Standings across matches."""

import csv

import pytest

from lexio_rules import Match
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.web.scores.league import tallies
from lexio_rules.web.scores.score_sheet import ScoreSheet
from lexio_rules.web.scores.score_sheet_data import write_sheet
from tests.widgets.driver import text_of
from tests.widgets.score_sheets import seeded_round
from tests.widgets.score_tabs import Tab


def rows(tab):
    return [" ".join(map(text_of, row)) for row in tab.view.iterfind(".//tbody/tr")]


def weekly(lang="en"):
    tab = Tab(lang=lang).start("민수", "Bo", "").play([0, 8, 5], [3, 0, 4])
    tab.tap("new").start("bo", "민수", chips="older").play([0, 7])
    return tab.tap("new", "confirm", "matches", "league")


@pytest.mark.parametrize("doubling", ["count", "payment"])
@pytest.mark.parametrize("deal", EVERY_DEAL)
def test_tallies_agree_with_settling_every_round(deal, doubling):
    rules, chance = deal.with_options(doubling=doubling), Chance(3)
    match = Match(rules, rounds=tuple(seeded_round(chance, rules) for _ in range(100)))
    names = tuple("ABCDE"[: rules.players])
    winners = [settled.winner for settled in match.rounds]
    assert {t.name: (t.won, t.chips) for t in tallies([write_sheet(ScoreSheet(names, match))])} == {
        name: (winners.count(seat), match.totals[seat] - match.start)
        for seat, name in enumerate(names)
    }


def test_standings_by_name_over_the_matches_picked():
    tab = weekly()
    assert rows(tab) == ["1 민수 2 3 1 +4 +1.3", "2 Bo 2 3 2 +3 +1.0"]
    assert "Players without a name are left out" in tab.text
    assert rows(tab.fill(pick1="").reload()) == ["1 bo 1 1 1 +7 +7.0", "2 민수 1 1 0 −7 −7.0"]
    assert rows(tab.tap("pick_none")) == []
    assert rows(tab.fill(pick1="on"))[0] == "1 민수 1 2 1 +11 +5.5"
    assert "2 of 2" in tab.tap("pick_all").text


def test_namesakes_at_one_table_stay_two_people_and_share_a_place():
    tab = Tab().start("A", "a", "B").play([3, 3, 0]).tap("matches", "league")
    assert rows(tab)[1:] == ["2 A (1) 1 1 0 −3 −3.0", "2 a (2) 1 1 0 −3 −3.0"]


def test_as_chat_text_and_csv():
    tab = weekly("ko")
    assert tab.tap("copy_league").reply["copy"].splitlines()[:2] == [
        "렉시오 종합 순위 (2게임) · 2026-01-31",
        "1위 민수: +4칩 (라운드 평균 +1.3) · 2게임 3라운드 1승",
    ]
    name, text = tab.tap("save_league").reply["download"]
    assert name == "lexio-standings-2026-01-31.csv"
    assert text.startswith('\ufeff"순위","이름",')
    assert text.endswith('\r\n1,"민수",2,3,1,4,1.33\r\n2,"Bo",2,3,2,3,1.0\r\n')


@pytest.mark.parametrize(
    "names", [["=1+1", "+82", "-A", "@A", "001"], ["1-2", "1e5", "true", "Mar 1", '"a",b']]
)
def test_a_spreadsheet_is_made_to_keep_names_as_text(names):
    tab = Tab().start(*names).play(range(5)).tap("matches", "league", "save_league")
    _, *lines = csv.reader(tab.reply["download"][1].splitlines())
    assert [line[1] for line in lines] == [f"\t{name}" for name in names]
