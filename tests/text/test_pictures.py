import json
import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from lexio_rules import Rules, Suit, compare, draw, legal_plays, parse_tiles
from lexio_rules.cli import main
from lexio_rules.text.language import LANGUAGES, written
from lexio_rules.text.pictures.emblems import LOOKS
from lexio_rules.text.pictures.svg import GOLD
from lexio_rules.text.verdicts import headline, reason
from macros.hooks.suit_styles import suit_styles
from tests.refusals import refusal

SUITS = {look.emblem: suit for suit, look in LOOKS.items()}


def tiles_in(svg, lit_only=False):
    return [
        (int(tile.find("{*}text").text), SUITS[tile.find("{*}path").get("d")])
        for tile in ElementTree.fromstring(svg).findall("{*}g")
        if not lit_only or tile[0].get("fill") == GOLD
    ]


def pairs(tiles):
    return [(tile.number, tile.suit) for tile in tiles]


def words_in(svg):
    """What is written outside the tiles, without spaces, since lines may break anywhere."""
    lines = ElementTree.fromstring(svg).findall("{*}text")
    return "".join(line.text for line in lines).replace(" ", "")


def title_of(svg):
    return ElementTree.fromstring(svg).find("{*}title").text


def test_a_hand_need_not_be_a_play():
    hand = "3c 4h 5d 6s 7c 8 9h 10d 11s 12c 1h 2s"
    assert tiles_in(draw(hand)) == pairs(parse_tiles(hand))
    assert draw(parse_tiles(hand)) == draw(hand)
    assert title_of(draw("해2 달2", lang="ko")) == "해 2, 달 2"


def test_two_hands_light_the_deciding_tiles_and_say_it_all_in_words():
    svg = draw("9d 9h", "9s 9c")
    assert tiles_in(svg, lit_only=True) == [(9, Suit.MOON), (9, Suit.SUN)]
    assert title_of(svg).splitlines()[:2] == [
        "Previous hand: pair (moon 9, star 9)",
        "Challenge: pair (sun 9, cloud 9)",
    ]
    assert svg._repr_svg_() == svg == draw(compare("9d 9h", "9s 9c"))
    assert not any(outside in svg for outside in ("href", "url(", "<script", " id="))


def test_a_question_that_states_no_roles_gets_no_yes_or_no():
    svg = draw("99 vs 77")
    assert "Thestrongerhandisthepairof9s" in words_in(svg)
    assert "Challenge" not in svg and "#b3261e" not in svg
    assert "#b3261e" in draw("99", "77")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_picture_never_disagrees_with_the_verdict(lang):
    chance = random.Random(38)
    for _ in range(60):
        rules = Rules(chance.choice((3, 4, 5)), flush=chance.choice(("all", "top")))
        dealt = chance.sample(sorted(rules.tiles), 24)
        plays = [chance.choice(legal_plays(dealt[at : at + 12], rules)) for at in (0, 12)]
        verdict = replace(compare(*plays, rules), roles=chance.choice(("stated", "unstated")))
        svg = draw(verdict, lang=lang)
        assert tiles_in(svg) == pairs([*plays[0], *plays[1]])
        for phrase in (headline(verdict), reason(verdict)):
            assert phrase.text(lang) in title_of(svg)
            assert phrase.text(lang).replace(" ", "") in words_in(svg)
        assert all(written(lang, play) in title_of(svg) for play in plays)


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (["3c 3c"], "duplicate_tile"),
        (["16"], "no_such_number"),
        ([[]], "empty"),
        (["77", "7c 8c"], "not_a_pair"),
        (["14s", None, Rules(4)], "tile_not_in_play"),
        (["7", None, Rules(), "xx"], "unknown_choice"),
    ],
)
def test_refusals(asked, code):
    assert refusal(draw, *asked).code == code


def test_the_command_prints_the_same_picture_in_ascii(capsys):
    asked = ["draw", "달9 별9", "해9 구름9", "--players", "4", "--lang", "ko"]
    svg = draw("9d 9h", "9s 9c", Rules(4), "ko")
    assert main(asked) == 0
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert ElementTree.canonicalize(printed) == ElementTree.canonicalize(svg)
    main([*asked, "--json"])
    assert json.loads(capsys.readouterr().out) == {"svg": svg}


def test_the_site_s_tiles_have_the_same_emblems_and_colours():
    styles = suit_styles()
    assert all(look.emblem in styles and look.colour in styles for look in LOOKS.values())
