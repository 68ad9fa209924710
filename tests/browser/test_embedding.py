"""The judge in another site's frame, and the engine in another site's script."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from lexio_rules.text.language import say
from macros.hooks.paths import PYODIDE
from macros.hooks.wheel import wheel_address
from tests.browser.driving import DESKTOP, HOMES, assert_accessible, settled
from tests.project.test_docs import blocks
from tests.site import ROOT, serve

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("blocked", "SecurityError"); },
  });
}"""
SAVED = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"


@pytest.fixture
def blog(tmp_path):
    """Another origin, whose page is written by the test."""
    (tmp_path / "404.html").write_text("")
    with serve(tmp_path) as server:
        yield server


def publish(blog, html):
    (blog.folder / "index.html").write_text(html, "utf-8")
    return blog.url


def test_the_shared_line_shows_the_verdict_in_a_frame_without_storage(new_context, blog, lang):
    author = new_context(DESKTOP, permissions=["clipboard-read", "clipboard-write"]).new_page()
    author.goto(f"{HOMES[lang]}judge/?previous=3~7&challenge=23456&players=4&run_23456=weakest")
    settled(author)
    author.click(".lx-judge-more summary")
    author.click("[data-event=copy_embed]")
    expect(author.locator("#lx-toast")).to_have_text(say(lang, "page.copied"))
    line = author.evaluate("navigator.clipboard.readText()")

    reader = new_context(DESKTOP).new_page()
    reader.add_init_script(BLOCKED)
    sandboxed = line.replace(" ", ' sandbox="allow-scripts allow-same-origin allow-popups" ', 1)
    reader.goto(publish(blog, f"<meta charset=utf-8>{sandboxed}"))
    frame = reader.frame_locator("iframe")
    expect(frame.locator("#verdict")).to_have_attribute("data-outcome", "loses")
    expect(frame.locator("html")).to_have_attribute("lang", lang)
    for part in (".lx-outcome", ".lx-decisive"):
        expect(frame.locator(f"#verdict {part}")).to_be_in_viewport(ratio=0.99)
    expect(frame.locator(":is(header, nav, footer, .lx-unsaved, #lx-toast):visible")).to_have_count(
        0
    )
    frame.locator("[data-event=swap]").click()
    expect(frame.locator("#verdict")).to_have_attribute("data-outcome", "wins")
    with reader.expect_popup() as rule:
        frame.locator("#verdict .lx-link").click()
    assert "rules/straights/" in rule.value.url


def test_it_waits_to_be_used_and_leaves_the_readers_data_alone(new_context, server):
    page = new_context(service_workers="allow").new_page()
    page.goto("sitemap.xml")
    page.evaluate(
        """key => localStorage.setItem(key, '{"version":1,"rules":{"players":"3"}}')""",
        re.sub(r"http://[^/]+", "", server.url) + "lexio:preferences",
    )
    saved, asked = page.evaluate(SAVED), len(server.requests)
    page.goto("en/embed/?flush=top")
    page.wait_for_load_state("networkidle")
    assert_accessible(page)
    assert not [path for path in server.requests[asked:] if "runtime/" in path]
    expect(page.locator("[name=players]")).to_have_value("5")

    page.locator("#verdict button").first.tap()
    expect(page.locator("#verdict")).to_have_attribute("data-roles", "unstated")
    page.select_option("[name=players]", "4")
    expect(page).to_have_url(re.compile("players=4.*flush=top"))
    page.wait_for_load_state("networkidle")
    assert (
        page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    )
    page.goto("sitemap.xml")
    assert page.evaluate(SAVED) == saved


def test_the_documented_page_calls_the_wheel_through_stock_pyodide(page, site, blog):
    (html,) = {
        blocks(ROOT / "docs" / HOMES[lang] / "developers/embedding.md", "html")[-1]
        for lang in ("ko", "en")
    }
    (blog.folder / "pyodide").symlink_to(PYODIDE)
    shutil.copy(site / wheel_address(), blog.folder / "lexio.whl")
    page.goto(publish(blog, html))
    expect(page.locator("output")).to_have_text(re.search(r"; // (.*)", html)[1])
