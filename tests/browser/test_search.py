import json

import pytest
from playwright.sync_api import expect

from lexio_rules.text.language import say
from tests.browser.driving import DESKTOP, HOMES, IDLE, assert_accessible
from tests.browser.search_queries import FIRST_RESULTS

pytestmark = pytest.mark.usefixtures("no_warm_start")

RESULTS = "#lx-search a"


def search(page, text):
    """Enter the text as pasting or dictating does, with no key event."""
    page.click("#lx-search-button")
    page.keyboard.insert_text(text)
    expect(page.locator(RESULTS).first).to_be_visible()


def test_each_query_finds_its_page_first(page, server, lang):
    page.goto(f"{HOMES[lang]}about/")
    search(page, "Pyodide")
    wrong = {}
    for address, queries in FIRST_RESULTS[lang].items():
        for query in queries:
            page.fill("#lx-search input", query)
            links = page.eval_on_selector_all(RESULTS, "links => links.map((a) => a.href)")
            first = "".join(links[:1]).removeprefix(server.url + HOMES[lang])
            if not (first == address or (address.endswith("/") and first.startswith(address))):
                wrong[query] = first
    assert not wrong


@pytest.mark.parametrize(
    "query", ["짜장면 곱빼기", "zzzqqq", "<img src=x> ((( \\ qqq zzz jjj", "?"]
)
def test_a_query_that_finds_nothing_says_so(page, query):
    page.goto("about/")
    search(page, "패스")
    page.fill("#lx-search input", query)
    expect(page.locator("#lx-search [role=status]")).to_have_text(say("ko", "page.search.none"))
    expect(page.locator(RESULTS)).to_have_count(0)


def test_nothing_is_fetched_until_someone_searches(page):
    asked = []
    page.on("request", lambda request: "search" in request.url and asked.append(request.url))
    page.goto("faq/")
    page.wait_for_selector("#lx-offline[data-state]", state="attached")
    page.evaluate(IDLE)
    assert not asked
    search(page, "패스")
    assert asked


def test_a_result_on_this_page_scrolls_there_each_time(page):
    page.goto("rules/round/?kept=1")
    for _ in range(2):
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator("#pass")).not_to_be_in_viewport()
        search(page, "패스")
        page.locator(RESULTS).first.tap()
        expect(page.locator("#lx-search")).to_be_hidden()
        assert 48 <= page.locator("#pass").bounding_box()["y"] < 150
    assert page.url.endswith("?kept=1#pass")


def test_a_double_tap_leaves_search_open_and_a_later_tap_closes_it(page):
    page.goto("about/")
    page.dblclick("#lx-search-button")
    expect(page.locator("#lx-search input")).to_be_focused()
    page.wait_for_timeout(500)
    page.tap("#lx-search [name=close]")
    expect(page.locator("#lx-search")).to_be_hidden()


def test_search_works_by_keyboard(new_context):
    page = new_context(DESKTOP).new_page()
    page.goto("en/about/")
    button = page.get_by_role("button", name="Search")
    button.press("Enter")
    page.keyboard.type("deuces")
    expect(page.locator(RESULTS).first).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    button.press("Enter")
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url("**/en/rules/settling/#doubling")


@pytest.mark.parametrize("lost", ["**/search.json", "**/minisearch.js"])
def test_a_failure_says_so_and_a_retry_keeps_the_query(page, lost):
    page.route(lost, lambda route: route.abort())
    page.goto("about/?q=두배")
    expect(page.locator("#lx-search [role=status]")).to_have_text(say("ko", "page.search.failed"))
    page.unroute(lost)
    page.click("#lx-search [name=retry]")
    expect(page.locator(f"{RESULTS} mark").first).to_have_text("두 배")
    assert page.url.endswith("about/")
    assert_accessible(page)


def test_the_index_holds_no_widget_text_and_reads_tables_by_row(site, lang):
    sections = json.loads((site / HOMES[lang] / "search.json").read_bytes())["sections"]
    lines = {section["address"]: section["lines"] for section in sections}
    everything = "\n".join(line for section in lines.values() for line in section)
    for key in ("storage_blocked", "needs_script", "copy_by_hand"):
        assert say(lang, f"page.{key}") not in everything
    rows = [line for line in lines["rules/setup/#chips"] if "×" in line]
    assert rows and all(row.count(": ") >= 2 and row.count("×4, ") == 2 for row in rows)
