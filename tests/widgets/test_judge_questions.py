"""Whole questions in the judge: what it claims, and what it asks."""

import random
from itertools import product

import pytest

from lexio_rules import Tile, legal_plays
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.text.language import LANGUAGES, say, typed
from tests.widgets.driver import text_of
from tests.widgets.test_judge import JudgeTab, ask


def finished(text, other="", lang="en"):
    fields = {"previous": text, "challenge": other, "target": "previous"}
    return JudgeTab(lang=lang).send(
        "finish", {}, fields, changed={"name": "previous", "value": text}
    )


def test_a_finished_question_is_divided_only_if_it_states_the_roles():
    stated = finished("can I play 44 on 33?").shown
    assert stated["texts"] == {"previous": "33", "challenge": "44"}
    assert "can I play 44 on 33?" in stated["verdict"] and "lx-wins" in stated["verdict"]
    tab = finished("33 44")
    assert (tab.shown["roles"], tab.shown["texts"]["previous"]) == ("unstated", "33 44")
    assert tab.type("33 44", "55").shown["invalid"] == ["previous"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "question",
    [
        "I have 77 and he played 99",
        "플러시가 스트레이트 이기나요?",
        "3~7 vs 23456",
        "3~7 vs 3~7",
        "33 vs 444",
        "3c vs 3c",
        "해랑 달 중에 뭐가 높아?",
    ],
)
def test_without_stated_roles_nothing_is_said_of_them(question, lang):
    shown = finished(question, lang=lang).shown
    assert (shown["roles"], shown["texts"]["previous"]) == ("unstated", question)
    everything = shown["verdict"] + shown["brief"]
    assert "lx-neutral" in everything
    claims = [f"lx-{outcome}" for outcome in ("wins", "loses", "ties", "wrong_size", "error")]
    claims += [say(lang, key) for key in ("name.previous", "name.challenge", "verdict.loses")]
    assert [claim for claim in claims if claim in everything] == []


@pytest.mark.parametrize(("on_table", "outcome"), [("77", "wins"), ("99", "loses")])
def test_one_tap_settles_the_roles_and_the_question_stays_until_an_edit(on_table, outcome):
    tab = finished("77 or 99?")
    (button,) = (b for b in tab.buttons("restate") if f"pair of {on_table[0]}s" in text_of(b))
    shown = tab.press(button).shown
    assert (shown["outcome"], shown["roles"]) == (outcome, "stated")
    assert shown["texts"]["previous"] == on_table
    assert "77 or 99?" in shown["verdict"] and "77 or 99?" in tab.reload().shown["verdict"]
    assert "77 or 99?" not in tab.type("77", "88").shown["verdict"]


def test_a_link_to_a_question_gives_the_answer_that_its_sender_saw():
    sender = finished("해3이랑 달3 중에 뭐가 높아?")
    assert JudgeTab(query=sender.query).shown["verdict"] == sender.shown["verdict"]


def test_a_doubtful_word_shows_both_hands_and_one_tap_goes_on():
    tab = finished("34567 zorble vs 45678")
    assert tab.shown["verdict"].count("lx-tile") == 10 and "lx-error" not in tab.shown["verdict"]
    (go_on,) = tab.buttons("restate")
    shown = tab.press(go_on).shown
    assert (shown["outcome"], shown["roles"]) == ("wins", "unstated")
    assert "34567 zorble vs 45678" in shown["verdict"]


def test_a_hand_that_a_question_replaced_can_be_had_back():
    tab = finished("333 vs 444", "555")
    assert tab.shown["texts"]["challenge"] == ""
    assert tab.undo().shown["texts"] == {"previous": "333", "challenge": "555"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_opening_examples_are_one_of_each_kind_of_question(lang):
    two, one, rules = (
        JudgeTab(lang=lang).press(button).shown for button in JudgeTab(lang=lang).buttons("fill")
    )
    assert (two["roles"], one["search"], bool(rules["search"])) == ("unstated", None, True)
    assert "lx-judge-answer" in one["verdict"]


def test_an_answer_goes_to_its_own_hand_of_an_undivided_question():
    reply = ask("3~7 vs 3~7", event="pick", tile="7s", side="challenge")
    assert (reply["texts"]["previous"], reply["roles"]) == ("3~7 vs 3 4 5 6 7s", "unstated")


@pytest.mark.parametrize(
    ("question", "may_be_hands"),
    [
        ("패스하고 다시 낼 수 있나요?", False),
        ("플러쉬끼리 뭐가 높아요?", True),
        ("2를 2장 남겼어요", True),
        ("does the pair matter in a full house", True),
    ],
)
def test_a_question_about_the_rules_goes_to_search(question, may_be_hands):
    search = finished(question).shown["search"]
    assert (search["text"], search["mayBeHands"]) == (question, may_be_hands)


def test_a_question_is_quoted_only_if_its_input_cannot_show_it_whole():
    long = "제가 77 들고 있는데 앞사람이 99 냈어요 어느 쪽이 높아요?"
    assert long in finished(long).shown["verdict"]
    assert "77 or 99?" not in finished("77 or 99?").shown["verdict"]


def test_a_faulty_hand_keeps_its_refusal_whatever_else_the_question_says():
    assert finished("78912 스트레이트랑 34567 비교해 줘").shown["search"] is None


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_DEAL, ids=lambda rules: f"{rules.players}-{rules.deal}")
def test_whatever_is_offered_to_beat_a_hand_is_then_judged_to_win(rules):
    chance = random.Random(rules.ranking_key)
    plays = legal_plays(chance.sample(rules.tiles, 20), rules)
    kinds = {play.kind: play for play in chance.sample(plays, len(plays))}
    for play, lang, keeps_suits in product(kinds.values(), LANGUAGES, (True, False)):
        text = typed(lang, play if keeps_suits else [Tile(tile.number) for tile in play])
        tab = JudgeTab(lang=lang, preferred=rules.to_params())
        if tab.type(text).shown["outcome"] != "error":
            for button in tab.buttons("fill"):
                assert tab.type(text).press(button).shown["outcome"] == "wins", text


def test_a_table_size_in_the_question_is_one_tap_from_its_verdict():
    tab = finished("셋이서 하는데 67891 vs 12345")
    (switch,) = tab.buttons("switch")
    assert (tab.press(switch).shown["outcome"], tab.rules.players) == ("wins", 3)
