"""The command that brings the stored results up to date."""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial

from tqdm import tqdm

from .advice import ADVICE
from .benchmark import BENCHMARKS
from .odds import BEATEN, HOLDING
from .positions import EXAMPLES, TipPosition
from .reasons import REASONS
from .review import ACCURACY
from .study import Study

_ALL: list[Study | TipPosition] = [
    *BENCHMARKS.values(),
    *(advice.study for advice in ADVICE.values()),
    *EXAMPLES.values(),
    *HOLDING.values(),
    *BEATEN.values(),
    ACCURACY,
    REASONS,
]
STUDIES = {study.name: study for study in _ALL}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(
        prog="python -m lexio_rules.lab.simulations",
        description="Run the simulations whose stored result is missing or no longer replays.",
        epilog=f"studies: {', '.join(STUDIES)}",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="a study, or how its name starts")
    parser.add_argument("--force", action="store_true", help="rerun even what is up to date")
    options = parser.parse_args(arguments)
    for start in options.names:
        if not any(name.startswith(start) for name in STUDIES):
            parser.error(f"no study's name starts with {start!r}; --help lists them")
    for name, study in STUDIES.items():
        if not name.startswith(tuple(options.names) or ""):
            continue
        if not options.force and study.is_current():
            print(f"{name}: up to date")
        else:
            study.run(partial(tqdm, desc=name, unit="deal"))
