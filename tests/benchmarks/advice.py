"""The solver's reach, and what advice costs:  python -m tests.benchmarks.advice

Times are CPU times on this Python. The targets are counts, and ratios to the expert's move in the
same run. Exits with 1 on a miss.
"""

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
from tests.bots.endgames import TABLES, endgame, positions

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


def reach(name, views):
    """Prints how the solver fares on these views, and returns the share that it settles."""
    times, solvers = zip(*(timed(solve, view) for view in views), strict=True)
    settled = mean(solver.is_done for solver in solvers)
    print(f"{name}: {settled:.1%} of {len(views)} settled, mean {mean(times):.1f} ms")
    return settled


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


def main():
    views = choices(range(900_000, 900_020))
    small = [view for view in views if len(view.unseen) <= 9 and len(view.hand) <= 7]
    limit = [endgame(Rules(2 + seed % 4), seed, 7, 9).view(0) for seed in range(400)]
    settled = [reach("real, up to 9 unseen and 7 held", small), reach("dealt at that limit", limit)]
    for low, high in ((10, 15), (16, 25), (26, 59)):
        reach(f"{low} to {high} unseen", [v for v in views[::2] if low <= len(v.unseen) <= high])

    sample = views[::25]
    expert = p95([timed(make_bot("expert").choose, view)[0] for view in sample])
    hint = p95([timed(best_move, view)[0] for view in sample])
    print(f"95th percentile: the expert's move {expert:.0f} ms, a hint {hint:.0f} ms")
    opening = [state.view(state.turn) for state in (Round.deal(LARGER, n) for n in range(60))]
    ratios = []
    for name, some in (("any position", sample), ("leading with 15 tiles", opening)):
        listings, steps = zip(*map(first_answers, some), strict=True)
        first, step = p95([*map(sum, steps)]), p95([*map(max, steps)])
        print(f"{name}: plays {p95(listings):.0f} ms, ranking {first:.0f} ms, step {step:.0f} ms")
        ratios.append(first / expert)
    for name, hand in CROWDED_HANDS.items():
        listing, steps = first_answers(describe(hand, LARGER).view)
        print(
            f"{name}: plays {listing:.0f} ms, ranking {sum(steps):.0f} ms, step {max(steps):.0f} ms"
        )
    # The expert's move is held under 300 ms in the browser, so a ranking takes under a second.
    return int(min(settled) < 1 or max(ratios) > 3.3)


if __name__ == "__main__":
    sys.exit(main())
