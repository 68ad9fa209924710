"""What must hold on every page, and the theme's own parts."""

from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, HOMES, assert_accessible
from tests.site import ROOT

ENGLISH = ROOT / "docs/en"
PAGES = [
    f"{path.relative_to(ENGLISH).with_suffix('').as_posix()}/".removesuffix("index/")
    for path in sorted(ENGLISH.rglob("*.md"))
]


def test_every_page_is_accessible_and_fits_a_phone(page, lang):
    # The widgets' own tests check them with the engine running.
    page.context.route("**/runtime/**", lambda route: route.abort())
    for address in PAGES:
        assert page.goto(f"./{HOMES[lang]}{address}").ok
        assert_accessible(page)


def test_wide_pages_are_accessible(new_context, lang):
    page = new_context(DESKTOP).new_page()
    for address in ("faq/", "developers/"):
        page.goto(HOMES[lang] + address)
        assert_accessible(page)


def test_the_404_page_speaks_both_languages(page):
    assert page.goto("en/no/such/page/").status == 404
    expect(page.get_by_text("없는 페이지예요")).to_be_visible()
    expect(page.get_by_text("There is no such page")).to_be_visible()
    assert_accessible(page)
    page.locator("[lang=ko]").get_by_role("link", name="판정기").tap()
    expect(page.locator("h1")).to_have_text("족보 판정기")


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
