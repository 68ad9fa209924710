"""Choosing a table's rules, handing them on, and the pages that follow them, with no engine."""

import json
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from lexio_rules import Rules
from lexio_rules.web.frame.preferences import preferred_rules
from tests.browser.driving import HURRY, assert_accessible
from tests.macros.markup import EVERY_TABLE
from tests.site import SUB_PATH

pytestmark = pytest.mark.usefixtures("no_warm_start")

KEY = f"{SUB_PATH}lexio:preferences"
LINE = ".lx-whose [role=status]"
OURS = Rules(4, deal="larger", run_23456="none", doubling="payment")
READ_EACH = """async ([key, cases]) => {
  const { scripts, root } = JSON.parse(document.getElementById("lx-config").textContent);
  const { shownRules } = await import(new URL(root + scripts + "table-rules.js", location));
  return cases.map(([query, stored]) => {
    history.replaceState(null, "", `?${query}`);
    localStorage.setItem(key, stored);
    return shownRules();
  });
}"""


@pytest.fixture
def phone(new_context):
    def make(**options):
        context = new_context(**options)
        context.route("**/runtime/**", lambda route: route.abort())
        return context

    return make


def stored_rules(page):
    return preferred_rules({"preferences": page.evaluate(f"localStorage['{KEY}'] ?? ''")})


def expect_line(page, text):
    expect(page.locator(LINE)).to_contain_text(text, use_inner_text=True)


@pytest.mark.quick
def test_choices_are_kept_reach_another_tab_and_go_into_the_link(phone):
    context = phone(permissions=["clipboard-read", "clipboard-write"])
    other, page = context.new_page(), context.new_page()
    other.goto("en/rules/setup/")
    page.goto("en/rules/variants/")
    page.wait_for_selector(".lx-sharing img[src]")
    for choice in ("4 players", "larger hands", "not a straight", "what its holder pays"):
        page.get_by_role("radio", name=choice).tap()
    assert stored_rules(page) == OURS and urlsplit(page.url).query == ""
    expect(other.locator("article")).to_contain_text("takes 15 tiles", use_inner_text=True)
    expect_line(other, "Your table: 4 players")

    page.reload()
    expect(page.get_by_role("radio", name="not a straight")).to_be_checked()
    assert_accessible(page)
    page.get_by_role("button", name="Send the link").tap()
    expect(page.locator("#lx-toast")).not_to_be_empty()
    link = urlsplit(page.evaluate("navigator.clipboard.readText()"))
    assert Rules.from_params(dict(parse_qsl(link.query))) == OURS


def test_a_links_rules_go_along_but_are_stored_only_when_adopted(phone):
    page = phone().new_page()
    page.goto(f"en/rules/variants/?{urlencode(OURS.to_params())}")
    expect_line(page, "From a link: 4 players")
    page.get_by_role("radio", name="strongest number").tap()
    expect(page.get_by_role("button", name="Use these rules")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.get_by_role("link", name="Reference card").tap()
    expect_line(page, "Flushes by top tile")
    assert stored_rules(page) == Rules()

    adopt = page.get_by_role("button", name="Use these rules")
    spot = adopt.bounding_box()
    adopt.tap()
    page.evaluate(HURRY, 150)
    page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    expect_line(page, "Your table: 4 players")
    assert stored_rules(page) == OURS.with_options(flush="top")
    page.get_by_role("button", name="Undo").tap()
    assert stored_rules(page) == Rules()
    page.get_by_role("button", name="Show mine").tap()
    expect(page.locator(LINE)).to_have_text("5 players · Standard rules", use_inner_text=True)

    page.goto("en/rules/rankings/?players=3&flush=<b>")
    expect_line(page, "From a link: 3 players")
    expect(page.locator("#lx-toast")).to_contain_text("could not be read")


def test_the_page_reads_links_and_preferences_as_the_engine_does(phone):
    page = phone().new_page()
    page.goto("en/rules/rankings/")
    given = [rules.to_params() for rules in EVERY_TABLE] + [
        {"rules": "nijjang"},
        {"rules": "top-tile", "flush": "all", "players": 3},
        {"players": "2", "doubling": "payment", "later": "option"},
        {"players": "5", "deal": "larger"},
    ]
    stored = [json.dumps({"version": 1, "rules": rules}) for rules in given]
    stored += ["{", "[]", "null", '{"rules": "x"}', '{"rules": {"players": "3", "flush": "new"}}']
    own = json.dumps({"rules": OURS.to_params()})
    cases = [(urlencode(params), own) for params in given] + [("", text) for text in stored]
    expected = [*map(Rules.from_params, given)]
    expected += [preferred_rules({"preferences": text}) for text in stored]
    for read, rules in zip(page.evaluate(READ_EACH, [KEY, cases]), expected, strict=True):
        assert read == {name: str(getattr(rules, name)) for name in read} and len(read) == 6
