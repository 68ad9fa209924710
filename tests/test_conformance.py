import json
from itertools import combinations

import pytest

from lexio_rules import Rules
from lexio_rules.rules.tiles import from_codes
from tests.conformance_runner import run
from tests.rules import naive
from tests.rules.tables import PRESET_TABLES, plain


@pytest.fixture(scope="module")
def published(site):
    return json.loads((site / "conformance/v1.json").read_text("utf-8"))


def hand(text):
    return plain(from_codes(text))


def test_it_passes_natively(published):
    asked, failed = run(published)
    assert (asked > 5000, failed) == (True, [])


def test_it_covers_each_rule_set_and_player_count(published):
    covered = {(table["preset"], table["rules"]["players"]) for table in published["tables"]}
    assert covered >= {(rules.name, rules.players) for rules in PRESET_TABLES if rules.players > 2}


def test_its_answers_are_those_of_the_naive_rules(published):
    for table in published["tables"]:
        rules = Rules(**table["rules"])
        for case in table["classify"]:
            assert (naive.rank(hand(case["tiles"]), rules) or [None])[0] == case.get("kind"), case
        for case in table["compare"]:
            assert (
                naive.outcome(hand(case["previous"]), hand(case["challenge"]), rules)
                == case["outcome"]
            )
    for case in published["settle"]:
        if "net" in case:
            assert naive.net_chips(case["left"], case["twos"], case["doubling"]) == case["net"]


def test_a_program_with_other_rules_fails_it(published):
    for one, other in combinations(published["tables"][-6:], 2):
        assert run({"settle": [], "tables": [one | {"rules": other["rules"], "legal_plays": []}]})[
            1
        ]
