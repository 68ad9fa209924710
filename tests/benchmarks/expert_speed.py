"""Time the expert's moves in Chromium: `python -m tests.benchmarks.expert_speed`."""

from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from lexio_rules.rules.ruleset import PLAYER_COUNTS
from tests.bots.in_pyodide import play_in_browser
from tests.browser.driving import launch_chromium

SEEDS = range(20)
TARGET_MS = 300


def main():
    missed = False
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = launch_chromium(playwright)
        for players in PLAYER_COUNTS:
            _, seconds = play_in_browser(browser, Path(folder), ["expert"] * players, SEEDS)
            ms = [1000 * each for each in seconds]
            slow = quantiles(ms, n=20)[-1]
            missed |= slow >= TARGET_MS
            print(
                f"{players} players, {len(ms)} moves: mean {fmean(ms):.0f} ms, "
                f"95% under {slow:.0f} ms, first {ms[0]:.0f} ms, slowest {max(ms):.0f} ms"
            )
    if missed:
        raise SystemExit(f"More than 5% of moves took {TARGET_MS} ms or longer.")


if __name__ == "__main__":
    main()
