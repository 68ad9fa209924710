"""The judge while the runtime is slow, broken or impossible."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible

LINK = "en/judge/?previous=3c&challenge=4c"


def test_the_inputs_work_while_it_loads_and_a_hung_load_can_be_retried(page):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.clock.install()
    page.goto("en/judge/")
    expect(page.locator(".lx-status progress")).to_be_visible()
    page.fill("#previous", "3c")
    page.tap("#palette summary")
    page.check("[name=target][value=challenge]")
    page.tap("[data-tile='5c']")
    page.tap("[data-event=swap]")
    expect(page.locator("#previous")).to_have_value("5c")
    assert_accessible(page)

    page.wait_for_function("document.querySelector('.lx-status progress').value > 0")
    # Twice over, since a download that was still arriving sets the watch going again.
    for _ in range(2):
        page.wait_for_timeout(200)
        page.clock.fast_forward(60_000)
    expect(page.locator(".lx-status")).to_contain_text("stopped responding")
    page.context.unroute("**/*.wasm")
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", "loses")


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("**/*.wasm", lambda route: route.abort()),
        ("**/*.wasm", lambda route: route.fulfill(body="<html>Sign in", content_type="text/html")),
        ("**/stdlib.*.zip", lambda route: route.fulfill(status=404)),
        ("**/pyodide.asm.mjs", lambda route: route.abort()),
    ],
    ids=["no connection", "captive portal", "missing file", "missing script"],
)
def test_a_failed_load_gives_a_message_and_a_retry(page, pattern, fault):
    page.context.route(pattern, fault)
    page.goto(LINK)
    expect(page.locator(".lx-status")).to_contain_text("could not be loaded")
    assert_accessible(page)
    page.context.unroute(pattern)
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", "wins")


def test_an_unsupported_browser_gets_an_explanation(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("judge/")
    expect(page.locator(".lx-status")).to_contain_text("실행할 수 없습니다")
    assert_accessible(page)


def test_without_scripts_the_judge_says_what_it_needs(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(LINK)
    expect(page.locator(".lx-widget .lx-notice:visible")).to_contain_text("needs JavaScript")
