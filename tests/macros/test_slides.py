"""The slides, as each of the 120 tables sees them."""

import re
from functools import cache
from itertools import pairwise

from lexio_rules import Rules, compare
from lexio_rules.web.views.context import Context
from macros.figures.slides import demonstration, table_lesson
from tests.macros.markup import EN, at_each_table, at_table, hands, words

NAMES = ("box", "deal", "order", "plays", "answer", "lead", "ladder", "settle", "start")


@cache
def decks():
    return {
        rules: dict(zip(NAMES, html.split("<section")[1:], strict=True))
        for rules, html in at_each_table(table_lesson(EN))
    }


def test_the_opening_slides_set_up_this_table():
    for rules, deck in decks().items():
        drawn = re.findall(r'aria-label="(\d+)', deck["box"])
        assert list(map(int, drawn)) == list(range(1, rules.highest + 1))
        assert f"numbers 1 to {rules.highest}: {len(rules.tiles)} tiles" in deck["box"]
        assert ("larger deal" in deck["box"]) == (rules.deal == "larger")
        assert f"Take {rules.hand_size} tiles, and chips worth 64" in deck["deal"]
        assert ("10 tiles stay face down" in deck["deal"]) == bool(rules.undealt)
    assert "1은 13보다 세고, 2가 제일 세요" in at_table(table_lesson(Context("ko")), Rules(4))


def test_no_slide_shows_a_tile_that_the_table_does_not_use():
    for rules, deck in decks().items():
        tiles = {tile for hand in hands("".join(deck.values())) for tile in hand}
        assert len(tiles) > 15 and tiles <= set(rules.tiles)


def test_the_ladder_runs_from_the_strongest_down_and_names_the_tables_own_ranking():
    for rules, deck in decks().items():
        ladder = pairwise(hands(deck["ladder"]))
        assert [compare(low, high, rules).outcome for high, low in ladder] == ["wins"] * 4
        assert ("by top tile" in deck["ladder"]) == (rules.flush == "top")
        assert ("2-3-4-5-6 is no" in deck["ladder"]) == (rules.run_23456 == "none")
        assert ("2-3-4-5-6 is the weakest" in deck["ladder"]) == (rules.run_23456 == "weakest")


def test_the_two_slides_of_the_trick_show_every_move():
    for rules, deck in decks().items():
        moves, shown = demonstration(rules)[-1].moves, deck["answer"] + deck["lead"]
        assert re.findall(r'lx-teach-seat">(\w)', shown) == ["ABCDE"[move.seat] for move in moves]
        assert hands(shown) == [list(move.play) for move in moves if move.play]
        assert "the last to play, B," in shown
        assert ("later rounds, the winner" in shown) == (rules.first_lead == "winner")
        assert ("the weakest tile starts" in shown) == bool(rules.undealt)


def test_the_settling_slide_has_losers_pay_and_a_2_double_in_the_tables_way():
    for rules, deck in decks().items():
        paid, doubled = {
            "count": ("3×2 B → A 2 chips C → A 6 chips C → B 4 chips", "your count"),
            "payment": ("3 B → A 2 chips C → A 6 chips C → B 2 chips", "what you pay"),
        }[rules.doubling]
        assert ("3×2 B → A 6 chips" if rules.players == 2 else paid) in words(deck["settle"])
        assert f"doubles {doubled}" in deck["settle"]
