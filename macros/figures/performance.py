"""The targets of `make bench`, and the figures that it last published."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterator, Mapping
from pathlib import Path

from lexio_rules.text.language import say
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tables import prose_table

RESULTS = Path(__file__).with_name("performance.json")

# Ratios within one run, and sizes. A time depends on the machine, so it has no target.
_TARGETS: dict[str, tuple[str, float] | None] = {
    "loopback_ratio": ("≤", 0.33),
    "slow_ratio": None,
    "next_ratio": ("≤", 0.15),
    "judge_mb": ("≤", 4.6),
    "visit_mb": ("≤", 6.3),
    "strength_random": ("≥", 1.5),
    "strength_playable": ("≥", 1.5),
    "tables_at_import": ("=", 0),
    "tables_mb": ("<", 20),
    "sheet_ratio": ("≤", 12),
    "keystroke_ms": None,
    "plays_ms": None,
    "ranking_ms": None,
    "expert_ms": None,
    "master_ms": None,
}
_SIGNS = {"≤": operator.le, "<": operator.lt, "≥": operator.ge, "=": operator.eq}


def _measured(figures: Mapping[str, float]) -> dict[str, tuple[str, float] | None]:
    """A new target has no row until its figure is published."""
    return {name: target for name, target in _TARGETS.items() if name in figures}


def missed(figures: Mapping[str, float]) -> list[str]:
    targets = ((name, *target) for name, target in _measured(figures).items() if target)
    return [name for name, sign, limit in targets if not _SIGNS[sign](figures[name], limit)]


def figure_rows(lang: str, figures: Mapping[str, float]) -> Iterator[tuple[str, str, str]]:
    """Each measure with its result and its target."""
    shown = {name: f"{round(value, 2 if value < 10 else 1):g}" for name, value in figures.items()}
    for name, target in _measured(figures).items():
        wanted = "{}\u00a0{:g}".format(*target) if target else "–"
        if name in missed(figures):
            wanted = say(lang, "bench.missed", target=wanted)
        yield say(lang, f"bench.{name}"), say(lang, f"bench.{name}.value", **shown), wanted


def performance_table(ctx: Context) -> Html:
    results = json.loads(RESULTS.read_bytes())
    head = (ctx.say(f"bench.{name}") for name in ("measure", "result", "target"))
    table = prose_table(head, figure_rows(ctx.lang, results["figures"]))
    return join(table, h("p", ctx.say("bench.machine", **results["machine"])))


PAGE_MACROS = [performance_table]
