"""Switching language, and typing with an input method."""

import pytest
from playwright.sync_api import expect

from lexio_rules.text.language import LANGUAGES
from tests.browser.driving import settled

REFUSALS = ".lx-view :is([aria-invalid=true], [role=alert], [data-outcome=error])"
TOP = "document.getElementById('full-house').getBoundingClientRect().top"


def compose(page, text):
    caret = {"selectionStart": len(text), "selectionEnd": len(text)}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", {"text": text, **caret})


def test_the_switch_keeps_the_place_in_a_page(page):
    page.goto("rules/five-tiles/#straight")
    page.evaluate(f"scrollBy(0, {TOP} - 70)")
    for lang in reversed(LANGUAGES):
        page.locator(f".lx-language[lang={lang}]").dispatch_event("click")
        page.wait_for_selector(f"html[lang={lang}] #lx-offline[data-state]", state="attached")
        assert page.evaluate(TOP) == pytest.approx(70, abs=8)
        assert page.url.endswith("#straight")


@pytest.mark.parametrize(
    ("widget", "field"), [("judge", "#previous"), ("analysis", "#analysis-hand")]
)
def test_composing_shows_no_error_until_the_text_is_settled(page, widget, field):
    page.clock.install()
    page.goto(f"en/{widget}/")
    settled(page)
    page.locator(field).select_text()
    for text in ("ｋ", "く", "くｍ", "くもの", "くもの３", "苦悶の３"):
        compose(page, text)
        settled(page)
        page.clock.run_for(5000)
        assert not page.locator(REFUSALS).count()
    page.keyboard.insert_text("苦悶の３")
    expect(page.locator(field)).to_have_attribute("aria-invalid", "true")
    page.locator(field).select_text()
    compose(page, "くもの３")
    page.keyboard.insert_text("雲の３")
    expect(page.locator(REFUSALS)).to_have_count(0)
    expect(page.locator(field)).to_have_value("雲の３")
