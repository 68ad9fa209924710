"""A backup holds everything, and restoring it loses nothing and can be repeated."""

import json
from dataclasses import replace

import pytest

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import WIDGETS, widget_class
from lexio_rules.web.backup.parts import PARTS
from lexio_rules.web.learn.progress import Progress, Record
from lexio_rules.web.learn.saved import PROGRESS
from lexio_rules.web.practice.saved import FORMAT
from lexio_rules.web.scores.library import LIBRARY
from lexio_rules.web.scores.score_sheet import MOST_MATCHES
from tests.site import ROOT
from tests.widgets import driver, score_tabs
from tests.widgets.practice_games import BrowserTab
from tests.widgets.score_sheets import seeded_sheet, stored_sheets
from tests.widgets.test_frame import walk

SAMPLES = {path.stem: path.read_text("utf-8") for path in ROOT.glob("tests/released/v1/*.json")}
RELEASED = {name: SAMPLES[name] for name in ("preferences", "scores", "learn", "practice")}


class Tab(driver.Tab):
    """`device` is all that is stored, by name."""

    widget, prefix = "backup", "backup-"

    def __init__(self, lang="en", **device):
        self.device = device
        super().__init__(lang=lang)

    def request(self, *args):
        return super().request(*args) | {"stored": self.device}

    def send(self, *args):
        super().send(*args)
        self.device |= self.reply.get("save", {})
        self.stored = []
        return self

    @property
    def file(self):
        return self.tap("save").reply["download"][1]

    def restore(self, text):
        """Also checks that a second time there is nothing to add."""
        before = dict(self.device)
        assert self.open_file(text).device == before
        self.tap("restore").open_file(text)
        assert "nothing to add" in self.text
        return self.tap("back")


def sheets(tab):
    return [ledger.sheet for ledger in LIBRARY.loads(tab.device["scores"]).ledgers.values()]


def test_every_widget_that_stores_declares_its_merge():
    stored = filter(None, (widget_class(name).STORED for name in WIDGETS))
    assert {s.name: s for s in stored} == PARTS


@pytest.mark.parametrize("name", [name for name in WIDGETS if widget_class(name).STORED])
def test_any_two_devices_merge_into_data_that_opens(name):
    kept = widget_class(name).STORED
    first, second = ({kept.name: list(walk(name, seed))[-1][0].stored[0]} for seed in (0, 1))
    for lang in LANGUAGES:
        assert len(Tab(lang, **first).find("contents")) == 1
    assert Tab(**first).open_file(Tab(**first).file).find("restore") is None
    tab = Tab(**first).open_file(Tab(**second).file)
    if tab.find("restore") is not None:
        tab.tap("back").restore(Tab(**second).file)
    assert list(tab.device) == [kept.name]
    kept.format.loads(tab.device[kept.name])


def test_a_new_device_gets_everything_with_the_unreadable_slots():
    unreadable = {"scores.1": '{"format":"lexio-scores","version":99}', "learn.1": "{cut 한"}
    old = Tab(**RELEASED, **unreadable)
    assert old.tap("share").reply["copy"] == old.file
    new = Tab().restore(old.file)
    assert new.device.items() >= unreadable.items()
    assert json.loads(new.file) == json.loads(old.file)
    assert "2 items that could not be opened" in new.text


def test_a_damaged_slot_on_the_device_is_not_written_over():
    tab = Tab(learn="{cut").restore(Tab(learn=SAMPLES["learn"]).file)
    assert tab.device["learn"] == "{cut"
    assert PROGRESS.loads(tab.device["learn.1"]) == PROGRESS.loads(SAMPLES["learn"])


@pytest.mark.parametrize("name", ["scores", "learn", "practice", "sheet"])
def test_the_sites_other_files_restore(name):
    assert list(Tab().restore(SAMPLES[name]).device) == [name.replace("sheet", "scores")]


def test_pasted_text_may_have_words_around_it():
    tab = Tab().fill(pasted=f"[Mina] [20:15] {Tab(**RELEASED).file} thanks")
    assert tab.tap(tab.view.find(".//form")).tap("restore").device.keys() == RELEASED.keys()


def test_sheets_keep_the_longer_copy_and_both_that_differ():
    short, long, other = seeded_sheet(2), seeded_sheet(4), seeded_sheet(3, seed=2)
    tab = Tab(scores=stored_sheets(short)).restore(stored_sheets(long, other))
    assert sheets(tab) == [long, other]
    assert tab.open_file(stored_sheets(short)).find("restore") is None


def test_a_half_entered_round_survives_on_either_side():
    entering = score_tabs.Tab([stored_sheets(seeded_sheet(2))]).tap("key-7").stored[0]
    longer, other = stored_sheets(seeded_sheet(3)), stored_sheets(seeded_sheet(1, "XYZ"))
    for here, there in [(entering, longer), (other, entering)]:
        ledgers = LIBRARY.loads(Tab(scores=here).restore(there).device["scores"]).ledgers.values()
        assert [e.left[0] for ledger in ledgers for e in ledger.entries.values()] == [7]


