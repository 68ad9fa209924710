"""What must hold on every page, and the theme's own parts."""

import pytest
from playwright.sync_api import expect

from lexio_rules.web.views.context import Context
from tests.browser.driving import DESKTOP, HOMES, assert_accessible, keep_as_built, load_axe
from tests.browser.journeys import JOURNEYS
from tests.project.core_pages import IN_EVERY_LANGUAGE
from tests.site import ROOT, SUB_PATH

pytestmark = pytest.mark.usefixtures("no_warm_start")

ENGLISH = ROOT / "docs/en"
PAGES = sorted(path.relative_to(ENGLISH) for path in ENGLISH.rglob("*.md"))
KEEP_ONLY = """(links, paths) => links.forEach((link) =>
  paths.includes(link.pathname) || link.parentElement.remove())"""
# For each field in sight and each scheme: its focus ring's contrast with the field it lies on.
RING_CONTRASTS = """fields => ["default", "slate"].flatMap((scheme) => fields.map((field) => {
  document.body.dataset.mdColorScheme = scheme;
  field.focus();
  const { Color, getContrast } = axe.commons.color;
  const { outlineStyle, outlineColor, backgroundColor } = getComputedStyle(field);
  const colours = [backgroundColor, outlineColor].map((text) => new Color().parseString(text));
  return [`${scheme}: ${field.name}`, outlineStyle === "none" ? 1 : getContrast(...colours)];
}))"""


def addresses(lang):
    """Of the pages written in this language, and not only lent to it from English."""
    own = (page for page in PAGES if (ROOT / "docs" / HOMES[lang] / page).exists())
    return [f"{page.with_suffix('').as_posix()}/".removesuffix("index/") for page in own]


def test_every_page_is_accessible_and_fits_a_phone(page, lang):
    # The widgets' own tests check them with the engine running.
    page.context.route("**/runtime/**", lambda route: route.abort())
    for address in addresses(lang):
        assert page.goto(f"./{HOMES[lang]}{address}").ok
        assert_accessible(page)


def test_every_fields_focus_ring_shows_on_any_ground(page):
    page.context.route("**/runtime/**", lambda route: route.abort())
    keep_as_built(page)
    contrasts = {}
    for journey in JOURNEYS:
        page.goto(journey.address)
        load_axe(page)
        page.keyboard.press("Tab")
        fields = page.locator(".lx-field :is(input, select, textarea):visible")
        for name, contrast in fields.evaluate_all(RING_CONTRASTS):
            contrasts[journey.widget, name] = contrast
    assert {("analysis", "default: hand"), ("judge", "slate: previous")} <= contrasts.keys()
    assert {field: contrast for field, contrast in contrasts.items() if contrast < 3} == {}


def test_wide_pages_are_accessible(new_context, lang):
    page = new_context(DESKTOP).new_page()
    for address in ("faq/", "developers/"):
        page.goto(HOMES[lang] + address)
        assert_accessible(page)


def test_the_404_page_is_all_in_the_language_of_its_address(page, lang):
    address = f"{HOMES[lang]}no/such/page/"
    assert page.goto(address).status == 404
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page.locator("article")).to_contain_text(Context(lang).text("site.lost"))
    expect(page.locator("footer")).to_contain_text(Context(lang).text("page.unofficial"))
    expect(page.get_by_role("button", name=Context(lang).text("page.menu"))).to_be_visible()
    assert page.url.endswith(address)
    assert_accessible(page)
    page.locator("article").get_by_role("link", name=Context(lang).text("site.judge")).tap()
    page.wait_for_url(f"**{SUB_PATH}{HOMES[lang]}judge/")


def test_without_javascript_the_404_page_offers_every_home(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("no/such/page/")
    homes = [link.get_attribute("href") for link in page.get_by_role("link").all()]
    assert homes == [SUB_PATH + home for home in HOMES.values()]


def test_the_whole_menu_fits_a_small_phone(page, lang):
    page.set_viewport_size({"width": 375, "height": 553})
    page.goto(f"{HOMES[lang]}faq/")
    page.get_by_role("button", name=Context(lang).text("page.menu")).tap()
    core = [f"{name}/".removesuffix("index/") for name in (*IN_EVERY_LANGUAGE, "developers")]
    page.locator("#lx-nav a").evaluate_all(KEEP_ONLY, [SUB_PATH + HOMES[lang] + at for at in core])
    assert page.locator("#lx-nav a").count() > 20
    for link in page.locator("#lx-nav a").all():
        expect(link).to_be_in_viewport(ratio=1)
        assert link.bounding_box()["height"] >= 44


def test_a_wide_screen_has_six_tabs_and_a_tool_lists_the_rest_of_its_section(new_context):
    page = new_context(DESKTOP).new_page()
    page.goto("en/faq/")
    tabs = ["Rules", "Learn", "Judge", "Scorekeeper", "Get better", "Developers"]
    expect(page.locator(".lx-tabs a")).to_contain_text(tabs)
    page.locator(".lx-tabs").get_by_role("link", name="Get better").click()
    beside = page.get_by_role("navigation", name="Get better").get_by_role("link")
    expect(beside).to_contain_text(["Practice", "Puzzles", "Analysis", "Strategy"])


def test_the_header_is_whole_on_a_narrow_phone_with_large_text(page, lang):
    page.set_viewport_size({"width": 320, "height": 553})
    page.goto(f"{HOMES[lang]}faq/")
    page.add_style_tag(content="html { font-size: 250% }")
    cut = """parts => parts.filter((part) => part.scrollWidth > part.clientWidth + 1
      || part.getBoundingClientRect().right > 320).map((part) => part.outerHTML)"""
    assert (
        page.locator("header :is(a, button, label, .md-ellipsis):visible").evaluate_all(cut) == []
    )


def test_the_menu_works_by_keyboard_and_letters_do_not_leave_the_page(page):
    page.goto("en/about/")
    menu = page.get_by_role("button", name="Menu")
    menu.press("n")
    menu.press("Enter")
    expect(page.locator("#lx-nav a").first).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(page.locator("#lx-nav")).to_be_hidden()
    assert page.url.endswith("en/about/")
