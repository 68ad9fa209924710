import re

import pytest

from lexio_rules import Rules
from lexio_rules.text.language import LANGUAGES, say
from lexio_rules.web.learn.course import EXERCISES, FIRST_STAGE, STAGES
from lexio_rules.web.learn.main import WIDGET, prerendered
from lexio_rules.web.learn.tasks.building import Build
from lexio_rules.web.learn.tasks.marking import Mark
from lexio_rules.web.learn.tasks.paying import Pay
from lexio_rules.web.learn.views.lesson import INSTANT
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.links import RULE_PAGES
from tests.teaching.solving import RULE_SETS, mistake, solution
from tests.widgets.learning import Reader, taps

NEXT, SUBMIT = "lx-learn-next", "lx-learn-submit"
PICKED = Build | Mark | Pay
HINT, SHOW = "lx-learn-help-1", "lx-learn-help-2"


def answer(reader, how=solution):
    exercise = EXERCISES[reader.screen["exercise"]]
    return reader.make(how(exercise.task, exercise.rules(Rules())))


def test_the_whole_course_can_be_finished_from_what_the_screens_offer():
    reader = Reader("ko")
    for stage in STAGES.values():
        for exercise in stage.exercises:
            assert reader.screen == {"exercise": exercise.id}
            assert stage.text(exercise, "lesson").text("ko") in answer(reader).reply["announce"]
            reader.tap(NEXT)
        assert reader.reply["location"] == f"?stage={stage.id}"
        onward = [e for e in reader.view.iter() if "lx-primary" in e.get("class", "")]
        if onward:
            reader.tap(onward[0])
    assert reader.progress.solved == dict.fromkeys(EXERCISES, "unaided")
    assert say("en", "learn.all_done") in Reader(stored=reader.stored).text


@pytest.mark.parametrize("id", EXERCISES)
def test_a_wrong_answer_is_explained_with_its_rule(id):
    reader = answer(Reader(exercise=id), mistake)
    assert reader.reply["announce"].startswith("Not quite: try again ")
    links = {element.get("href") for element in reader.view.iter()}
    assert links & {f"../{page}" for page in RULE_PAGES.values()}
    assert NEXT not in reader.html and reader.progress.solved == {}


def test_the_deciding_tiles_are_lit():
    reader = Reader(exercise="flush-same-top").tap("lx-learn-option-1")
    assert re.findall(r'"([^"]*) \(decides\)"', reader.html) == ["star 11", "sun 9"]


@pytest.mark.parametrize("id", [e.id for e in EXERCISES.values() if isinstance(e.task, PICKED)])
def test_another_try_starts_with_no_tile_raised_and_no_chip_counted(id):
    reader = answer(Reader(exercise=id), mistake)
    assert 'aria-pressed="true"' not in reader.html
    assert "Right!" in answer(reader).text
    assert reader.progress.solved == {id: "aided"}


@pytest.mark.parametrize(
    ("id", "total"),
    [
        ("winner-collects", "In all: 2 + 4 + 3 = 9 chips"),
        ("last-pays-everyone", "In all: 6 + 4 + 2 = 12 chips"),
        ("second-can-profit", "In all: 4 + 3 − 1 = 6 chips"),
    ],
)
def test_a_sum_of_payments_is_stated_whether_the_answer_is_right_or_wrong(id, total):
    reader = Reader(exercise=id).make(["1"])
    assert "You counted 1." in reader.text and total in reader.text
    assert total in answer(reader).text and "You counted" not in reader.text


def test_a_tile_marked_by_mistake_is_named_with_the_numbers_in_use():
    reader = Reader(exercise="box-for-three").make(["1s 2d 8h 9c 10d"])
    assert "You should not have marked moon 10. 3 players use" in reader.reply["announce"]


@pytest.mark.parametrize(
    ("lang", "lead", "taught"),
    [
        ("ko", "선", ["12장씩", "구름 3을 가진 사람이 먼저", "‘선’이라고 해요"]),
        ("en", "lead", ["dealt 12 tiles", "cloud 3 leads: they play first"]),
    ],
)
def test_the_first_prompt_to_name_the_lead_explains_it_and_the_deal(lang, lead, taught):
    texts = (
        FIRST_STAGE.text(exercise, which).text(lang)
        for exercise in FIRST_STAGE.exercises
        for which in ("prompt", "hint", "lesson")
    )
    first = next(text for text in texts if lead in text)
    assert [words for words in taught if words not in first] == []


def test_the_outlines_anchor_opens_the_map():
    assert Reader(fragment="outline").screen == {"view": "map"}


def test_help_gives_a_hint_and_then_each_move():
    reader = Reader(exercise="end-block").tap(HINT)
    assert "The cheapest answer lets A out." in reader.text
    assert reader.make(["5c"]).tap(SHOW).reply["announce"] == "Try this: star 2"
    assert reader.make(["2h"]).reply["announce"].endswith("Try this: star 9, moon 9")
    assert reader.make(["9h 9d", "5c"]).progress.solved == {"end-block": "aided"}


