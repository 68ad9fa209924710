"""The solver's reach and the cost of advice, as `tests.benchmarks.advice` last published them."""

from __future__ import annotations

import json
from pathlib import Path

from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tables import prose_table

RESULTS = Path(__file__).with_name("solver.json")


def solver_reach(ctx: Context) -> Html:
    results = json.loads(RESULTS.read_bytes())
    rows = (
        (
            ctx.say(f"bench.solver.{row['kind']}", **row["bounds"]),
            row["positions"],
            f"{row['settled'] / row['positions']:.0%}",
            row["mean_ms"],
        )
        for row in results["reach"]
    )
    columns = ("unseen", "positions", "settled", "mean_ms")
    table = prose_table((ctx.say(f"bench.solver.{name}") for name in columns), rows)
    return join(table, h("p", ctx.say("bench.solver.first_answers", **results["first_answers"])))


PAGE_MACROS = [solver_reach]
