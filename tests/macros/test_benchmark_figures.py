"""The pages' benchmark figures are judged by the right targets, and are of today's solver."""

import json

import pytest

from lexio_rules.web.views.context import Context
from macros.figures import performance, solver
from tests.benchmarks.advice import SEEDS, choices, reaches


def test_ratios_and_sizes_are_judged_and_times_are_not():
    published = json.loads(performance.RESULTS.read_bytes())["figures"]
    assert performance.missed({name: 1e9 for name in published if name.endswith("_ms")}) == []
    limits = {"loopback_ratio": 0.33, "next_ratio": 0.15, "visit_mb": 6.3}
    assert performance.missed(limits) == []
    assert performance.missed({name: limit + 0.01 for name, limit in limits.items()}) == [*limits]


def test_the_advice_page_shows_each_share():
    row = json.loads(solver.RESULTS.read_bytes())["reach"][0]
    assert f">{row['positions']}</td><td>100%<" in solver.solver_reach(Context("en"))


@pytest.mark.slow
def test_the_solver_still_settles_what_the_advice_page_says():
    """If not, run `python -m tests.benchmarks.advice --publish`."""
    published = json.loads(solver.RESULTS.read_bytes())["reach"]
    for found, row in zip(reaches(choices(SEEDS)), published, strict=True):
        assert found | {"mean_ms": 0} == row | {"mean_ms": 0}
