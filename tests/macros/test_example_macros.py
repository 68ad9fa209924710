import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from lexio_rules import Rules
from lexio_rules.text.language import LANGUAGES
from lexio_rules.text.phrase import table_name
from lexio_rules.web.views.context import Context
from macros.figures.example_hands import EXAMPLES
from macros.figures.examples import example
from macros.figures.inline import suit, tiles
from macros.figures.parts import LessonError
from macros.figures.slips import PageError
from tests.macros.markup import EN, words


@pytest.mark.quick(1)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_example_states_its_rules_and_links_to_the_same_case(lang):
    for name, (previous, challenge, _, options) in EXAMPLES.items():
        rules = Rules.from_params(options)
        html = example(Context(lang), name)
        assert table_name(rules).text(lang) in words(html)
        link = urlsplit(unescape(re.search(r'href="([^"]+)"', html)[1]))
        query = dict(parse_qsl(link.query))
        assert link.path == "./judge/"
        assert (query["previous"], query["challenge"]) == (previous, challenge)
        assert Rules.from_params(query) == rules


def test_the_engine_supplies_names_steps_and_the_deciding_tiles():
    text = words(example(EN, "4h 5h 8h 11h 13h", "3s 6s 8s 11s 13s", "wins nth_number4"))
    assert "Previous hand flush star 4 star 5 (decides) star 8" in text
    assert "You can play it." in text
    assert "Third number Both are 8. Fourth number 6 beats 5." in text


def test_a_brief_example_gives_only_the_deciding_step():
    text = words(example(EN, "flush-on-straight", brief=True))
    assert "The challenge (flush) is stronger Any flush beats any straight." in text
    assert "Tile count" not in text


def test_an_unplayable_hand_is_shown_with_its_reason():
    text = words(example(EN, "13s", "14c", "tile_not_in_play", players=4))
    assert "Previous hand single sun 13 Challenge cloud 14" in text
    assert "With 4 players the numbers stop at 13" in text


@pytest.mark.parametrize(
    ("challenge", "lesson"),
    [
        ("9d", "loses"),
        ("9d", "loses suit"),
        ("9d", "wins number"),
        ("9d", "not_a_pair"),
        ("9d 8d", "wins suit"),
        ("9d 8d", "four_tiles"),
    ],
)
def test_a_lesson_that_the_engine_denies_is_refused(challenge, lesson):
    with pytest.raises(LessonError, match=f"expects '{lesson}'"):
        example(EN, "9h", challenge, lesson)


@pytest.mark.parametrize(
    "written",
    [
        ("달9 별9", "해9 구름9"),
        ("moon 9, star 9", "sun 9, cloud 9", "wins"),
        ("月9 星9", "太陽9 雲9", "wins suit"),
        ("달9 별9 vs 해9 구름9",),
    ],
)
def test_any_notation_draws_the_same_example(written):
    assert example(EN, *written) == example(EN, "9d 9h", "9s 9c")


def test_hands_may_lack_suits_or_be_only_named():
    assert "You can play it." in words(example(EN, "23456", "12345", "wins"))
    assert "Any full house beats any flush." in words(
        example(EN, "플러시", "풀하우스", "wins kind")
    )


def test_rule_options_reach_the_engine_also_for_a_named_example():
    assert "You can play it." in words(example(EN, "flush-same-top", flush="top", lesson="wins"))


@pytest.mark.parametrize(
    ("macro", "arguments", "options", "message"),
    [
        (example, ["pair-best-suite"], {}, "Did you mean .pair-best-suit."),
        (example, ["9h 9d"], {}, "Give the challenge too"),
        (example, ["9h", ""], {}, "The challenge hand is empty"),
        (example, ["9h", "mooon 9"], {}, 'In "mooon 9"'),
        (example, ["9h", ["9d"]], {}, "in quotes"),
        (example, ["9h", "9d"], {"player": 4}, "Did you mean .players."),
        (tiles, ["16h"], {}, 'In "16h"'),
        (tiles, ["9h"], {"lit": "9d"}, "must be among"),
        (suit, ["mon"], {}, "Did you mean .moon."),
    ],
)
def test_a_slip_names_its_cause(macro, arguments, options, message):
    with pytest.raises(PageError, match=message):
        macro(EN, *arguments, **options)


def test_tiles_and_suits_are_read_as_hands_are():
    assert tiles(EN, "해2 달2", lit="해2") == tiles(EN, "2s 2d", lit="2s")
    assert suit(EN, "달") == suit(EN, "moon")
