"""What readers stored with the second release opens whole. It wrote the samples in `v2`."""

import json
from datetime import date
from pathlib import Path

import pytest

from lexio_rules import Rules, to_record
from lexio_rules.web.learn.saved import PROGRESS
from lexio_rules.web.practice.saved import FORMAT
from lexio_rules.web.puzzles.saved import PUZZLE_PROGRESS
from tests.widgets import score_tabs, test_backup

STANDINGS = {"구름": 114, "Player 3": 106, "🐯": 27, "B": 9}


def sample(name):
    return (Path(__file__).parent / "v2" / name).read_text("utf-8").strip()


def stored(name, by_backup):
    """As the release left it on a device, or as restoring its backup puts it on a new one."""
    if by_backup:
        return test_backup.Tab().restore(sample("backup.json")).device[name]
    return sample(f"{name}.json")


either_way = pytest.mark.parametrize("by_backup", [False, True])


@either_way
def test_matches(by_backup):
    tab = score_tabs.Tab([stored("scores", by_backup)]).follow(match="new").tap("matches")
    assert tab.texts("totals") == ["구름 114Player 3 106🐯 27B 9", "가 73B 55", "X 67Y 64Z 61"]
    assert tab.tap("show-3").standings == STANDINGS
    assert tab.texts("left") == ["6", "", "", ""]
    assert tab.tap("round-1").fields["paid1"] == "00f13082"
    assert tab.tap("undo").standings["B"] == 3


def test_settings_that_were_being_typed():
    assert score_tabs.Tab([sample("scores.json")]).fields["name1"] == "Half typ"


def test_a_link_a_file_and_save_all():
    (linked,) = score_tabs.Tab(fragment=sample("sheet-link.txt")).tap("accept").sheets
    (filed,) = score_tabs.Tab().open_file(sample("sheet.json")).tap("accept").sheets
    every = score_tabs.Tab().open_file(sample("all-matches.json")).tap("accept").sheets
    assert linked == filed == every[1]
    assert linked.match.rules == Rules(4, doubling="payment", deal="larger", first_lead="winner")
    assert (linked.paying, linked.started) == ("pairs", "2026-02-01T19:30")
    assert [sheet.match.totals for sheet in every] == [(73, 55), (114, 9, 106, 27)]


@either_way
def test_practice_games(by_backup):
    written, saved = (
        json.loads(sample("practice.json")),
        FORMAT.loads(stored("practice", by_backup)),
    )
    assert list(map(to_record, saved.match.rounds)) == written["match"]["rounds"]
    assert list(map(to_record, saved.replaced[0].rounds)) == written["replaced"]["rounds"]
    assert [list(map(str, group)) for group in saved.groups_in(saved.match)] == [["3d", "4c"]]
    assert saved.settings.auto_pass


@either_way
def test_puzzle_progress(by_backup):
    progress = PUZZLE_PROGRESS.format.loads(stored("puzzles", by_backup))
    answers = {id: (answer.rating, answer.is_right) for id, answer in progress.answers.items()}
    assert answers == {"544112fe": (1160, False), "7bc95487": (690, True)}
    assert progress.days[date(2026, 1, 31)].tries == "01"
    assert [mistake.loss for mistake in progress.mistakes.values()] == [25.1]
    waiting = json.loads(sample("puzzles.json"))["unreviewed"][0][1]
    assert [unreviewed.record for unreviewed in progress.unreviewed.values()] == [waiting]


def test_the_rest_of_a_backup():
    device = test_backup.Tab().restore(sample("backup.json")).device
    assert (len(PROGRESS.loads(device["learn"]).solved), device["learn.1"]) == (3, "{cut")
    chosen = json.loads(device["preferences"])
    assert (chosen["symbols"], chosen["rules"]["first_lead"]) == ("cards", "winner")
