"""Safari refuses changes to the history for a while after a burst of them, as in fast typing."""

import re

from playwright.sync_api import expect

from tests.browser.driving import settled

REFUSING = """for (const how of ["pushState", "replaceState"]) {
  history[how] = (...given) => {
    if (window.refusing) throw new DOMException("Too many changes", "SecurityError");
    History.prototype[how].apply(history, given);
  };
}"""


def test_a_refused_address_comes_later_but_never_to_an_earlier_entry(page):
    page.add_init_script(REFUSING)
    page.clock.install()
    page.goto("en/judge/?previous=3d")
    settled(page)

    def type_while_refused(text, outcome):
        page.evaluate("window.refusing = true")
        page.fill("#challenge", text)
        expect(page.locator("#verdict")).to_have_attribute("data-outcome", outcome)
        assert text not in page.url

    type_while_refused("4d", "wins")
    page.evaluate("window.refusing = false")
    expect(page).to_have_url(re.compile("previous=3d&challenge=4d&"))

    page.evaluate("history.pushState(null, '', location.search + '&later')")
    type_while_refused("3c", "loses")
    page.go_back()
    page.evaluate("window.refusing = false")
    page.clock.run_for(3000)
    settled(page)
    assert "challenge=4d&" in page.url
