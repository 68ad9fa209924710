"""The engine gives the same answers in the browser as it does natively."""

import json

import pytest
from playwright.sync_api import Error

from lexio_rules.web import WIDGETS
from macros.hooks.imports import engine_files
from tests.browser.driving import NO_SHARED_WORKER, launch_chromium, run_python
from tests.site import ROOT

pytestmark = pytest.mark.usefixtures("no_warm_start")

# No widget uses the package's public names, so the site does not ship all of their modules.
_PUBLIC = engine_files("lexio_rules.text.plays", "lexio_rules.text.rounds")
PUBLIC_NAMES = f"import lexio_bundles; lexio_bundles._files.update({_PUBLIC!r})\n"
PLAY_ROUNDS = """
from lexio_rules import Round, to_record
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.bots import make_bot
records = []
for rules in EVERY_DEAL:
    state = Round.deal(rules, seed=2**40 + rules.players)
    while not state.is_over:
        bot = make_bot(("master", "expert", "steady", "greedy")[state.turn % 4], seed=1)
        state = state.move(bot.choose(state.view(state.turn)))
    records.append(to_record(state))
"""


@pytest.fixture
def stock_page(playwright, server):
    """In a browser that optimises the runtime, as a reader's does."""
    with launch_chromium(playwright) as browser:
        page = browser.new_page(base_url=server.url, service_workers="block")
        page.add_init_script(NO_SHARED_WORKER)
        yield page


def test_the_conformance_set_passes(stock_page, site):
    runner = (ROOT / "tests/conformance_runner.py").read_text("utf-8")
    cases = (site / "conformance/v2.json").read_text("utf-8")
    stock_page.goto("about/")
    asked, failed = run_python(
        stock_page, "practice", f"{PUBLIC_NAMES}{runner}\njson.dumps(run(json.loads({cases!r})))"
    )
    assert (asked > 5000, failed) == (True, [])


def test_seeded_deals_and_bots_repeat(stock_page):
    native = {}
    exec(PLAY_ROUNDS, native)
    stock_page.goto("about/")
    assert (
        run_python(stock_page, "practice", f"{PUBLIC_NAMES}{PLAY_ROUNDS}\njson.dumps(records)")
        == native["records"]
    )


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_shipped_module_imports_on_the_trimmed_runtime(page, widget):
    paths = engine_files(f"lexio_rules.web.{widget}.main")
    modules = [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths
    ]
    page.goto("about/")
    code = f"json.dumps([__import__(name) and name for name in {json.dumps(modules)}])"
    assert run_python(page, widget, code) == modules


def test_an_unexpected_error_still_has_its_traceback(page):
    page.goto("about/")
    with pytest.raises(Error, match=r"(?s)Traceback.*ZeroDivisionError"):
        run_python(page, "judge", "1 / 0")
