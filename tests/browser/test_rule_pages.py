import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, HOMES, assert_accessible

pytestmark = pytest.mark.usefixtures("no_warm_start")

PAGES = [
    "", "faq/", "card/", "glossary/", "about/", "rules/setup/", "rules/round/",
    "rules/combinations/", "rules/five-tiles/", "rules/straights/", "rules/settling/",
    "rules/examples/", "rules/variants/", "rules/rankings/", "big-two/", "strategy/",
    "rulebook/",
]  # fmt: skip
CUT_OFF_OR_WRAPPED = """() => [
  ...[...document.querySelectorAll("article *")].filter(
    (element) => element.getBoundingClientRect().right > innerWidth),
  ...[...document.querySelectorAll("figure .lx-hand, table .lx-hand")].filter(
    (hand) => hand.children.length <= 5
      && hand.firstChild.offsetTop + 5 < hand.lastChild.offsetTop),
].map((element) => element.outerHTML)"""


@pytest.fixture
def reader(new_context):
    """A phone with JavaScript switched off."""
    return new_context(java_script_enabled=False).new_page()


def test_every_page_fits_a_phone_without_javascript(reader, lang):
    for address in PAGES:
        reader.goto(f"./{HOMES[lang]}{address}")
        text = reader.inner_text("article")
        assert len(text) > 300 and "{{" not in text, address
        assert reader.evaluate(CUT_OFF_OR_WRAPPED) == [], address


def test_the_round_steps_by_tap_and_keyboard_without_javascript(reader):
    reader.goto("en/rules/round/")
    step = reader.locator(".lx-pages-step:visible")
    expect(step).to_contain_text("1 / 15")
    forward = step.get_by_text("Next")
    forward.tap()
    place = forward.bounding_box()
    assert place["height"] >= 44
    for _ in range(4):
        reader.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    expect(step).to_contain_text("B passed earlier, and now comes back in")
    assert forward.bounding_box() == place
    step.get_by_text("Previous").tap()
    expect(step).to_contain_text("5 / 15")

    reader.get_by_role("radio", checked=True).focus()
    for _ in range(3):
        reader.keyboard.press("ArrowRight")
    expect(step).to_contain_text("the table is cleared and B leads")
    expect(step.get_by_text("Arrow keys")).to_be_visible()
    for _ in range(7):
        reader.keyboard.press("ArrowRight")
    expect(step.get_by_role("table")).to_contain_text("+15")
    step.get_by_text("Start again").tap()
    expect(step).to_contain_text("1 / 15")

    reader.emulate_media(media="print")
    expect(step).to_have_count(15)


def test_the_card_prints_on_one_sheet_and_the_rulebook_on_three_in_black(page, lang):
    every_house_rule = "players=2&deal=larger&flush=top&run_23456=none&first_lead=winner"
    for address, sheets in (("card", 1), ("rulebook", 3)):
        page.goto(f"{HOMES[lang]}{address}/?{every_house_rule}")
        page.wait_for_selector("[data-action=adopt]")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) <= sheets, paper
    page.emulate_media(media="print")
    tile = page.locator(".lx-pages-kinds .lx-tile:visible").first
    expect(tile).to_have_css("color", "rgb(0, 0, 0)")
    expect(tile).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_dark_page_prints_in_dark_ink(new_context):
    page = new_context(color_scheme="dark").new_page()
    page.goto("card/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.emulate_media(media="print")
    expect(page.locator(".lx-card-sheet td").first).to_have_css("color", "rgb(29, 34, 43)")


def test_the_round_is_accessible_when_settled(page):
    page.goto("rules/round/")
    page.get_by_role("radio").last.press("Space")
    expect(page.get_by_role("table")).to_be_visible()
    assert_accessible(page)


def test_home_starts_the_course(reader, lang):
    reader.goto(f"./{HOMES[lang]}")
    start = reader.locator(".lx-home-hero .lx-primary")
    expect(start).to_be_in_viewport(ratio=1)
    expect(reader.locator(".lx-home-summary li").first).to_be_in_viewport(ratio=1)
    start.tap()
    expect(reader).to_have_url(re.compile(f"lexio/{HOMES[lang]}learn/\\?exercise=first-1$"))


def test_a_laptop_opens_on_the_rules_beside_a_verdict(new_context):
    page = new_context(DESKTOP, java_script_enabled=False).new_page()
    page.goto("en/")
    for part in (".lx-home-summary li >> nth=3", "#verdict .lx-outcome"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_home_fits_the_narrowest_phone(reader, lang):
    reader.set_viewport_size({"width": 320, "height": 553})
    reader.goto(f"./{HOMES[lang]}")
    assert reader.evaluate("document.documentElement.scrollWidth") == 320


def test_the_rankings_are_one_tap_from_home_and_on_the_first_screen(reader, lang):
    reader.goto(f"./{HOMES[lang]}")
    reader.locator(".lx-home-tools a[href*=rankings]").tap()
    for part in (".lx-rankings > .lx-card", "#five + table"):
        expect(reader.locator(part)).to_be_in_viewport(ratio=1)
