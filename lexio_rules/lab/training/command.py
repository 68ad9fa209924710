"""The command that trains the master."""

from __future__ import annotations

import shutil
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from ... import Rules
from ...bots.learned.weights import FILE, Trained
from .export import greed_odds, layers
from .helper import COMPILER, STYLES, helper
from .odds import fitted_odds, samples
from .schedule import Schedule

_ROOT = Path(__file__).parents[3]
SHIPPED = _ROOT / "lexio_rules/bots/learned" / FILE


def main(arguments: Sequence[str] | None = None, schedule: Schedule | None = None) -> None:
    parser = ArgumentParser(
        prog="python -m lexio_rules.lab.training",
        description="Train the master by self-play. An interrupted run goes on where it stopped.",
    )
    parser.add_argument("--output", type=Path, default=SHIPPED, help="default: the engine's own")
    parser.add_argument("--stages", type=Path, default=_ROOT / ".cache/training", metavar="FOLDER")
    options = parser.parse_args(arguments)
    if not shutil.which(COMPILER):
        parser.error(f"no C compiler is called {COMPILER}: install GCC or Clang, or set CC")
    plan = schedule or Schedule()

    def stages(left: range) -> tqdm[int]:
        return tqdm(left, "self-play", plan.stages, initial=left.start, unit="stage")

    weights = plan.run(options.stages, stages)
    found = list(samples(weights, plan.read_rounds, plan.deals, plan.seed))
    odds = fitted_odds(found, plan.read_passes, plan.seed, partial(tqdm, desc="odds"))
    options.output.write_bytes(Trained(greed_odds(weights), odds, *layers(weights)).to_bytes())
    for style in STYLES[:2]:
        chips = helper().measure(weights, plan.seed, Rules(4), style, 4 * plan.read_rounds)
        print(f"the network alone against three {style} bots: {chips:+.1f} chips a round")
