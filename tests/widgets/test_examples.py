"""The examples in the pages, as the engine draws them again once they are changed."""

import json
import random
import re
from itertools import product

import pytest

from lexio_rules import LexioError, Rules, compare, settle
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.web.examples.task import find_task
from lexio_rules.web.runtime.handler import handle
from macros.figures.example_hands import EXAMPLES
from tests.macros.markup import rows, words
from tests.widgets.driver import Tab

STANDARD = Rules().to_params()
PAIRS = ["3h 3d", "3c 3s"]


class Judge(Tab):
    widget = "judge"


def ask(event, **args):
    request = {"lang": "en", "base": "../", "event": event, "args": args}
    return json.loads(handle("examples", json.dumps(request)))["extra"]


def changed(hands, start=PAIRS, rules=STANDARD, table=STANDARD):
    return ask("compare", hands=hands, start=start, rules=rules, table=table, brief=False)


def settled(left, twos, table=STANDARD, follows=("doubling",)):
    rules = Rules(len(left) + 1).to_params()
    seats = "ABCDE"[: len(left) + 1]
    return ask(
        "settle", left=left, twos=twos, seats=seats, rules=rules, table=table, follows=list(follows)
    )


def one_tile_changes(hands, rules):
    for side, hand in enumerate(hands):
        for place, tile in product(range(len(hand)), rules.tiles):
            new = (*hand[:place], tile, *hand[place + 1 :])
            yield (hands[0], new) if side else (new, hands[1])


def outcome_in_one_round(hands, rules):
    try:
        verdict = compare(*hands, rules)
    except LexioError:
        return None
    return verdict.outcome if verdict.can_meet else None


def test_a_changed_tile_changes_the_verdict_the_light_and_the_link():
    drawing = changed(["9h", "9c"], start=["9h", "9d"])
    assert drawing["outcome"] == "loses"
    assert "stronger star 9 (decides) Challenge single cloud 9" in words(drawing["parts"]["scene"])
    assert "previous=9h&amp;challenge=9c" in drawing["parts"]["links"]


def test_a_changed_example_agrees_with_the_judge():
    chance = random.Random(1)
    for example in EXAMPLES.values():
        rules, start = Rules.from_params(example.options), list(example[:2])
        changes = list(one_tile_changes(tuple(map(from_codes, start)), rules))
        for hands in chance.sample(changes, 3):
            previous, challenge = map(codes, hands)
            drawing = changed([previous, challenge], start, rules.to_params())
            judge = Judge(query={"previous": previous, "challenge": challenge, **rules.to_params()})
            shown = re.findall(r'data-tile="(\w+)"', drawing["parts"]["scene"])
            assert shown == f"{previous} {challenge}".split()
            assert drawing["outcome"] == judge.reply["extra"]["outcome"]


def test_a_tile_picked_twice_stays_in_view_and_is_explained():
    drawing = changed(["3d 3d", "3c 3s"])
    assert drawing["outcome"] == "error"
    assert drawing["parts"]["scene"].count('data-tile="3d"') == 2
    assert "moon 3" in words(drawing["parts"]["findings"])


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_task_is_offered_exactly_where_one_tile_can_do_it(name):
    previous, challenge, lesson, options = EXAMPLES[name]
    hands, rules = (from_codes(previous), from_codes(challenge)), Rules.from_params(options)
    goal = "loses" if lesson.startswith("wins") else "wins"
    ways = [
        new for new in one_tile_changes(hands, rules) if outcome_in_one_round(new, rules) == goal
    ]
    task = find_task(hands, rules)
    assert bool(task) == bool(ways)
    if task:
        assert task.goal == goal
        assert any(way[task.side][task.place] is task.tile for way in ways)


@pytest.mark.parametrize(
    ("start", "hands", "status"),
    [
        (["9h", "9d"], ["9h", "9d"], "so that the previous hand wins"),
        (["9d", "9h"], ["9d", "9h"], "so that the challenge wins"),
        (["9h", "9d"], ["9s", "9d"], "You did it"),
        (["9h", "9d"], ["10h", "9c"], "That took 2 tiles"),
        (["4h 4d", "4c 4s"], ["4h 4s", "4c 4s"], "Tap a tile"),
        (["9h", "9d"], ["9d", "9d"], "so that the previous hand wins"),
        (["9h", "3c 3d"], ["9h", "3c 3d"], "Tap a tile"),
    ],
)
def test_the_task_says_how_far_the_reader_has_come(start, hands, status):
    assert status in words(changed(hands, start)["parts"]["task"])


def test_a_changed_example_still_says_what_the_readers_table_would_do():
    hands = ["4h 6h 8h 12h 13h", "3s 5s 7s 9s 13s"]
    note = changed(hands, table=Rules(flush="top").to_params())["parts"]["note"]
    assert words(note) == "At your table: Can be played sun 13 beats star 13 ."
    assert changed(hands)["parts"]["note"] == ""


@pytest.mark.parametrize(("follows", "doubling"), [(["doubling"], "payment"), ([], "count")])
def test_a_changed_settlement_doubles_as_the_table_does_unless_the_page_chose(follows, doubling):
    table = Rules(doubling="payment").to_params()
    shown = rows(settled([3, 5], [0, 1], table, follows)["parts"]["findings"])
    gains = tuple(int(row[-1].replace("−", "-")) for row in shown[1:])
    assert gains == settle([0, 3, 5], [0, 0, 1], doubling).net


def test_the_counts_stop_where_no_round_could_end():
    counts = settled([1, 12], [0, 4], follows=[])["parts"]["counts"]
    limits = re.findall(r'data-least="(\d+)" data-most="(\d+)"', counts)
    assert limits == [("1", "12"), ("0", "0"), ("4", "12"), ("0", "4")]


def test_impossible_counts_are_explained():
    drawing = settled([1, 5], [2, 0], follows=[])
    assert drawing["outcome"] == "error"
    assert "lx-table" not in drawing["parts"]["findings"]