def test_a_lost_endgame_restarts_at_the_slip():
    reader = Reader(exercise="end-block").make(["2h", "5c"])
    assert "on your move 2: cloud 5" in reader.reply["announce"]
    assert "Right!" in reader.tap("lx-learn-retry").make(["9h 9d", "5c"]).text


def test_a_refused_move_costs_no_turn_and_a_move_can_be_undone():
    reader = Reader(exercise="end-pairs-first").make(["4c 4h", "pass"])
    assert "The leader may not pass" in reader.text
    assert "lx-learn-tile-4c" not in reader.html
    assert "lx-learn-tile-4c" in reader.tap("lx-learn-undo").html


def test_taking_back_a_move_forfeits_the_star_only_in_an_endgame():
    for id, mark in (("end-block", "aided"), ("suit-order", "unaided")):
        reader = Reader(exercise=id)
        moves = solution(reader.task, EXERCISES[id].rules(Rules()))
        assert reader.make(moves[:1]).tap("lx-learn-undo").make(moves).progress.solved == {id: mark}


def test_chips_add_up_and_clear():
    reader = Reader(exercise="two-twos").tap("lx-learn-chip-5", "lx-learn-chip-1")
    assert reader.reply["announce"] == "6 chips"
    assert reader.tap("lx-learn-retry", SUBMIT).reply["toast"] == say("en", "learn.no_chips")


def test_a_double_tap_takes_one_turn():
    reader = Reader(exercise="end-pass-to-win")
    button = reader.event_of("lx-learn-move-pass")
    once = reader.send(*button).html
    assert reader.send(*button).html == once


def test_taps_from_an_outdated_view_are_ignored():
    reader = Reader(exercise="first-1")
    wrong = reader.event_of("lx-learn-option-0")
    solved = answer(reader).html
    assert reader.send(*wrong).html == solved
    moved_on = reader.tap(NEXT).html
    assert reader.send(*wrong).html == moved_on
    assert reader.send("move", {"value": "9", "when": "first-2"}).html == moved_on


def test_a_change_of_rules_in_another_tab_restarts_the_attempt():
    reader = Reader(exercise="split-two-straights").make(["2c 3h 4s 5d 6s"])
    reader.preferences = {"rules": {"rules": "nijjang"}}
    assert "lx-learn-tile-2c" in reader.send("refresh").html


def test_the_reader_s_rules_apply_unless_an_exercise_names_its_own():
    nijjang = {"rules": "nijjang", "doubling": "payment"}
    reader = Reader(preferred=nijjang, exercise="split-two-straights").make(["2c 3h 4s 5d 6s"])
    assert "no straight under these rules (No 2-3-4-5-6 straight)" in reader.text
    pinned = Reader(preferred=nijjang, exercise="both-hold-twos")
    assert "Each 2 left in hand: doubles the tile count" in pinned.text
    assert "Your own setting differs: doubles what its holder pays" in pinned.text
    assert "Your own setting" not in Reader(exercise="both-hold-twos").text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["exercise", "stage", "view", "drill"])
def test_an_unknown_value_gives_a_message_and_the_map(lang, name):
    reader = Reader(lang, **{name: "<i>gone"})
    assert re.search("[“「]&lt;i&gt;gone[”」]", reader.html) and name in reader.text
    assert say(lang, "learn.map") in reader.text and not reader.stored


def test_a_newcomer_gets_the_first_step_whatever_else_the_link_holds():
    reader = Reader(utm_source="chat")
    assert reader.html == WIDGET.first_view(Context("en", "../")) == Reader(exercise="first-1").html
    assert 'data-serves="?exercise=first-1"' in reader.html and not reader.stored


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_prerendered_opening_is_what_the_engine_shows_under_every_rule_set(lang):
    found = re.findall(
        r'<template id="(.*?)".*?>(.*?)</template>', prerendered(Context(lang, "../"))
    )
    templates = dict(found)
    assert len(INSTANT) >= 5 and len(templates) == len(found)

    def tap(reader, id):
        expected = templates[reader.find(id).get("data-instant")]
        assert reader.tap(id).html == expected

    for rules in RULE_SETS:
        reader = Reader(lang, preferred=rules.to_params())
        for step in INSTANT:
            (right,) = taps(step.task, solution(step.task, rules))
            wrong = [
                id for id in re.findall(r'id="(lx-learn-option-\d)"', reader.html) if id != right
            ]
            for id in (wrong[0], HINT, *wrong, HINT, right, NEXT):
                tap(reader, id)
        assert reader.screen == {"exercise": FIRST_STAGE.exercises[len(INSTANT)].id}
        assert list(reader.progress.solved) == [step.id for step in INSTANT]
