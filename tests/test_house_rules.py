"""The manual's steps for adding a house rule, followed on a copy of the project."""

import hashlib
import json
import subprocess
import sys

import pytest

from lexio_rules.lab.conformance import conformance_set
from tests.edited_copy import copy_with_edits
from tests.macros.markup import words

# A deal, a way to settle and a turn order. A ranking option is tried with the variants page.
EDITS = {
    "rules/ruleset.py": [
        ('"larger": Deal(15, 15)', '"larger": Deal(15, 15), "short": Deal(11, 10)'),
        ("OPTIONS = (", 'OPTIONS = (Option("paid", ("all", "winner"), "settling"),'),
        ("OPTIONS = (", 'OPTIONS = (Option("way", ("left", "right"), "leading"),'),
        (
            "    ranking_key: str",
            '    paid: str = "all"\n    way: str = "left"\n    ranking_key: str',
        ),
    ],
    "rules/settlement.py": [
        (
            "if difference :=",
            'if rules.paid == "winner" and tiles[payee]: continue\n        if difference :=',
        )
    ],
    "rules/turns.py": [("(seat + 1)", '(seat + (1 if rules.way == "left" else -1))')],
    "text/messages/en/name.py": [
        (
            "MESSAGES = {",
            'MESSAGES = {"choice.deal.short": "a short game", "option.paid": "Who is paid", '
            '"choice.paid.all": "all", "choice.paid.winner": "the winner", "option.way": "Way", '
            '"choice.way.left": "clockwise", "choice.way.right": "anticlockwise",',
        )
    ],
}
TRY_THEM = """
import hashlib, json
from lexio_rules import Round, Rules, from_record, to_record
from lexio_rules.bots import make_bot
from lexio_rules.bots.appraisal import appraise
from lexio_rules.lab.conformance import conformance_set
from lexio_rules.lab.conformance.rounds import round_cases
from lexio_rules.rules.ruleset import options_for
from lexio_rules.web.views.context import Context
from macros.figures.variants import choices

rules = Rules.from_params({"players": "4", "deal": "short", "paid": "winner", "way": "right"})
state = Round.deal(rules, 1)
while not state.is_over:
    bot = make_bot(("greedy", "steady", "expert", "steady")[state.turn])
    state = state.move(bot.choose(state.view(state.turn)))
last_tiles = Round.from_hands(rules, ["3c 4c", "5c", "6c", "7c"])
print(json.dumps({
    "dealt": state.start.counts,
    "steps": list({(b.seat - a.seat) % 4 for a, b in zip(state.moves, state.moves[1:])}),
    "only_the_winner_is_paid": {p.payee for p in state.settle().payments} == {state.winner},
    "kept": [from_record(to_record(state)) == state, Rules.from_params(rules.to_params()) == rules],
    "playouts": list({v for a in appraise(last_tiles.view(0), 1, 8) for v in a.values}),
    "at_two": Rules(2, deal="short") == Rules(2),
    "default_record": to_record(Round.deal(Rules(4), 7)).split("~")[1],
    "panel": [option.name for option in options_for("settling", 4)],
    "rounds": [sum(getattr(r, name) == value for r, _ in cases) > 0
               for cases in [list(round_cases())]
               for name, value in rules.to_params().items() if name in ("deal", "paid", "way")],
    "first_set": hashlib.sha256(json.dumps(conformance_set(1)).encode()).hexdigest(),
    "page": choices(Context("en")),
}))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    copy = tmp_path_factory.mktemp("house-rules")
    copy_with_edits(copy, EDITS)
    return lambda *arguments: json.loads(
        subprocess.check_output([sys.executable, "-X", "utf8", *arguments], cwd=copy)
    )


def test_they_reach_the_command_line(python):
    settled = python("-m", "lexio_rules", "settle", "0,3,5", "--paid", "winner", "--json")
    assert settled["net"] == [8, -3, -5]
    verdict = python(
        "-m", "lexio_rules", "compare", "3c 4h 5c 6c 7c", "8c 9h 10c 11c 1c",
        "--players", "4", "--deal", "short", "--json",
    )  # fmt: skip
    assert (verdict["challenge"]["kind"], verdict["rules"]["way"]) == ("straight", "left")


def test_a_match_refuses_a_round_that_was_settled_otherwise(python):
    code = """
import json
from lexio_rules import LexioError, Match, Rules, settle
def added(match, settled):
    try:
        played = settle([0, 3, 5], rules=Rules(3, paid=settled))
        return Match(Rules(3, paid=match)).add(played).totals
    except LexioError as error:
        return error.code
print(json.dumps([added("all", "winner"), added("winner", "all"), added("winner", "winner")]))
"""
    assert python("-c", code) == ["round_from_other_table"] * 2 + [[72, 61, 59]]


def test_they_reach_everything_else_and_change_nothing_released(python):
    found = python("-c", TRY_THEM)
    page = words(found.pop("page"))
    assert "numbers 1–11, and deal 10 tiles each. The other 4 stay face down." in page
    assert "anticlockwise" in page and "Who is paid" in page
    assert found == {
        "dealt": [10, 10, 10, 10],
        "steps": [3],
        "only_the_winner_is_paid": True,
        "kept": [True, True],
        "playouts": [-1],
        "at_two": True,
        "default_record": "players-4.flush-all.run_23456-second.doubling-count",
        "panel": ["paid", "doubling", "deal"],
        "rounds": [True, True, True],
        "first_set": hashlib.sha256(json.dumps(conformance_set(1)).encode()).hexdigest(),
    }
