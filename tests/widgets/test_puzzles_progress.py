"""The reader's own mistakes, and the stored progress."""

import json
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from lexio_rules import LexioError, Round, Rules, from_record
from lexio_rules.teaching.review import review
from lexio_rules.web.puzzles.model.mistakes import PAUSES, Mistake
from lexio_rules.web.puzzles.model.progress import MOST_MISTAKES, Progress
from lexio_rules.web.puzzles.model.puzzle import read
from lexio_rules.web.puzzles.model.results import RoundResult
from lexio_rules.web.puzzles.saved import PUZZLE_PROGRESS
from tests.widgets import test_backup
from tests.widgets.driver import text_of
from tests.widgets.practice_games import BrowserTab
from tests.widgets.puzzling import Tab, first
from tests.widgets.test_analysis import query_of
from tests.widgets.test_practice_play import at

# Either 2 takes the lead and wins, and a pass lets the last tile out.
BLUNDER = Round.from_hands(Rules(3), ["3c 2s 2d", "4c 9c", "5c 6h 7d"], 1).play("4c").pass_turn()
FORMAT = PUZZLE_PROGRESS.format


def blundered():
    table = at(BLUNDER).tap("pass")
    return table.tap(table.timer)


@pytest.fixture
def tab():
    return Tab([blundered().wait().others["puzzles"]])


def test_a_mistake_comes_back_after_longer_and_longer_pauses(tab):
    day = date(2026, 1, 31)
    assert "Next: tomorrow" in tab.text
    for pause in PAUSES:
        assert tab.on(day + timedelta(pause - 1)).find("mistake") is None
        day += timedelta(pause)
        assert "At the table you chose pass." in tab.on(day).tap("mistake").solve().verdict
    assert "will not come back" in tab.verdict and not tab.progress.answers
    assert tab.on("2030-01-01").find("mistake") is None


def test_a_mistake_made_again_starts_over_and_a_second_try_does_not_count(tab):
    tab.on("2026-02-01").tap("mistake").solve().on("2026-02-04").tap("mistake")
    assert tab.make(None).status == "failed"
    assert "Next time: tomorrow" in tab.tap("again").solve().verdict


@pytest.mark.parametrize("move", ["2s", "2d"])
def test_any_move_as_good_mends_a_mistake(tab, move):
    assert tab.on("2026-02-01").tap("mistake").make(read(move)).status == "solved"


def test_a_review_that_was_left_is_finished_on_the_puzzle_page(tab):
    left = Tab([blundered().others["puzzles"]])
    assert "Reviewing 1 round" in left.text
    assert left.wait().progress == tab.progress


@pytest.mark.slow
def test_a_whole_round_counts_once_towards_the_chips_lost():
    table = BrowserTab(seed=1).deal(players="3", bots="steady").play_round("greedy")
    tab = Tab([table.wait().reload().wait().others["puzzles"]])
    found = review(table.game.view).findings
    assert [lost for _, lost in tab.progress.rounds.values()] == [
        round(sum(f.loss for f in found), 1)
    ]
    assert len(tab.progress.mistakes) == sum(finding.loss >= 1 for finding in found) > 0
    assert "in your last 1 practice round" in tab.text


def test_the_most_frequent_mistake_is_named_and_leads_to_its_puzzles(tab):
    assert text_of(tab.find("usual")) == "Missing a certain way to go out."
    assert tab.tap("train").attempt.puzzle.theme == "run_out"


@pytest.mark.parametrize("help", [None, "hint", "undo"])
def test_only_a_round_without_help_counts_against_its_bots(help):
    table = BrowserTab(seed=1).deal(players="3", bots="greedy").wait().move().wait()
    if help:
        table.tap(help).wait()
    again = BrowserTab(table.stored)
    again.others = table.others
    results = FORMAT.loads(again.play_round().others["puzzles"]).results.values()
    won = ("greedy", again.game.state.settle().net[0])
    assert [result[1:] for result in results] == [won] * (not help)


