"""A backup holds everything, and restoring it loses nothing and can be repeated."""

import json

import pytest

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web import WIDGETS, widget_class
from lexio_rules.web.backup.stores import STORES
from lexio_rules.web.learn.progress import Progress, Record
from lexio_rules.web.learn.saved import PROGRESS
from lexio_rules.web.practice.saved import FORMAT
from lexio_rules.web.scores.saved import SCORES
from lexio_rules.web.scores.score_sheet import MOST_MATCHES
from tests.site import ROOT
from tests.widgets import driver, score_tabs
from tests.widgets.practice_games import BrowserTab
from tests.widgets.score_sheets import seeded_sheet, sheets_of, stored_sheets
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
        saved = self.device | self.reply.get("save", {})
        self.device = {name: text for name, text in saved.items() if text}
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
    return sheets_of(SCORES.loads(tab.device["scores"]))


def test_every_widget_that_stores_declares_its_merge():
    stored = filter(None, (widget_class(name).STORED for name in WIDGETS))
    assert {s.name: s for s in stored} == STORES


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


def test_a_sheets_link_can_be_pasted():
    table = score_tabs.Tab().start(*"ABC").play([0, 4, 5])
    tab = Tab().fill(pasted=f"Look: {score_tabs.ADDRESS}#{table.link}.")
    assert sheets(tab.tap(tab.view.find(".//form")).tap("restore")) == table.sheets


def test_the_preview_names_each_change_and_the_whole_can_be_undone():
    tab = Tab(learn=PROGRESS.dumps(Progress({"first-1": "aided"})), scores=SAMPLES["scores"])
    before = dict(tab.device)
    tab.open_file(Tab(**RELEASED, scheme="dark").file)
    assert list(map(driver.text_of, tab.view.find(".//*[@id='lx-changes']"))) == [
        "Course: 3 exercises newly solved or starred",
        "Course: a longer record for 1 drill",
        "Practice: your match added",
        "Practice: 1 deal from links added",
        "The rules and suit symbols that you have not chosen here",
        "Dark mode goes on",
    ]
    assert tab.tap("restore").device["scheme"] == "dark"
    assert tab.reload().tap("undo").device == before
    assert tab.find("undo") is None


def test_a_restore_can_be_undone_after_looking_around_but_not_over_later_work():
    tab = Tab().restore(stored_sheets(seeded_sheet(2)))
    table = score_tabs.Tab([tab.device["scores"]]).tap("round-1")
    tab.device["scores"] = table.stored[0]
    undo = tab.reload().event_of("undo")
    tab.device["scores"] = table.tap("next", "key-3").stored[0]
    assert tab.send(*undo).device == {"scores": table.stored[0]}
    assert tab.find("undo") is None


@pytest.mark.parametrize(("name", "field"), [("learn", "tried"), ("puzzles", "helped")])
def test_help_taken_is_restored_and_is_work_that_no_undo_forgets(name, field):
    stored = STORES[name]

    def having(*ids):
        return json.dumps(stored.format.data(stored.blank()) | {field: ids})

    tab = Tab(**{name: having("b")}).restore(having("a"))
    assert json.loads(tab.device[name])[field] == ["a", "b"]
    undo = tab.event_of("undo")
    tab.device[name] = having("a", "b", "c")
    assert tab.send(*undo).device == {name: having("a", "b", "c")}


def test_matches_without_room_are_named_and_come_in_once_there_is():
    own = [seeded_sheet(0, seed=seed) for seed in range(MOST_MATCHES - 1)]
    file = stored_sheets(seeded_sheet(1, "XYZ", 1000), seeded_sheet(1, "PQR", 1001))
    tab = Tab(scores=stored_sheets(*own)).open_file(file)
    no_room = "Delete 1 under “All matches” to make room.Scorekeeper: P, Q, R 2026-01-31 20:15"
    assert no_room in tab.text
    done = driver.text_of(tab.tap("restore").find("done"))
    assert done.startswith("Restored in part") and no_room in done
    table = score_tabs.Tab([tab.device["scores"]]).tap("matches", "delete-499")
    names = [sheet.names[0] for sheet in sheets(Tab(scores=table.stored[0]).restore(file))]
    assert (len(names), names[-2:]) == (MOST_MATCHES, ["X", "P"])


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
        (lambda text: text.replace('"version":2', '"version":99', 1), "newer version"),
        (lambda text: text.replace('"version":2', '"version":"2"', 1), "“version” is missing"),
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
