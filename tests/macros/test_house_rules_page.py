"""The page on which a table chooses its rules, and the line that names them."""

import re
import subprocess
import sys

import pytest

from lexio_rules.rules.ruleset import OPTIONS, Rules
from lexio_rules.web.examples.comparison import judged
from macros.figures import variants
from macros.figures.differences import telling_hands
from macros.figures.whose_rules import table_in_words, with_whose_rules
from tests.edited_copy import copy_with_edits
from tests.macros.markup import EN, at_each_table, at_table, words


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


def test_each_table_is_offered_exactly_the_choices_that_change_its_game():
    for rules, html in at_each_table(variants.choices(EN)):
        offered = set(re.findall(r'name="(\w+)" value="(\w+)"', html))
        assert offered == {("players", count) for count in "2345"} | {
            (option.name, choice)
            for option in OPTIONS
            if option.matters_for(rules.players)
            for choice in option.choices
        }
        assert f"numbers 1–{rules.highest}, and deal {rules.hand_size} tiles" in words(html)
        assert ("use more numbers than your table" in html) == (rules.highest == 6)


def test_each_choice_shows_what_it_makes_of_the_position():
    text = words(at_table(variants.choices(EN), Rules(4)))
    for shown in (
        "larger hands Use the numbers 1–15, and deal 15 tiles each.",
        "all five numbers, then suit You can play it. 7 beats 6.",
        "strongest number, then suit You can’t play it. star 8 beats cloud 8",
        "not a straight This hand cannot be played",
        "the weakest straight You can’t play it.",
        "C pays B 7 chips 5×2 − 3",
        "C pays B 4 chips (5 − 3) × 2",
        "weakest tile C leads. the last round’s winner A leads.",
    ):
        assert shown in text
    assert 'pays: <a href="https://speedit.tistory.com/1326">' in variants.sources(EN)


def test_the_line_tells_every_table_from_every_other():
    lines = {rules: words(html) for rules, html in at_each_table(table_in_words(EN))}
    assert len(set(lines.values())) == len(lines)
    assert lines[Rules(3)] == "3 players · Standard rules"
    assert lines[Rules(4, deal="larger", flush="top")] == (
        "4 players · Flushes by top tile · Numbers 1–15, 15 tiles each"
    )


def test_a_page_gets_the_line_once_and_only_if_it_follows_the_table():
    plain, following = "<h1>A</h1><p>b</p>", '<h1>A</h1><p data-by="flush">b</p>'
    assert with_whose_rules(EN, plain) == plain
    lined = with_whose_rules(EN, following)
    assert lined.startswith('<h1>A</h1><div class="lx-whose"')
    assert with_whose_rules(EN, lined) == lined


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
SHOW_THE_CHOICES = """
from lexio_rules import Rules
from lexio_rules.web.views.context import Context
from macros.figures import rankings, variants
ctx = Context("en")
print(variants.choices(ctx), variants.sources(ctx), variants.sharing(ctx))
print("Pairs:", rankings.tie_break(ctx, "pair", Rules(suits="never")))
"""


def test_a_new_option_reaches_the_page_with_no_edit_outside_the_engine(tmp_path):
    copy_with_edits(tmp_path, ADD_A_HOUSE_RULE)
    command = [sys.executable, "-X", "utf8", "-c", SHOW_THE_CHOICES]
    html = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert 'name="suits" value="never"' in html
    for shown in ("never count You can’t play it.", "never count: none published"):
        assert shown in words(html)
    assert '<span hidden data-by="suits" data-for="never">' in html
    assert words(html).endswith("Pairs: number")
