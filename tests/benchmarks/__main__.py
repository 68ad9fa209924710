"""`make bench`: speeds and sizes, in one run. Exits with 1 if a ratio or a size misses."""

import argparse
import json
import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from macros.figures.performance import RESULTS, figure_rows, missed
from macros.hooks.archives import can_compile
from tests.benchmarks import board, browser, native
from tests.browser.driving import launch_chromium
from tests.site import build_site


def processor():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def measure():
    figures = native.strength_against_treys() | native.table_memory() | native.score_sheet_growth()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        build_site(site).check_returncode()
        figures |= browser.cold_loads(playwright, site) | browser.warm_answers(playwright, site)
        figures |= board.board_answers(playwright, site)
        chromium = launch_chromium(playwright).version
    machine = {
        "processor": processor(),
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "chromium": chromium,
    }
    return {"machine": machine, "figures": {name: round(v, 3) for name, v in figures.items()}}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--publish", action="store_true", help="store the figures for the site")
    publish = parser.parse_args().publish
    if not can_compile():
        print("This Python ships source, so loading is slower than on the published site.")
    results = measure()
    for row in figure_rows("en", results["figures"]):
        print("{:<48} {:<42} {}".format(*row))
    if publish:
        RESULTS.write_text(json.dumps(results, indent=2) + "\n")
    return int(bool(missed(results["figures"])))


sys.exit(main())
