"""Back to a page that the browser kept alive, which Playwright's Chromium otherwise never does."""

import time

import pytest
from playwright.sync_api import Error

from tests.browser.driving import PATIENCE_MS, SHORT_VISITS, chromium_path
from tests.browser.journeys import DRILL, STATE, at_work

SETTLED = "!!document.querySelector('[data-engine=ready]:not([data-busy])')"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""


@pytest.fixture(scope="module")
def browser(browser, playwright):
    with browser.browser_type.launch(
        executable_path=chromium_path(playwright),
        args=["--enable-bfcache", SHORT_VISITS],
        ignore_default_args=["--disable-back-forward-cache"],
    ) as caching:
        yield caching


class Tab:
    """Playwright loses track of a restored page, so this asks the browser directly."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)

    def run(self, code):
        """The code's value, or None from a page that left before it could answer."""
        question = {"expression": code, "returnByValue": True}
        try:
            answer = self.devtools.send("Runtime.evaluate", question)
        except Error as error:
            if "Inspected target navigated" not in error.message:
                raise
            return None
        return answer["result"].get("value")

    def until(self, code):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.run(code):
            assert time.monotonic() < deadline, code
            time.sleep(0.05)

    @property
    def state(self):
        self.until(SETTLED)
        return self.run(f"({STATE})()")

    def read_a_rule(self, first=""):
        self.run(f"window.wasHere = true; {first}; location.assign('../rules/setup/')")
        self.until("!window.wasHere && document.readyState === 'complete'")

    def back(self):
        self.run("history.back()")
        self.until("!!document.querySelector('[data-widget]')")
        assert self.run("window.wasHere"), "the page was loaded anew"


def click(selector):
    return f"document.querySelector('{selector}').click()"


@pytest.mark.usefixtures("each_kind_of_worker")
def test_a_drill_goes_on_and_a_tap_made_on_leaving_counts_once(new_context):
    tab = Tab(at_work(new_context(), DRILL))
    before = tab.state
    tab.read_a_rule()
    tab.back()
    assert tab.state == before

    tab.run(click(DRILL.onward))
    tab.until(f"{SETTLED} && location.search.includes('question=2')")
    tab.read_a_rule(first=click("#lx-learn-option-0"))
    tab.back()
    tab.until(f"{SETTLED} && !!document.querySelector('{DRILL.onward}')")
    saved = "Object.entries(localStorage).find(([key]) => key.endsWith(':learn'))[1]"
    assert tab.run(f"JSON.parse({saved}).drills.singles.asked") == 2


def test_it_goes_on_after_the_shared_worker_has_ended(new_context):
    tab = Tab(at_work(new_context(), DRILL))
    before = tab.state
    tab.read_a_rule()
    assert tab.run("lexio.canShare")
    tab.run("lexio.connect(false).end()")
    time.sleep(0.5)
    tab.run("history.back()")
    tab.until("!!document.querySelector('[data-widget]')")
    assert tab.state == before


def test_it_goes_on_with_all_storage_blocked(new_context):
    phone = new_context()
    phone.add_init_script(NO_STORAGE)
    tab = Tab(at_work(phone, DRILL))
    before = tab.state
    tab.read_a_rule()
    tab.back()
    assert tab.state == before
