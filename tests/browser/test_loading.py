"""Every widget while the runtime is slow, broken, replaced or impossible."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import NO_SHARED_WORKER, assert_accessible, settled
from tests.browser.journeys import JOURNEYS, at_work, do, over, state

LINK = "en/judge/?previous=3c&challenge=4c"
WASM = "pyodide.asm.wasm"
WORKING_EARLY = [journey for journey in JOURNEYS if journey.early]
both_workers = pytest.mark.usefixtures("each_kind_of_worker")


def cut_short(body):
    return 200, body[: len(body) // 2]


def retry(page):
    page.locator(".lx-status button").tap()


@both_workers
@over(WORKING_EARLY)
def test_while_loading_a_tap_shows_its_effect_or_is_refused_and_nothing_is_lost(
    page, server, journey
):
    steps, effect = journey.early
    with server.holding(WASM):
        page.goto(journey.address)
        page.wait_for_selector("[data-busy]")
        page.locator(journey.waits).tap(force=True)
        expect(page.locator("#lx-toast")).to_contain_text("Not ready yet")
        do(page, *steps)
        page.click(".lx-language[lang=ko]")
        page.wait_for_selector("html[lang=ko] [data-engine=loading][data-busy]")
        expect(page.locator(".lx-view")).to_be_visible()
    settled(page)
    expect(page.locator(effect)).to_have_count(1)
    expect(page.locator(".lx-view [aria-disabled]")).to_have_count(0)


@over([journey for journey in JOURNEYS if journey.saves])
def test_a_reload_shows_the_last_view_and_a_new_tab_not_a_newcomers(new_context, server, journey):
    device = new_context()
    device.add_init_script(NO_SHARED_WORKER)
    page = at_work(device, journey)
    before = page.inner_text(".lx-view")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with server.holding(WASM):
        page.reload()
        page.wait_for_selector("[data-engine=loading][data-busy]")
        assert page.inner_text(".lx-view") == before
        page.close()
        page = device.new_page()
        page.goto(f"en/{journey.widget}/")
        expect(page.locator(".lx-view")).to_be_hidden()
        expect(page.locator(".lx-status")).to_contain_text("Not ready yet")
    expect(page.locator(".lx-view")).to_be_visible()


@over(WORKING_EARLY)
def test_a_script_that_fails_says_so_and_a_retry_keeps_what_was_typed(page, server, journey):
    typed = [step for step in journey.early[0] if not isinstance(step, str)]
    with server.spoiling("/widget.js", cut_short):
        page.goto(journey.address)
        expect(page.locator(".lx-status")).to_contain_text("could not be loaded")
        do(page, *typed)
    retry(page)
    settled(page)
    expect(page.locator(journey.early[1])).to_have_count(len(typed))


@both_workers
@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [
        (WASM, lambda body: (503, b""), "Check your connection"),
        (WASM, lambda body: (200, b"<html>Sign in"), "Check your connection"),
        (WASM, cut_short, "arrived damaged"),
        ("pyodide.asm.js", cut_short, "arrived damaged"),
        ("/en/core.", cut_short, "arrived damaged"),
        ("/stdlib.", lambda body: (404, b""), "have been updated"),
        ("workers/python.js", lambda body: (503, b""), "Check your connection"),
    ],
    ids=["down", "sign-in page", "cut wasm", "cut script", "cut messages", "gone", "no worker"],
)
def test_a_failed_load_names_its_cause_and_a_retry_passes_over_the_cache(
    page, server, name, fault, cause
):
    with server.spoiling(name, fault):
        page.goto(LINK)
        expect(page.locator(".lx-status")).to_contain_text(cause)
    page.fill("#previous", "5c")
    retry(page)
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", "loses")


@over(WORKING_EARLY[:2])
def test_after_a_new_release_a_retry_loads_it_with_nothing_lost(page, server, journey):
    """The page is of a release whose files have gone."""

    def older(body):
        return 200, body.replace(b"/core.", b"/gone.").replace(b'"release": "', b'"release": "x')

    with server.spoiling(f"/{journey.widget}/index.html", older):
        page.goto(journey.address)
        expect(page.locator(".lx-status")).to_contain_text("have been updated")
        assert_accessible(page)
        do(page, *journey.early[0])
    retry(page)
    assert state(page)
    expect(page.locator(journey.early[1])).to_have_count(1)


def test_the_judges_palette_works_while_it_loads_and_a_hung_load_can_be_retried(page, server):
    page.clock.install()
    with server.holding(WASM):
        page.goto("en/judge/")
        expect(page.locator(".lx-status")).to_contain_text("start already")
        page.fill("#previous", "3c")
        page.tap("#palette summary")
        page.check("[name=target][value=challenge]")
        page.tap("[data-tile='5c']")
        page.tap("[data-event=swap]")
        expect(page.locator("#previous")).to_have_value("5c")

        page.wait_for_function("document.querySelector('.lx-status progress').value > 0")
        # Twice over, since a download that was still arriving sets the watch going again.
        for _ in range(2):
            page.wait_for_timeout(200)
            page.clock.fast_forward(60_000)
        expect(page.locator(".lx-status")).to_contain_text("stopped responding")
    retry(page)
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", "loses")


def test_a_browser_without_webassembly_is_told_that_it_is_too_old(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("judge/")
    expect(page.locator(".lx-status")).to_contain_text("너무 오래돼서")
    assert_accessible(page)


@pytest.mark.parametrize("name", [WASM, "pyodide.asm.js"])
def test_a_browser_that_cannot_parse_a_whole_file_is_told_that_it_is_too_old(page, server, name):
    with server.spoiling(name, lambda body: (200, body[:8] + b"@" * 8 + body[16:])):
        page.goto(LINK)
        expect(page.locator(".lx-status")).to_contain_text("This browser is too old")


def test_without_scripts_the_judge_says_what_it_needs(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(LINK)
    expect(page.locator(".lx-widget .lx-notice:visible")).to_contain_text("needs JavaScript")
