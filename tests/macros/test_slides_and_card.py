import re
from itertools import pairwise

import pytest

from lexio_rules import Rules, compare
from lexio_rules.rules.ruleset import PLAYER_COUNTS
from lexio_rules.rules.tiles import Suit, Tile
from macros.figures import card
from macros.figures.slides import demonstration, slides
from tests.macros.markup import EN, words

each_count = pytest.mark.parametrize("rules", [*map(Rules, PLAYER_COUNTS)], ids=PLAYER_COUNTS)


def deck(rules):
    return {slide.name: slide for slide in slides(EN, rules)}


def hands(html):
    found = re.findall(r'class="lx-hand.*?</span></span>', html)
    tile = re.compile(r'aria-label="(?:(\w+) )?(\d+)')
    return [
        [
            Tile(int(number), Suit[suit.upper()] if suit else None)
            for suit, number in tile.findall(one)
        ]
        for one in found
    ]


def for_count(html, rules):
    return html.split(f'data-players="{rules.players}"')[1].split("data-players")[0]


def assert_rising(plays, rules):
    assert len(plays) >= 3
    for weaker, stronger in pairwise(plays):
        assert compare(weaker, stronger, rules).outcome == "wins"


@pytest.mark.parametrize(
    ("players", "highest", "tiles", "each"),
    [(2, 6, 24, 12), (3, 9, 36, 12), (4, 13, 52, 13), (5, 15, 60, 12)],
)
def test_the_opening_slides_set_up_this_table(players, highest, tiles, each):
    shown = deck(Rules(players))
    struck = re.findall(r'<s [^>]*aria-label="(\d+)', shown["box"].picture)
    assert list(map(int, struck)) == list(range(highest + 1, 16))
    assert f"{tiles} tiles" in shown["box"].line.text("en")
    assert f"Take {each} tiles, and chips worth 64" in shown["deal"].line.text("en")
    assert f"1은 {highest}보다 세고, 2가 제일 세요" in shown["order"].line.text("ko")


@each_count
def test_no_slide_and_no_card_shows_a_tile_left_in_the_box(rules):
    pictures = [slide.picture for slide in slides(EN, rules)]
    pictures.append(for_count(card.card_kinds(EN, 1, 2, 3, 5), rules))
    tiles = {tile for picture in pictures for hand in hands(picture) for tile in hand}
    assert len(tiles) > 15 and tiles <= set(rules.tiles)


@each_count
def test_every_ladder_runs_from_weak_to_strong(rules):
    assert_rising(hands(deck(rules)["ladder"].picture), rules)
    assert_rising(hands(for_count(card.card_kinds(EN, 5), rules)), rules)
    runs = hands(for_count(card.card_runs(EN), rules))
    assert_rising(runs, rules)
    assert [tile.number for tile in runs[-3][-2:]] == [rules.highest, 1]


@each_count
def test_the_two_slides_of_the_trick_show_every_move(rules):
    shown, moves = deck(rules), demonstration(rules)[-1].moves
    pictures = shown["answer"].picture + shown["lead"].picture
    assert re.findall(r'lx-teach-seat">(\w)', pictures) == ["ABCDE"[move.seat] for move in moves]
    assert hands(pictures) == [list(move.play) for move in moves if move.play]
    assert "the last to play, B," in shown["lead"].line.text("en")


def test_the_settling_slide_has_losers_pay_and_a_2_double():
    assert words(deck(Rules(4))["settle"].picture).endswith(
        "3×2 B → A 2 chips C → A 6 chips C → B 4 chips"
    )
    assert words(deck(Rules(2))["settle"].picture).endswith("3×2 B → A 6 chips")
