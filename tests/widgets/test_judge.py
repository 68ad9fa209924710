import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings

from lexio_rules import Rules
from lexio_rules.teaching.position import describe
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.judge.widget import example
from lexio_rules.web.views.context import Context
from tests.text.notation.test_properties import texts
from tests.widgets.driver import Tab


class JudgeTab(Tab):
    widget = "judge"

    def type(self, previous="", challenge="", event="type", **args):
        fields = {"previous": previous, "challenge": challenge, "target": "previous"}
        return self.send(event, args, fields)

    def choose(self, name, value):
        return self.send("setting", changed={"name": name, "value": value})

    def buttons(self, event):
        self.html, self._view = self.shown["verdict"], None
        return self.view.findall(f".//*[@data-event='{event}']")

    def press(self, button):
        event, args, _ = self.event_of(button)
        return self.send(event, args, self.shown["texts"])

    @property
    def rules(self):
        return Rules.from_params(self.session["state"]["rules"])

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


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("hand", "answers"),
    [
        ("7d", 1),
        ("77", 1),
        ("2s", 0),
        ("3~7", 5),
        ("22333", 3),
        ("flush", 3),
        ("what beats 77?", 1),
        ("22333 이기는 패는?", 3),
    ],
)
def test_each_answer_to_one_hand_is_one_tap_from_a_winning_verdict(hand, answers, lang):
    buttons = JudgeTab(lang=lang).type(hand).buttons("fill")
    assert len(buttons) == answers
    for button in buttons:
        shown = JudgeTab(lang=lang).type(hand).press(button).shown
        assert (shown["outcome"], shown["roles"]) == ("wins", "stated")
        assert "could not meet" not in shown["verdict"]


@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        ("7c 7h", "Of the 85 plays that could meet it, it loses to 61."),
        ("77", "it loses to at least 60."),
        ("2s 2c", "Nothing beats the pair of 2s"),
        ("2", "Only the same numbers with a stronger suit."),
    ],
)
def test_one_hand_is_told_how_much_beats_it(hand, sentence):
    assert sentence in ask(hand)["verdict"] and sentence in ask("", hand)["verdict"]


@pytest.mark.parametrize(
    ("hand", "table"),
    [
        ("3c 4c 5c 6c 7c 8c 9c 10c 11c 12c 13c 1c", Rules(5)),
        ("3c 4c 5c 6c 7c 8c 9c 10c 11c 12c 13c 1c 2c", Rules(4)),
        ("3c 4c 5c 6c 7c 8c 9c 10c 11c 12c 13c 14c 2c", Rules(4, deal="larger")),
        ("3c 4c 5c 6c 7c 8c 9c 3s 4s 5s 6s 7s 8s", Rules(4)),
    ],
)
def test_a_whole_hand_goes_to_the_board_at_a_table_that_fits(hand, table):
    (address,) = re.findall(r'analysis/\?([^"]*)', ask(hand)["verdict"])
    query = dict(parse_qsl(unescape(address)))
    assert describe(query["hand"], Rules.from_params(query)).view.rules == table


def test_the_home_pages_example_neither_replaces_nor_becomes_the_readers_hands():
    def visit_home(tab):
        tab.query, tab.screen = {}, None
        return tab.send("open", fields=example(Context("en")))

    assert visit_home(JudgeTab().type("3c", "4c")).shown["texts"]["previous"] == "3c"
    newcomer = visit_home(JudgeTab())
    assert newcomer.shown["outcome"] == "wins"
    assert newcomer.follow().shown["texts"]["previous"] == ""


def test_picked_tiles_are_never_taken_for_two_hands():
    assert ask("3c 3h 3d 4c 4h", event="pick", tile="4d")["invalid"] == ["previous"]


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
    linked = JudgeTab(query={"previous": "3c"}, preferred=preferred)
    assert (linked.rules, "save" in linked.shown) == (Rules(), False)
    assert JudgeTab(query={"fbclid": "1"}, preferred=preferred).rules == Rules(3)


def test_in_a_linked_judge_only_the_player_count_is_remembered():
    own = Rules(3, flush="top", doubling="payment")
    tab = JudgeTab(query={"previous": "3c"}, preferred=own.to_params()).choose("players", "4")
    assert Rules.from_params(tab.preferences["rules"]) == own.with_options(players=4)
    assert tab.rules.flush == "all"


def test_the_readers_own_hands_come_back_but_not_a_links():
    assert JudgeTab().type("3c", "4c").follow().shown["outcome"] == "wins"
    assert JudgeTab().type("3c", "4c").reload().follow().shown["outcome"] == "wins"
    assert JudgeTab(query={"previous": "3c"}).follow().shown["texts"]["previous"] == ""


def test_clearing_can_be_undone():
    tab = JudgeTab().type("3c", "4c", "clear")
    assert (tab.shown["outcome"], tab.undo().shown["outcome"]) == (None, "wins")


def test_an_unknown_link_value_is_named_and_the_rest_is_kept():
    reply = JudgeTab(query={"players": "4", "rules": "<i>neo"}).shown
    assert (reply["outcome"], reply["players"]) == ("error", "4")
    assert "“&lt;i&gt;neo”" in reply["verdict"]


@settings(max_examples=150)
@given(texts, texts)
def test_any_text_is_drawn_and_stays_text(previous, challenge):
    reply = ask(f"{previous}<script>", challenge, lang="ko")
    assert "<script" not in reply["verdict"] + reply["location"]
