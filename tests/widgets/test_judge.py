import json
import re

import pytest
from hypothesis import given, settings

from lexio_rules import Rules
from tests.text.notation.test_properties import texts
from tests.widgets.driver import Tab


class JudgeTab(Tab):
    widget = "judge"

    def type(self, previous="", challenge="", event="type", **args):
        fields = {"previous": previous, "challenge": challenge, "target": "previous"}
        return self.send(event, args, fields)

    def choose(self, name, value):
        return self.send("setting", changed={"name": name, "value": value})

    @property
    def shown(self):
        return self.reply | self.reply["extra"]


def ask(*hands, lang="en", **args):
    return JudgeTab(lang=lang).type(*hands, **args).shown


def offers(reply):
    packed = re.findall(r'data-args="([^"]*)"', reply["verdict"])
    return [json.loads(arguments.replace("&quot;", '"'))["rules"] for arguments in packed]


def test_one_hand_is_named_while_the_other_is_awaited():
    reply = ask("22333")
    assert (reply["outcome"], reply["parts"]["previous-kind"]) == (None, "full house")


def test_tiles_stay_in_view_while_the_last_is_half_typed():
    assert ask("해3 달3 구르")["picked"]["previous"] == ["3s", "3d"]


def finished(text, other=""):
    fields = {"previous": text, "challenge": other, "target": "previous"}
    return JudgeTab().send("finish", {}, fields, changed={"name": "previous", "value": text})


def test_a_finished_question_is_divided_unless_it_may_be_one_faulty_hand():
    assert finished("33 vs 44").shown["texts"] == {"previous": "33", "challenge": "44"}
    tab = finished("33 44")
    assert (tab.shown["outcome"], tab.shown["texts"]["previous"]) == ("wins", "33 44")
    assert tab.type("33 44", "55").shown["invalid"] == ["previous"]


def test_a_hand_that_a_question_replaced_can_be_had_back():
    tab = finished("333 444", "555")
    assert tab.shown["texts"]["challenge"] == "444"
    assert tab.undo().shown["texts"]["challenge"] == "555"


def test_picked_tiles_are_never_taken_for_two_hands():
    assert ask("3c 3h 3d 4c 4h", event="pick", tile="4d")["invalid"] == ["previous"]


def test_an_answer_goes_to_its_own_hand_of_an_undivided_question():
    reply = ask("3~7 vs 3~7", event="pick", tile="7s", side="challenge")
    assert reply["texts"] == {"previous": "3~7", "challenge": "3 4 5 6 7s"}


def test_only_the_stronger_kind_is_lit():
    parts = ask("34567", "22333")["parts"]
    assert ["lx-lit" in parts[f"{side}-tiles"] for side in ("previous", "challenge")] == [0, 1]


@pytest.mark.parametrize(
    ("challenge", "sentences"),
    [
        ("3s 5s 8s 9s 11s", ["All five are the same.", "Suit"]),
        ("4s 5s 8s 9s 11s", ["Both are 11.", "Both are 9.", "are 8.", "are 5.", "4 beats 3."]),
    ],
)
def test_five_equal_numbers_are_one_step(challenge, sentences):
    steps = re.findall("<li.*?</li>", ask("3h 5h 8h 9h 11h", challenge)["verdict"])
    assert all(sentence in step for sentence, step in zip(sentences, steps, strict=True))
    assert [step for step in steps if "lx-decisive" in step] == steps[-1:]


def test_both_hands_get_their_errors():
    reply = ask("7777", "3x")
    assert reply["invalid"] == ["previous", "challenge"]
    assert "fifth tile" in reply["verdict"] and "3<mark>x</mark>" in reply["verdict"]


@pytest.mark.parametrize(
    ("previous", "challenge", "tables"),
    [
        ("star 4 6 8 12 13", "sun 3 5 7 9 13", [Rules.preset("top-tile")]),
        ("3~7", "23456", [Rules.preset("nijjang"), Rules(run_23456="weakest")]),
        ("99944", "sun 6 7 8 9 1", [Rules(3)]),
        ("14c", "15c", []),
    ],
)
def test_it_says_which_other_tables_would_decide_otherwise(previous, challenge, tables):
    assert [Rules.from_params(offer) for offer in offers(ask(previous, challenge))] == tables


@pytest.mark.parametrize(
    ("before", "tile", "lang", "after"),
    [
        ("", "3c", "ko", "구름3"),
        ("sun 3 5", "8c", "en", "3s 5s 8c"),
        ("3c 3s", "3c", "en", "3s"),
        ("3~7", "7d", "en", "3 4 5 6 7d"),
        ("3x", "4c", "en", "3x 4c"),
    ],
)
def test_picking_a_tile(before, tile, lang, after):
    reply = ask(before, event="pick", lang=lang, tile=tile)
    assert reply["texts"] == {"previous": after, "challenge": ""}


def test_answering_the_suit_question_twice_keeps_the_tile():
    assert (
        ask("3 4 5 6 7d", event="pick", tile="7d", side="previous")["picked"]["previous"][4] == "7d"
    )


def test_a_link_ignores_preferences_and_does_not_overwrite_them():
    preferred = Rules(3).to_params()
    linked = JudgeTab(query={"previous": "3c"}, preferred=preferred).shown
    assert (linked["settings"], "save" in linked) == (Rules().to_params(), False)
    assert JudgeTab(query={"fbclid": "1"}, preferred=preferred).shown["settings"] == preferred


@pytest.mark.parametrize(
    ("name", "value", "changes"),
    [
        ("players", "4", {"players": 4}),
        ("run_23456", "weakest", {"run_23456": "weakest"}),
        ("rules", "nijjang", {"flush": "all", "run_23456": "none"}),
    ],
)
def test_in_a_linked_judge_only_the_changed_setting_is_remembered(name, value, changes):
    own = Rules(3, flush="top", doubling="payment")
    tab = JudgeTab(query={"previous": "3c"}, preferred=own.to_params()).choose(name, value)
    assert Rules.from_params(tab.preferences["rules"]) == own.with_options(**changes)
    assert tab.shown["settings"]["flush"] == "all"


def test_the_readers_own_hands_come_back_but_not_a_links():
    assert JudgeTab().type("3c", "4c").follow().shown["outcome"] == "wins"
    assert JudgeTab().type("3c", "4c").reload().follow().shown["outcome"] == "wins"
    assert JudgeTab(query={"previous": "3c"}).follow().shown["texts"]["previous"] == ""


def test_clearing_can_be_undone():
    tab = JudgeTab().type("3c", "4c", "clear")
    assert (tab.shown["outcome"], tab.undo().shown["outcome"]) == (None, "wins")


def test_an_unknown_link_value_is_named_and_the_rest_is_kept():
    reply = JudgeTab(query={"players": "4", "rules": "<i>neo"}).shown
    assert (reply["outcome"], reply["settings"]["players"]) == ("error", "4")
    assert "“&lt;i&gt;neo”" in reply["verdict"]


@settings(max_examples=150)
@given(texts, texts)
def test_any_text_is_drawn_and_stays_text(previous, challenge):
    reply = ask(f"{previous}<script>", challenge, lang="ko")
    assert "<script" not in reply["verdict"] + reply["location"]