def test_a_backup_of_a_round_just_entered_adds_nothing():
    tab = Tab(scores=score_tabs.Tab().start(*"ABC").tap("key-7").stored[0])
    assert tab.open_file(tab.file).find("restore") is None


@pytest.mark.parametrize("options", [{"deal": "larger"}, {"first_lead": "winner"}])
def test_sheets_under_other_rules_both_stay(options):
    usual = seeded_sheet(2, "ABCD")
    other = usual.with_match(rules=usual.match.rules.with_options(**options))
    for here, there in [(usual, other), (other, usual)]:
        tab = Tab(scores=stored_sheets(here)).restore(stored_sheets(there))
        assert sheets(tab) == [here, there]
        assert json.loads(tab.device["scores"])["version"] == 2


def test_a_match_that_went_on_to_pay_pair_by_pair_is_counted_once():
    later = replace(seeded_sheet(3), paying="pairs")
    tab = Tab(scores=stored_sheets(later)).open_file(stored_sheets(seeded_sheet(2)))
    assert tab.find("restore") is None
    assert sheets(Tab(scores=stored_sheets(seeded_sheet(2))).restore(stored_sheets(later))) == [
        later
    ]


def test_the_version_that_the_table_paid_comes_along():
    table = score_tabs.Tab().start(*"ABC").play([0, 4, 5])
    table.tap("round-1", "correct", "seat-1", "key-9", "save")
    tab = Tab(scores=stored_sheets(*table.sheets)).restore(Tab(scores=table.stored[0]).file)
    (ledger,) = LIBRARY.loads(tab.device["scores"]).ledgers.values()
    assert ledger.paid == {1: "004050"}


def test_too_many_sheets_are_refused_whole():
    sheet = seeded_sheet(0)
    full = stored_sheets(*(replace(sheet, names=(str(n), *"BCDE")) for n in range(MOST_MATCHES)))
    tab = Tab(scores=full).open_file(Tab(**RELEASED).file)
    assert (f"at most {MOST_MATCHES}" in tab.problem, tab.device) == (True, {"scores": full})


def test_progress_keeps_the_better_mark_and_the_longer_record():
    few, many = Record(1, 1, "1"), Record(3, 2, "101")
    here = Progress({"a": "aided", "b": "unaided"}, "a", {"x": few, "y": many})
    there = Progress({"a": "unaided", "b": "aided", "c": "aided"}, "c", {"x": many, "y": few})
    tab = Tab(learn=PROGRESS.dumps(here)).restore(PROGRESS.dumps(there))
    solved = {"a": "unaided", "b": "unaided", "c": "aided"}
    assert PROGRESS.loads(tab.device["learn"]) == Progress(solved, "a", {"x": many, "y": many})


def test_every_practice_match_has_room_and_dealing_anew_drops_only_the_oldest():
    tables = [BrowserTab(seed=10 * n).deal(bots="greedy") for n in range(1, 7)]
    tab = Tab(practice=tables[0].stored[0])
    for table in (*tables[1:], tables[0].play_round("greedy")):
        tab.restore(table.stored[0])
    games = [table.game for table in tables]
    saved = FORMAT.loads(tab.device["practice"])
    assert [saved.match, *saved.replaced] == games
    table = BrowserTab([tab.device["practice"]], seed=99).tap("new", "bring-back-5")
    assert table.game == games[5]
    assert FORMAT.loads(table.tap("new", "deal").stored[0]).replaced == (games[5], *games[:4])


def test_the_devices_preferences_stay_and_the_file_gives_the_rest():
    tab = Tab(preferences='{"version": 1, "rules": {"players": "3"}}')
    chosen = json.loads(tab.restore(Tab(**RELEASED).file).device["preferences"])
    assert (chosen["symbols"], chosen["rules"]["players"]) == ("cards", "3")
    assert chosen["rules"]["doubling"] == "payment"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a backup"),
        (lambda text: "[" * 9999, "not a backup"),
        (lambda text: '{"format": []}', "not a backup"),
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"version":1', '"version":99', 1), "newer version"),
        (lambda text: text.replace('"version":1', '"version":"1"', 1), "“version” is missing"),
        (lambda text: text.replace('"slots"', '"lots"'), "“slots” is missing"),
        (lambda text: text.replace('"learn":', '"<b>":'), "does not know “<b>”"),
        (lambda text: text.replace('"solved"', '"sold"'), "Course: The data is damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause):
    text = spoil(Tab(**RELEASED).file)
    tab = Tab().open_file(text)
    assert (cause in tab.problem, tab.device) == (True, {})
    assert Tab("ko").open_file(text).problem