@pytest.mark.parametrize(
    ("bots", "chips", "said"),
    [
        ("steady", [8, 2] * 5, "clearly ahead of Steady bots. Time to move up."),
        ("steady", [8, 2] * 4, "Move up once"),
        ("steady", [-2] * 9 + [60], "Move up once"),
        ("steady", [8, 2] * 5 + [-3] * 20, "Move up once"),
        ("master", [8, 2] * 5, "ahead of the strongest bots"),
    ],
)
def test_the_reader_is_told_when_to_move_up(bots, chips, said):
    results = {
        str(n): RoundResult(datetime(2026, 1, 1, 0, n), bots, won) for n, won in enumerate(chips)
    }
    tab = Tab([FORMAT.dumps(Progress(results=results))])
    assert said in text_of(tab.find("way-up"))
    assert (tab.find("move-up") is not None) == ("Time" in said)
    if "Time" in said:
        assert text_of(tab.find("levels")) == "Steady10 rounds+5.0"
        assert (
            BrowserTab(query=query_of(tab.find("move-up").get("href"))).fields["bots"] == "expert"
        )


def test_a_link_to_a_finished_round_is_nobodys_own():
    assert not at(BLUNDER.pass_turn().play("9c")).wait().others


def test_two_devices_merge_through_a_backup(tab):
    phone = Tab(list(tab.stored)).tap("daily", "show").on("2026-02-01").tap("mistake").solve()
    tab.on("2026-02-01").follow(day="2026-01-31").solve().tap("next").solve()
    backup = test_backup.Tab(puzzles=tab.stored[0])
    backup.restore(test_backup.Tab(puzzles=phone.stored[0]).file)
    merged = FORMAT.loads(backup.device["puzzles"])
    assert [answer.is_right for answer in merged.answers.values()] == [False, True]
    assert (merged.days, merged.mistakes) == (tab.progress.days, phone.progress.mistakes)


def test_a_restore_drops_no_mistake_and_only_a_new_one_takes_the_place_of_a_learnt_one(tab):
    ((own, mistake),) = tab.progress.mistakes.items()
    left = FORMAT.loads(blundered().others["puzzles"])
    here = replace(left, mistakes={str(n): mistake._replace(loss=n) for n in range(MOST_MISTAKES)})
    there = type(left)(mistakes={"learnt": mistake._replace(loss=99, step=len(PAUSES))})
    merged = PUZZLE_PROGRESS.merge(here, there).value
    assert merged.mistakes.keys() == {*here.mistakes, "learnt"}
    ((key, waiting),) = left.unreviewed.items()
    found = review(from_record(waiting.record).view(waiting.seat))
    assert merged.reviewed(key, found).mistakes.keys() == {*here.mistakes, own}


def test_a_backup_has_nothing_to_add_to_its_own_device_after_a_mistake_is_learnt(tab):
    ((own, mistake),) = tab.progress.mistakes.items()
    other = first(lambda puzzle: puzzle.behind)
    cheaper = Mistake(other.record, other.trap, other.answers[0], 1.0, mistake.seen)
    mistakes = {own: mistake._replace(step=len(PAUSES) - 1), other.id: cheaper}
    progress = Progress(mistakes=mistakes).repeated(own, date(2026, 3, 1), is_right=True)
    page = test_backup.Tab(puzzles=FORMAT.dumps(progress))
    assert "nothing to add" in page.open_file(page.file).text


def test_no_round_is_dropped_while_it_awaits_its_review():
    progress = FORMAT.loads(blundered().others["puzzles"])
    (waiting,) = progress.unreviewed.values()
    for number in range(30):
        progress = progress.played(waiting._replace(record=str(number)))
    assert len(progress.unreviewed) == 31


def spoilt(value):
    """Each way to put a wrong value in one place."""
    yield from (None, [[]], -1, 1e999)
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], bad, *value[index + 1 :]] for bad in spoilt(item))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from (value | {key: bad} for bad in spoilt(item))


def test_a_wrong_value_anywhere_is_damage(tab):
    data = json.loads(tab.tap("daily", "show").stored[0])
    data["unreviewed"] = json.loads(blundered().others["puzzles"])["unreviewed"]
    data["results"], data["helped"] = {"b": ["2026-01-31T20:15", "steady", 3]}, ["c"]
    data["rounds"] = {"a": ["2026-01-31T20:15", 2.5]}
    assert FORMAT.data(FORMAT.from_data(data)) == data
    for bad in spoilt(data):
        if isinstance(bad, dict) and bad["results"] == {"b": ["2026-01-31T20:15", "steady", -1]}:
            continue  # Chips may be lost.
        with pytest.raises(LexioError):
            FORMAT.loads(json.dumps(bad))
