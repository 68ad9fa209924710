"""The solver's reach, and what advice costs:  python -m tests.benchmarks.advice

Times are CPU times on this Python. The targets are counts, and ratios to the expert's move in the
same run. Exits with 1 on a miss.
"""

import argparse
import json
import sys
from statistics import mean
from time import process_time

from lexio_rules import Round, Rules
from lexio_rules.bots import make_bot
from lexio_rules.bots.solver import solve
from lexio_rules.bots.splitting import best_splits
from lexio_rules.teaching.advice import grouped
from lexio_rules.teaching.position import describe
from lexio_rules.teaching.ranking import best_move, choosing, ranking_steps
from macros.figures.solver import RESULTS
from tests.bots.endgames import TABLES, endgame, positions

SEEDS = range(900_000, 900_020)
RANKING_IN_EXPERT_MOVES = 3.3
LARGER = Rules(4, deal="larger")
CROWDED_HANDS = {
    "243 straights": "3c 3h 3d 4c 4h 4s 5c 5d 5s 6h 6d 6s 7c 7h 7d",
    "11 of a suit": "3c 4c 5c 6c 7c 8c 9c 10c 11c 12c 13c 5h 6h 7h 8h",
    "15 of a suit": " ".join(f"{number}c" for number in range(1, 16)),
}


def timed(task, *arguments):
    start = process_time()
    result = task(*arguments)
    return 1000 * (process_time() - start), result


def p95(values):
    return sorted(values)[int(0.95 * len(values))]


def choices(seeds):
    states = (state for rules in TABLES for seed in seeds for state in positions(rules, seed))
    return [state.view(state.turn) for state in states if state.legal_plays()]


def reach(views, kind, **bounds):
    """A row of the advice page's table: how the solver fares on these views."""
    times, solvers = zip(*(timed(solve, view) for view in views), strict=True)
    return {
        "kind": kind,
        "bounds": bounds,
        "positions": len(views),
        "settled": sum(solver.is_done for solver in solvers),
        "mean_ms": round(mean(times)),
    }


def reaches(views):
    unseen, held = 9, 7
    small = [view for view in views if len(view.unseen) <= unseen and len(view.hand) <= held]
    dealt = [endgame(Rules(2 + seed % 4), seed, held, unseen).view(0) for seed in range(400)]
    yield reach(small, "small", unseen=unseen, held=held)
    yield reach(dealt, "dealt", unseen=unseen, held=held)
    for least, most in ((10, 15), (16, 25), (26, 59)):
        some = [view for view in views[::2] if least <= len(view.unseen) <= most]
        yield reach(some, "between", least=least, most=most)


def first_answers(view):
    """Milliseconds for the plays with the splits, and for each step up to a first ranking."""
    best_splits.cache_clear()
    choosing.cache_clear()
    listing, _ = timed(lambda: (grouped(view.legal_plays()), best_splits(view.hand, view.rules)))
    steps, work, ranking = [], ranking_steps(view), None
    while not (ranking and ranking.moves):
        time, ranking = timed(next, work)
        steps.append(time)
    return listing, steps


def costs(name, views):
    """The 95th percentiles of `first_answers`."""
    listings, steps = zip(*map(first_answers, views), strict=True)
    times = {"plays_ms": listings, "ranking_ms": map(sum, steps), "step_ms": map(max, steps)}
    found = {key: round(p95([*values])) for key, values in times.items()}
    print(f"{name}: {found}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--publish", action="store_true", help="store the figures for the site")
    publish = parser.parse_args().publish
    views = choices(SEEDS)
    rows = list(reaches(views))
    print(*rows, sep="\n")

    sample = views[::25]
    expert = p95([timed(make_bot("expert").choose, view)[0] for view in sample])
    hint = p95([timed(best_move, view)[0] for view in sample])
    print(f"95th percentile: the expert's move {expert:.0f} ms, a hint {hint:.0f} ms")
    opening = [state.view(state.turn) for state in (Round.deal(LARGER, n) for n in range(60))]
    anywhere, leading = costs("any position", sample), costs("leading with 15 tiles", opening)
    crowded = {n: costs(n, [describe(hand, LARGER).view]) for n, hand in CROWDED_HANDS.items()}
    if publish:
        first = leading | {
            "flushes_ms": crowded["15 of a suit"]["plays_ms"],
            "hint_ms": round(hint),
        }
        RESULTS.write_text(json.dumps({"reach": rows, "first_answers": first}, indent=2) + "\n")
    is_small_settled = all(row["settled"] == row["positions"] for row in rows[:2])
    slowest = max(anywhere["ranking_ms"], leading["ranking_ms"])
    return int(not is_small_settled or slowest > RANKING_IN_EXPERT_MOVES * expert)


if __name__ == "__main__":
    sys.exit(main())
