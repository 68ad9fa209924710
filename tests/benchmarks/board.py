"""How soon the analysis board answers in Chromium, from the keystroke that completes a hand."""

from statistics import quantiles
from urllib.parse import urlsplit

from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.positions import analysis_url
from tests.benchmarks.browser import open_page
from tests.bots.endgames import positions
from tests.browser.driving import launch_chromium, settled
from tests.site import serve

ROUNDS = 2
"""At each deal. A round gives its opening lead and two later turns with a play to make."""


def queries(rounds):
    for seed in range(rounds):
        for rules in EVERY_DEAL:
            turns = [state for state in positions(rules, seed) if state.legal_plays()]
            for state in (turns[third * len(turns) // 3] for third in range(3)):
                yield urlsplit(analysis_url(Context("ko"), state.view(state.turn))).query


def board_answers(playwright, site, rounds=ROUNDS):
    browser = launch_chromium(playwright)
    with serve(site) as server:
        page = open_page(browser, f"{server.url}analysis/")
        settled(page)
        times = page.evaluate("queries => timeBoard(queries)", list(queries(rounds)))
    browser.close()
    figures = {}
    for name, taken in zip(("plays", "ranking"), zip(*times, strict=True), strict=True):
        figures |= {f"{name}_ms": quantiles(taken, n=20)[-1], f"{name}_max_ms": max(taken)}
    return figures
