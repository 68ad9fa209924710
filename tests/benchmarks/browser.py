"""Benchmarks in Chromium, against a local server that gzips as GitHub Pages does."""

import json
import shutil
import threading
import time
from pathlib import Path
from statistics import median, quantiles

from lexio_rules import Rules, Tile
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.plays import plays_of_size
from lexio_rules.rules.ruleset import PLAYER_COUNTS
from lexio_rules.text.language import typed
from lexio_rules.web import WIDGETS
from macros.hooks.paths import PYODIDE
from tests.browser.driving import PATIENCE_MS, PHONE, launch_chromium, settled
from tests.site import PagesHandler, serve
from tests.widgets.practice_games import bot_turn_requests

JUDGE_LINK = "judge/?previous=3d+3h&challenge=3s+3c"
LOADS = {"loopback": 5, "slow": 1}
VISITS = 3
WARM_UP_PAIRS, TYPED_PAIRS = 40, 100
BOT_MOVES = 25
"""At each player count."""
SLOW_BYTES_A_SECOND = 10e6 / 8
TIMING = Path(__file__).with_name("timing.js")

STOCK_PAGE = """<!doctype html><script>
const worker = new Worker("worker.js", {type: "module"});
worker.onmessage = ({data}) => document.body.dataset.outcome = data;
</script><body>"""
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1+1"));"""


class MeteredHandler(PagesHandler):
    """Counts the bytes sent; if the server is `slow`, all connections share one 10 Mbit/s line."""

    line = threading.Lock()
    free_at = 0.0

    def send_body(self, body):
        self.server.sent.append(len(body))
        if not self.server.slow:
            return super().send_body(body)
        for at in range(0, len(body), 16_384):
            chunk = body[at : at + 16_384]
            with self.line:
                # A late wake-up may be made up for, or sleeping would slow the line further.
                start = max(MeteredHandler.free_at, time.monotonic() - 0.01)
                arrival = MeteredHandler.free_at = start + len(chunk) / SLOW_BYTES_A_SECOND
            time.sleep(max(0, arrival - time.monotonic()))
            super().send_body(chunk)
        return None


def open_page(browser, address, service_workers="block"):
    page = browser.new_page(**PHONE, service_workers=service_workers)
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(path=TIMING)
    page.goto(address, wait_until="commit")
    return page


def cold_load(playwright, server, address):
    """Seconds from navigation to the answer, in a new browser."""
    with launch_chromium(playwright) as browser:
        time.sleep(1)  # The browser's own start-up is no part of either page.
        return open_page(browser, server.url + address).evaluate("window.firstAnswer") / 1000


def megabytes(playwright, server, address, until, **options):
    """What a new browser is sent until the page shows `until` and asks for no more."""
    server.sent, counted = [], None
    with launch_chromium(playwright) as browser:
        page = open_page(browser, server.url + address, **options)
        page.wait_for_selector(until, state="attached")
        # Playwright's "networkidle" never comes on a page that has started a shared worker.
        while counted != len(server.sent):
            counted = len(server.sent)
            page.wait_for_timeout(500)
    return sum(server.sent) / 1e6


def byte_counts(playwright, server):
    saved = "#lx-offline[data-state=ready]"
    return {
        "judge_mb": megabytes(playwright, server, JUDGE_LINK, "#verdict[data-outcome]"),
        "stock_mb": megabytes(playwright, server, "stock/", "[data-outcome]"),
        "visit_mb": megabytes(playwright, server, "", saved, service_workers="allow"),
    }


def next_tool(playwright, server):
    """Seconds from following a link to each other tool until it has answered, in a new browser."""
    browser = launch_chromium(playwright)
    page = open_page(browser, server.url + JUDGE_LINK)
    seconds = []
    for widget in (name for name in WIDGETS if name != "judge"):
        settled(page)
        time.sleep(1)  # A reader looks at the answer first.
        page.goto(f"{server.url}{widget}/", wait_until="commit")
        seconds.append(page.evaluate("window.firstView") / 1000)
    browser.close()
    return seconds


def cold_loads(playwright, site):
    stock = shutil.copytree(PYODIDE, site / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    with serve(site, handler=MeteredHandler, compress=True) as server:
        server.slow = False
        # These first loads also fill the server's gzip cache.
        figures = byte_counts(playwright, server)
        for line, count in LOADS.items():
            server.slow = line == "slow"
            runs = [
                [cold_load(playwright, server, address) for address in (JUDGE_LINK, "stock/")]
                for _ in range(count)
            ]
            ours, theirs = map(median, zip(*runs, strict=True))
            figures |= {
                f"{line}_s": ours,
                f"{line}_stock_s": theirs,
                f"{line}_ratio": ours / theirs,
            }
        server.slow = False
        by_tool = zip(*(next_tool(playwright, server) for _ in range(VISITS)), strict=True)
        slowest = max(map(median, by_tool))
    return figures | {"next_s": slowest, "next_ratio": slowest / figures["loopback_stock_s"]}


def hand_pairs(count):
    """Five-tile hands, half without suits, and half of those with equal numbers: the hardest."""
    rules, chance = Rules(), Chance(2)
    plays = [play.tiles for play in plays_of_size(rules.tiles, 5, rules)]
    for at in range(count):
        hands = [chance.pick(plays), chance.pick(plays)]
        if at % 2:
            hands = [[Tile(tile.number) for tile in hand] for hand in hands]
        yield [typed("ko", hand) for hand in (hands[:1] * 2 if at % 4 == 3 else hands)]


def warm_answers(playwright, site):
    def p95(times):
        return quantiles(times, n=20)[-1]

    browser = launch_chromium(playwright)
    with serve(site) as server:
        page = open_page(browser, server.url + JUDGE_LINK)
        settled(page)
        pairs = list(hand_pairs(WARM_UP_PAIRS + TYPED_PAIRS))
        keystrokes = page.evaluate("pairs => timeKeystrokes(pairs)", pairs)[WARM_UP_PAIRS:]
        page.close()
        page = open_page(browser, f"{server.url}practice/")
        settled(page)
        figures = {"keystroke_ms": p95(keystrokes)}
        for bot in ("expert", "master"):
            times = [ms for players in PLAYER_COUNTS for ms in bot_move_times(page, bot, players)]
            figures |= {f"{bot}_ms": p95(times), f"{bot}_max_ms": max(times)}
    browser.close()
    return figures


def bot_move_times(page, bot, players):
    requests = [json.dumps(request) for request in bot_turn_requests(BOT_MOVES, players, bot)]
    return page.evaluate("requests => timeRequests(requests)", requests)
