import json
import re

import pytest
from hypothesis import given, settings

from lexio_rules import Rules
from lexio_rules.worker import handler
from tests.text.notation.test_properties import texts


def ask(previous="", challenge="", event="type", lang="en", **request):
    fields = {"previous": previous, "challenge": challenge}
    message = {"lang": lang, "base": "../", "event": event, "fields": fields, **request}
    reply = json.loads(handler.handle("judge", json.dumps(message)))
    return reply | reply["extra"]


def offers(reply):
    packed = re.findall(r'data-args="([^"]*)"', reply["verdict"])
    return [json.loads(arguments.replace("&quot;", '"')) for arguments in packed]


def test_one_hand_is_named_while_the_other_is_awaited():
    reply = ask("22333")
    assert (reply["outcome"], reply["parts"]["previous-kind"]) == (None, "full house")


def test_tiles_stay_in_view_while_the_last_is_half_typed():
    assert ask("해3 달3 구르")["picked"]["previous"] == ["3s", "3d"]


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
    reply = ask(before, event="pick", lang=lang, args={"side": "previous", "tile": tile})
    assert reply["texts"] == {"previous": after, "challenge": ""}


def test_a_link_ignores_preferences_and_does_not_overwrite_them():
    preferred = Rules(3).to_params()
    linked = ask(event="open", query={"previous": "3c"}, preferred=preferred)
    assert (linked["session"], "preferred" in linked) == (Rules().to_params(), False)
    assert ask(event="open", query={"fbclid": "1"}, preferred=preferred)["session"] == preferred


def test_an_unknown_link_value_is_named_and_the_rest_is_kept():
    reply = ask("3c", "4c", "open", query={"players": "4", "rules": "<i>neo"})
    assert (reply["outcome"], reply["session"]["players"]) == ("error", "4")
    assert "“&lt;i&gt;neo”" in reply["verdict"]


@settings(max_examples=150)
@given(texts, texts)
def test_any_text_is_drawn_and_stays_text(previous, challenge):
    reply = ask(f"{previous}<script>", challenge, lang="ko")
    assert "<script" not in reply["verdict"] + reply["location"]
