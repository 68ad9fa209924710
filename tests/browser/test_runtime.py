"""One start of Python a visit, and the fallback for Apple's devices."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import IDLE, NO_SHARED_WORKER, PHONE, settled
from tests.browser.journeys import do
from tests.browser.scoring import expect_entered

LINK = "en/judge/?previous=3c&challenge=4c"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
SHOWN_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"
APPLE = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"


def runtimes(browser):
    """The ids of the shared workers that are running."""
    targets = browser.new_browser_cdp_session().send("Target.getTargets")["targetInfos"]
    return {target["targetId"] for target in targets if target["type"] == "shared_worker"}


def visit(page, address):
    page.goto(address)
    settled(page)


def test_one_runtime_starts_on_a_rule_page_and_serves_every_tool_and_language(
    page, browser, server
):
    others = runtimes(browser)
    with server.holding("pyodide.asm.wasm") as asked:
        page.goto("rules/setup/")
        while not asked:
            page.wait_for_timeout(50)
    started = runtimes(browser) - others
    for address in (LINK, "scores/", "en/learn/", "practice/"):
        visit(page, address)
        assert runtimes(browser) - others == started
    assert len(started) == 1


def test_a_second_tab_has_its_own_runtime_even_if_it_is_a_copy(page, browser):
    visit(page, LINK)
    first = runtimes(browser)
    with page.context.expect_page() as opened:
        page.evaluate("void open(location.href)")
    settled(opened.value)
    assert len(runtimes(browser) - first) == 1


def test_another_release_has_its_own_runtime(page, browser, server):
    visit(page, LINK)
    first = runtimes(browser)

    def newer(body):
        return 200, body.replace(b'"release": "', b'"release": "x')

    with server.spoiling("/scores/index.html", newer):
        visit(page, "scores/")
    assert len(runtimes(browser) - first) == 1


def test_a_runtime_that_died_in_the_background_is_replaced_with_nothing_lost(page, browser):
    others = runtimes(browser)
    page.clock.install()
    visit(page, "en/scores/")
    do(page, "#scores-players-3", "#scores-confirm", "#scores-key-4")
    settled(page)
    # The watchdog stands still, so only reconnecting can bring the answers.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.evaluate(SHOWN_AGAIN)
    do(page, "#scores-key-5")
    expect_entered(page, "4", "5", "")
    (first,) = runtimes(browser) - others

    page.evaluate("lexio.connect(false).end()")
    while first in runtimes(browser):
        time.sleep(0.05)
    do(page, "#scores-key-0")
    page.evaluate(SHOWN_AGAIN)
    expect(page.locator("[data-widget]")).to_have_attribute("data-engine", "ready")
    expect_entered(page, "4", "5", "Won")


def test_under_save_data_reading_starts_nothing(page, server):
    page.add_init_script(SAVE_DATA)
    server.requests.clear()
    for address in ("rules/setup/", "en/"):
        page.goto(address)
        page.evaluate(IDLE)
    assert not [path for path in server.requests if "/runtime/" in path]


def test_the_home_page_tells_only_a_reader_who_uses_the_judge_of_its_loading(page, server):
    with server.holding("pyodide.asm.wasm"):
        page.goto("en/")
        page.wait_for_selector("[data-engine=loading]")
        page.wait_for_timeout(400)
        expect(page.locator(".lx-status")).to_be_hidden()
        page.fill("#previous", "3c")
        expect(page.locator(".lx-status")).to_be_visible()


def test_a_judge_link_fetches_no_other_widget_or_language(page, server):
    server.requests.clear()
    visit(page, LINK)
    bundles = {
        p.partition("/runtime/")[2].partition(".")[0] for p in server.requests if ".bin" in p
    }
    shared = {"stdlib", "core", "en/core"}
    assert shared < bundles
    assert all(re.fullmatch(r"(en/)?(\w+-)*judge(-\w+)*", name) for name in bundles - shared)


@pytest.mark.parametrize(
    ("device", "has_touch", "falls_back"),
    [
        ("iPhone; CPU iPhone OS 18_3 like Mac OS X", True, True),
        ("Macintosh; Intel Mac OS X 10_15_7", True, True),
        ("Macintosh; Intel Mac OS X 10_15_7", False, False),
    ],
    ids=["iPhone", "iPad in desktop mode", "Mac"],
)
def test_apples_touch_devices_answer_without_wasm_gc(
    new_context, server, device, has_touch, falls_back
):
    context = new_context(PHONE | {"has_touch": has_touch}, user_agent=APPLE.format(device))
    context.add_init_script(NO_SHARED_WORKER)
    page = context.new_page()
    spy = b"""self.used = new Set();
    const note = (instance) => {
        for (const name of ["trampoline_call", "JsvError_Check"])
            if (name in instance.exports && !instance.exports.Py_GetVersion) used.add(name);
        return instance;
    };
    const { Instance, instantiate } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, a) => note(new Instance(...a)) });
    WebAssembly.instantiate = (...all) => instantiate(...all).then(note);"""
    with server.spoiling("workers/downloads.js", lambda body: (200, spy + body)):
        page.goto(LINK)
        expect(page.locator("#verdict")).to_have_attribute("data-outcome", "wins")
    assert page.workers[0].evaluate("used.size") == (0 if falls_back else 2)
    # An exception crosses from Python through the check that the second module makes.
    crash = """new Promise((resolve) => {
        self.postMessage = resolve;
        const data = {type: "ask", id: 0, widget: "judge", text: "{}"};
        dispatchEvent(new MessageEvent("message", {data}));
    })"""
    assert "KeyError: 'lang'" in page.workers[0].evaluate(crash)["detail"]
