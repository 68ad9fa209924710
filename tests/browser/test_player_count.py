"""One remembered player count, in sight in each tool."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, settled

SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}


def test_the_count_follows_the_reader_and_brings_its_options(new_context):
    page = new_context(SHORT_PHONE).new_page()
    page.goto("en/judge/")
    count, deal = page.locator("select[name=players]"), page.locator("[name=deal]")
    expect(count).to_be_in_viewport(ratio=1)
    page.tap("details:has([name=deal]) > summary")
    expect(deal).to_be_hidden()
    count.select_option("4")
    deal.select_option("larger")
    count.select_option("3")
    expect(deal).to_be_hidden()
    count.select_option("4")
    settled(page)
    expect(deal).to_have_value("larger")

    page.goto("en/learn/?view=drills")
    expect(count).to_have_value("4")
    expect(count).to_be_in_viewport(ratio=1)
    page.goto("en/scores/")
    expect(page.locator("#scores-players-4")).to_be_checked()
    expect(deal).to_have_value("larger")
