"""What the build draws around an example: the note for other tables, and the question."""

import re
from collections import Counter

import pytest

from lexio_rules import LexioError, Rules, compare, settle
from lexio_rules.rules.tiles import from_codes
from macros.figures.example_hands import EXAMPLES
from macros.figures.examples import example
from macros.figures.round_examples import round_example
from macros.figures.settlements import settlement_example
from tests.macros.markup import EN, EVERY_TABLE, at_table, rows, words

RANKINGS = list({rules.ranking_key: rules for rules in EVERY_TABLE}.values())
NOTES = {
    "wins": "Can be played",
    "loses": "Too weak to play",
    "ties": "A tie",
    "error": "This hand cannot be played",
}


def outcome(hands, rules):
    try:
        return compare(*hands, rules).outcome
    except LexioError:
        return "error"


def answers(html):
    """Each answer on offer, with whether it is marked as right."""
    labels = re.findall(r"<label.*?</label>", html)
    return {words(label): "data-right" in label for label in labels}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_says_so_exactly_where_it_would_go_otherwise(name):
    *written, _, options = EXAMPLES[name]
    hands, own = [*map(from_codes, written)], Rules.from_params(options)
    html, usual = example(EN, name), outcome(hands, own)
    assert f'data-example="{name}" data-outcome="{usual}"' in html
    for table in RANKINGS:
        has_the_tiles = all(tile in table.tiles for hand in hands for tile in hand)
        ranked = own.with_options(flush=table.flush, run_23456=table.run_23456)
        there = outcome(hands, table if has_the_tiles else ranked)
        note = words(at_table(html, table)).partition("At your table: ")[2]
        assert note.startswith(NOTES[there]) if there != usual else not note, table


def test_turns_that_another_table_would_refuse_say_so():
    html = round_example(EN, "5c 6d 7c 8s 9h", "2s 3h 4c 5h 6s")
    assert "At your table" not in words(at_table(html, Rules()))
    for choice in ("none", "weakest"):
        assert "At your table: Not allowed" in words(at_table(html, Rules(run_23456=choice)))


def test_a_settlement_doubles_as_each_table_does_unless_the_page_chose():
    losers = "4c 6d 9h", "3h 5s 7c 8d 2c"
    following = settlement_example(EN, *losers)
    fixed = settlement_example(EN, *losers, doubling="payment")
    for table in EVERY_TABLE:
        at_three = table.with_options(players=3)
        for html, rules in (
            (following, at_three),
            (fixed, at_three.with_options(doubling="payment")),
        ):
            gains = [int(row[-1].replace("−", "-")) for row in rows(at_table(html, table))[1:]]
            assert tuple(gains) == settle([0, 3, 5], [0, 0, 1], rules=rules).net


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (("9h", "9d"), {"Yes": True, "No": False}),
        (("9h", "9d 9s"), {"Yes": False, "No": True}),
        (("9h", "8d 9s"), {"Yes": False, "No": True}),
        (("9h", "9"), {"Yes": False, "No": False, "It depends": True}),
    ],
)
def test_one_call_of_a_comparison_is_right(hands, expected):
    assert answers(example(EN, *hands, ask=True)) == expected


def test_a_question_names_its_rules_to_a_table_that_would_answer_otherwise():
    html = example(EN, "flush-same-top", ask=True)
    named = "Standard rules · 5 players: can the challenge be played?"
    assert named in words(at_table(html, Rules(flush="top")))
    assert named not in words(at_table(html, Rules()))


def test_the_wrong_calls_of_a_settlement_are_the_usual_mistakes():
    html = settlement_example(EN, "4c 6d 8h 9h", "7c 2c 2d", ask="C")
    assert answers(at_table(html, Rules())) == {"−20": True, "−12": False, "−8": False, "−2": False}


def test_each_example_stands_in_one_place(site):
    pages = [*site.glob("rules/*/index.html"), site / "faq/index.html", site / "index.html"]
    found = (re.findall(r'data-example="([^"]+)"', page.read_text("utf-8")) for page in pages)
    places = Counter(name for names in found for name in names)
    assert set(places) >= set(EXAMPLES)
    assert [name for name, count in places.items() if count > 1] == []
