import json

import pytest

from lexio_rules import Rules
from lexio_rules.text.language import LANGUAGES, say
from lexio_rules.web.learn.progress import Progress, Record
from lexio_rules.web.learn.saved import PROGRESS
from tests.teaching.solving import solution
from tests.widgets.learning import Reader

VERSION_1 = (
    '{"format":"lexio-learn","version":1,'
    '"solved":{"first-1":"unaided","first-2":"aided","suit-order":"unaided","from-later":"aided"},'
    '"last":"first-2",'
    '"drills":{"flushes":{"asked":14,"right":9,"recent":"1101001110"},'
    '"later":{"asked":1,"right":1,"recent":"1"}}}'
)


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def test_version_1_opens_whole_and_loses_nothing_when_written():
    progress = PROGRESS.loads(VERSION_1)
    assert progress == Progress(
        {"first-1": "unaided", "first-2": "aided", "suit-order": "unaided", "from-later": "aided"},
        "first-2",
        {"flushes": Record(14, 9, "1101001110"), "later": Record(1, 1, "1")},
    )
    assert PROGRESS.data(progress) == json.loads(changed(version=2, tried=[], counted=[]))


@pytest.mark.parametrize(
    ("last", "resumed"),
    [("first-2", "first-3"), ("suit-order", "moon-colour"), ("two-twos", "two-twos"),
     ("from-later", "first-3"), (None, "first-3")],
)  # fmt: skip
def test_a_returning_reader_carries_on_in_either_language(last, resumed):
    for lang in LANGUAGES:
        assert Reader(lang, [changed(last=last)]).screen == {"exercise": resumed}


def test_what_this_version_does_not_know_is_kept_and_not_counted():
    reader = Reader(stored=[VERSION_1]).tap("lx-learn-option-1")
    reader.follow(view="drills").tap("lx-learn-reset")
    assert reader.progress.solved["from-later"] == "aided"
    assert list(reader.progress.drills) == ["later"]
    assert "4 of " in reader.follow(view="map").text


def test_a_later_try_changes_no_mark():
    reader = Reader(stored=[VERSION_1], exercise="first-1")
    reader.tap("lx-learn-option-0", "lx-learn-option-1", "lx-learn-next", "lx-learn-option-2")
    assert reader.progress.solved == PROGRESS.loads(VERSION_1).solved


@pytest.mark.parametrize("first_try", ["lx-learn-option-0", "lx-learn-help-1"])
def test_a_new_tab_is_no_first_try_until_the_stage_is_reset(first_try):
    stored = Reader(exercise="first-1").tap(first_try).stored
    reader = Reader(stored=stored, exercise="first-1").tap("lx-learn-option-1")
    assert (reader.progress.solved, reader.progress.tried) == ({"first-1": "aided"}, set())
    reader.follow(stage="first").tap("lx-learn-reset").follow().tap("lx-learn-option-1")
    assert reader.progress.solved == {"first-1": "unaided"}


def test_a_drill_question_open_in_two_tabs_counts_once():
    one = Reader(drill="singles", seed="4")
    other = Reader(stored=one.stored, **one.query)
    for reader in (one, other):
        reader.make(solution(reader.task, Rules()))
    assert other.progress.drills == {"singles": Record(1, 1, "1")}


def test_a_reset_clears_one_stage_and_can_be_undone():
    reader = Reader(stored=[VERSION_1], stage="first")
    reset = reader.event_of("lx-learn-reset")
    reader.send(*reset).send(*reset)
    assert list(reader.progress.solved) == ["suit-order", "from-later"]
    assert reader.tap("lx-learn-restore").progress == PROGRESS.loads(VERSION_1)


@pytest.mark.parametrize("last", ["first-2", "first-9", "suit-order"])
def test_after_a_reset_the_stage_starts_over(last):
    reader = Reader(stored=[changed(last=last)], exercise="first-1").tap("lx-learn-option-0")
    reader.stored = [changed(last=last)]
    reader.follow(stage="first").tap("lx-learn-reset").follow()
    assert reader.screen == {"exercise": "first-1"} and "Not quite" not in reader.text


def test_undoing_a_reset_keeps_what_another_tab_has_done():
    reader = Reader(stored=[VERSION_1], stage="first").tap("lx-learn-reset")
    reader.stored = Reader(stored=reader.stored, exercise="two-twos").make(["12"]).stored
    assert {"first-1", "two-twos"} <= set(reader.tap("lx-learn-restore").progress.solved)


def test_clearing_the_drill_figures_can_be_undone():
    reader = Reader(stored=[VERSION_1], view="drills")
    assert "64% of 14" in reader.text
    assert "64%" not in reader.tap("lx-learn-reset").text
    assert reader.tap("lx-learn-restore").progress == PROGRESS.loads(VERSION_1)


@pytest.mark.parametrize(
    "text",
    [
        VERSION_1[:-9],
        changed(version=2),
        changed(solved=["first-1"]),
        changed(solved={"first-1": 3}),
        changed(last=4),
        *(
            changed(drills={"sets": {"asked": 2, "right": 1, "recent": "10"} | wrong})
            for wrong in ({"asked": "2"}, {"right": 3}, {"recent": "1x0"}, {"recent": 10})
        ),
    ],
)
def test_unreadable_progress_is_reported_and_never_overwritten(text):
    reader = Reader(stored=[text]).tap("lx-learn-option-1")
    assert say("en", "page.kept") in reader.text
    assert reader.stored[0] == text and reader.progress.solved == {"first-1": "unaided"}


def test_undoing_a_drill_reset_keeps_another_tabs_newer_answers():
    reader = Reader(stored=[VERSION_1], view="drills").tap("lx-learn-reset")
    other = Reader(stored=reader.stored, drill="flushes")
    other.make(solution(other.task, Rules()))
    assert reader.tap("lx-learn-restore").progress.drills["flushes"] == Record(15, 10, "1010011101")


def test_leaving_and_coming_back_does_not_win_back_the_star():
    reader = Reader(exercise="first-1").tap("lx-learn-option-0", "lx-learn-back").back()
    assert "Not quite" in reader.text
    reader.lang = "ko"
    assert reader.follow().tap("lx-learn-option-1").progress.solved == {"first-1": "aided"}
