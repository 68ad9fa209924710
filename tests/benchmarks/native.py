"""Benchmarks of the engine on this Python."""

import json
import subprocess
import sys
import time
from functools import partial

from treys import Card, Evaluator

from lexio_rules import Rules, strength
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.plays import plays_of_size
from lexio_rules.web.scores import main as scores
from lexio_rules.web.scores.score_sheet_data import round_from_code
from tests.site import ROOT
from tests.widgets.score_sheets import sheet_request

HANDS = 20_000
REPEATS = 25

MEMORY_PROBE = """
import json, tracemalloc
import lexio_rules
from lexio_rules.rules.strength import _tables
built_at_import = sum(map(len, _tables.values()))
tracemalloc.start()
for hand in ("3c", "3c 3h", "3c 3h 3d", "3c 4c 5c 6c 7c"):
    lexio_rules.strength(hand, lexio_rules.Rules(5))
print(json.dumps([built_at_import, tracemalloc.get_traced_memory()[1]]))
"""


def best_times(*tasks):
    """Each task's fastest run, taking turns so that a busy moment hits them alike."""

    def timed(task):
        start = time.perf_counter()
        task()
        return time.perf_counter() - start

    runs = [[timed(task) for task in tasks] for _ in range(REPEATS)]
    return [min(times) for times in zip(*runs, strict=True)]


def speed_ratio(hands, rules):
    evaluate = Evaluator().evaluate
    cards = [
        [Card.new("A23456789TJQK"[t.number - 1] + t.suit.letter) for t in hand] for hand in hands
    ]
    # Made anew like the cards, so that both lie in memory in the order that they are read.
    hands = [(*hand,) for hand in hands]
    no_board = []

    def ours():
        for hand in hands:
            strength(hand, rules)

    def theirs():
        for hand in cards:
            evaluate(hand, no_board)

    our_time, their_time = best_times(ours, theirs)
    return their_time / our_time


def strength_against_treys():
    """Four players use 52 tiles, so both rank the very same hands."""
    rules, chance = Rules(4), Chance(1)
    dealt = [tuple(chance.shuffled(rules.tiles)[:5]) for _ in range(HANDS)]
    playable = chance.shuffled(play.tiles for play in plays_of_size(rules.tiles, 5, rules))
    return {
        "strength_random": speed_ratio(dealt, rules),
        "strength_playable": speed_ratio(playable, rules),
    }


def table_memory():
    output = subprocess.check_output([sys.executable, "-c", MEMORY_PROBE], cwd=ROOT)
    built_at_import, peak = json.loads(output)
    return {"tables_at_import": built_at_import, "tables_mb": peak / 1e6}


def score_sheet_growth():
    def opening(request):
        round_from_code.cache_clear()
        scores.WIDGET.handle(request)

    short_time, long_time = best_times(*(partial(opening, sheet_request(n)) for n in (100, 1000)))
    return {"sheet_ratio": long_time / short_time, "sheet_ms": long_time * 1000}
