import json
from itertools import combinations

import pytest

from lexio_rules import Rules
from lexio_rules.rules.ruleset import EVERY_DEAL, PRESETS
from lexio_rules.rules.tiles import from_codes
from tests.conformance_runner import run
from tests.rules import naive
from tests.rules.tables import plain


def read(site, version):
    return json.loads((site / f"conformance/v{version}.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def published(site):
    return read(site, 2)


def hand(text):
    return plain(from_codes(text))


@pytest.mark.quick(1)
@pytest.mark.parametrize("version", [1, 2])
def test_it_passes_natively(site, version):
    asked, failed = run(read(site, version))
    assert (asked > 5000, failed) == (True, [])


def test_it_covers_each_rule_set_and_deal(published):
    def covered(question):
        return {Rules(**case["rules"]) for case in published[question]}

    assert covered("tables") >= {r.with_preset(name) for r in EVERY_DEAL for name in PRESETS}
    assert covered("settle") >= {r.with_options(doubling="payment") for r in EVERY_DEAL}
    assert covered("rounds") >= {r.with_options(first_lead="winner") for r in EVERY_DEAL}


def test_its_rounds_are_those_of_the_naive_rules_and_show_every_turn_of_events(published):
    seen = set()
    for case in published["rounds"]:
        rules, hands = Rules(**case["rules"]), [set(hand(text)) for text in case["hands"]]
        weakest = min(set.union(*hands), key=lambda tile: naive.rank([tile], rules))
        seat = next(seat for seat, held in enumerate(hands) if weakest in held)
        if case["last_winner"] not in (None, seat):
            seen.add(f"later lead by {rules.first_lead}")
            seat = case["last_winner"] if rules.first_lead == "winner" else seat
        seen.add("cloud 3 dealt" if weakest == (3, "c") else "cloud 3 undealt")
        previous, passes, passed = (), 0, set()
        for turn in case["turns"]:
            assert all(hands) and (turn["seat"], hand(turn["to_beat"] or "")) == (seat, previous)
            for bad in turn["refused"]:
                assert not naive.may_play(hand(bad["move"] or ""), hands[seat], previous, rules)
                seen.add(bad["error"])
            move = hand(turn["move"] or "")
            assert naive.may_play(move, hands[seat], previous, rules)
            if move and seat in passed:
                seen.add("return")
            hands[seat] -= set(move)
            previous, passes = (move, 0) if move else (previous, passes + 1)
            passed |= set() if move else {seat}
            if passes == rules.players - 1:
                previous, passes, passed = (), 0, set()
                seen.add("reset")
            seat = (seat + 1) % rules.players
        left, twos = list(map(len, hands)), [sum(n == 2 for n, _ in held) for held in hands]
        assert (case["left"], case["winner"]) == (left, left.index(0))
        assert case["net"] == naive.net_chips(left, twos, rules)
    assert seen == {
        "later lead by weakest", "later lead by winner", "cloud 3 dealt", "cloud 3 undealt",
        "return", "reset", "leader_must_play", "tile_not_held", "wrong_size", "not_stronger",
    }  # fmt: skip


def test_a_program_with_another_first_leader_fails_it(published):
    later = [case for case in published["rounds"] if case["last_winner"] is not None]
    other = {"weakest": "winner", "winner": "weakest"}
    swapped = [
        case | {"rules": case["rules"] | {"first_lead": other[case["rules"]["first_lead"]]}}
        for case in later
    ]
    assert run({"tables": [], "rounds": swapped})[1] == swapped != []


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
            rules = Rules(**case["rules"])
            assert naive.net_chips(case["left"], case["twos"], rules) == case["net"]


@pytest.mark.slow
def test_a_program_with_other_rules_fails_it(published):
    for one, other in combinations(published["tables"][-6:], 2):
        assert run({"settle": [], "tables": [one | {"rules": other["rules"], "legal_plays": []}]})[
            1
        ]
