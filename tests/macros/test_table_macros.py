import subprocess
import sys

import pytest

from lexio_rules.rules.ruleset import OPTIONS, Rules
from lexio_rules.web.examples.comparison import judged
from macros.figures import facts, tables, variants
from macros.figures.differences import telling_hands
from tests.edited_copy import copy_with_edits
from tests.macros.markup import EN, rows, words


def test_deal_table():
    assert rows(tables.deal_table(EN))[1:] == [
        ["2 players", "1–6", "24", "12"],
        ["3 players", "1–9", "36", "12"],
        ["4 players", "1–13", "52", "13"],
        ["5 players", "1–15", "60", "12"],
    ]


def test_what_stays_in_the_box_and_the_larger_deals():
    assert facts.left_out(EN) == "7–15 for 2 players, 10–15 for 3 players, 14–15 for 4 players"
    assert [facts.deal_facts(EN, players, "larger") for players in (2, 4)] == [
        "2 players: numbers 1–9, 13 tiles each, 10 left face down",
        "4 players: numbers 1–15, 15 tiles each",
    ]


def test_counts_match_the_known_figures():
    assert rows(tables.counts_table(EN))[4:] == [
        ["straight", "3,060", "6,120", "10,200", "12,240"],
        ["flush", "12", "480", "5,108", "11,964"],
        ["full house", "720", "1,728", "3,744", "5,040"],
        ["four of a kind", "120", "288", "624", "840"],
        ["straight flush", "12", "24", "40", "48"],
        ["Any five tiles", "42,504", "376,992", "2,598,960", "5,461,512"],
    ]


def test_orders():
    assert words(facts.number_order(EN, 4)) == "3 < 4 < … < 13 < 1 < 2"
    assert words(facts.suit_order(EN)) == "cloud < star < moon < sun"
    assert [row[2] for row in rows(tables.suit_table(EN))[1:]] == ["sun", "moon", "star", "cloud"]
    assert facts.play_sizes(EN) == "1, 2, 3 or 5"
    assert [facts.twos_multiplier(EN, n) for n in (1, 2, 3, 4)] == ["×2", "×4", "×8", "×16"]


def test_runs_are_listed_strongest_first_with_the_deciding_tile():
    assert [run for _, run in rows(tables.runs_table(EN))[:11]] == [
        "2 players",
        "1 2 (decides) 3 4 5",
        "2 (decides) 3 4 5 6",
        "3 4 5 6 1 (decides)",
        "3 players",
        "1 2 (decides) 3 4 5",
        "2 (decides) 3 4 5 6",
        "6 7 8 9 1 (decides)",
        "5 6 7 8 9 (decides)",
        "4 5 6 7 8 (decides)",
        "3 4 5 6 7 (decides)",
    ]


@pytest.mark.parametrize(
    ("kind", "rules", "expected"),
    [
        ("pair", "standard", "number → best suit"),
        ("straight", "standard", "higher run → suit of the strongest tile"),
        ("flush", "standard", "all 5 numbers, strongest first → suit"),
        ("flush", "top-tile", "strongest number → suit"),
        ("full_house", "standard", "the triple’s number"),
    ],
)
def test_tie_breaks(kind, rules, expected):
    assert facts.tie_break(EN, kind, rules) == expected


def test_a_kind_shows_its_extremes():
    text = words(tables.kind_figure(EN, "flush"))
    assert "Weakest cloud 3 cloud 4 cloud 5 cloud 6 cloud 8" in text
    assert "Strongest sun 13 sun 14 sun 15 sun 1 sun 2" in text


@pytest.mark.parametrize("option", [o for o in OPTIONS if o.affects == "ranking"], ids=str)
def test_every_choice_has_hands_that_tell_it_from_the_default(option):
    told = {getattr(Rules, option.name)}
    for previous, challenge, players in telling_hands(option):
        usual = judged((previous, challenge), Rules(players))
        assert usual.verdict.can_meet
        for choice in option.choices:
            other = judged((previous, challenge), Rules(players, **{option.name: choice}))
            if other.outcome != usual.outcome:
                told.add(choice)
    assert told == set(option.choices)


def test_both_doubling_methods_are_worked_with_their_sources():
    html = variants.option_differences(EN)
    assert [row[-1] for row in rows(html) if row[0] == "C"] == ["−17", "−14"]
    assert 'Source: <a href="https://speedit.tistory.com/1326">' in html


ADD_A_HOUSE_RULE = {
    "rules/ruleset.py": [
        ("OPTIONS = (", 'OPTIONS = (Option("suits", ("count", "never"), "ranking"),'),
        ("    ranking_key: str", '    suits: str = "count"\n    ranking_key: str'),
        ('"standard": {},', '"standard": {}, "plain": {"suits": "never"},'),
    ],
    "rules/ranking.py": [
        ("_best_suit(play.tiles)]", '_best_suit(play.tiles)][: 1 + (rules.suits == "count")]')
    ],
    "text/messages/en/name.py": [
        (
            "MESSAGES = {",
            'MESSAGES = {"option.suits": "Suits", "rules.plain": "Plain rules", '
            '"choice.suits.count": "break ties", "choice.suits.never": "never count",',
        )
    ],
}
SHOW_THE_VARIANTS = """
from lexio_rules.web.views.context import Context
from macros.figures import facts, variants
ctx = Context("en")
print(variants.rule_sets_table(ctx), variants.option_differences(ctx))
print("Pairs:", facts.tie_break(ctx, "pair", "plain"))
"""


def test_a_new_option_reaches_the_page_with_no_edit_outside_the_engine(tmp_path):
    copy_with_edits(tmp_path, ADD_A_HOUSE_RULE)
    command = [sys.executable, "-X", "utf8", "-c", SHOW_THE_VARIANTS]
    html = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert rows(html)[0][:2] == ["Standard rules", "Plain rules"]
    assert rows(html)[2][:2] == ["break ties", "never count"]
    assert "never count Source: none published You can’t play it. It only ties" in words(html)
    assert words(html).endswith("Pairs: number")
