"""One remembered player count, in sight in each tool."""

from playwright.sync_api import expect

from tests.browser.driving import settled
from tests.browser.journeys import SHORT_PHONE

TOOLS = ("judge/", "scores/", "learn/?view=drills", "practice/", "analysis/")


def test_each_tool_shows_the_count_that_the_last_one_chose(new_context):
    page, remembered = new_context(SHORT_PHONE).new_page(), "5"
    for tool, chosen in zip((*TOOLS, TOOLS[0]), "432435", strict=True):
        page.goto(f"en/{tool}")
        settled(page)
        count = page.get_by_label("Players", exact=True)
        expect(count, tool).to_be_in_viewport(ratio=1)
        expect(count.locator(":checked"), tool).to_have_attribute("value", remembered)
        if tool == "scores/":
            count.get_by_label(f"{chosen} players").tap()
        else:
            count.select_option(chosen)
        settled(page)
        remembered = chosen


def test_the_count_brings_its_options(new_context):
    page = new_context(SHORT_PHONE).new_page()
    page.goto("en/analysis/")
    count, deal = page.locator("select[name=players]"), page.locator("[name=deal]")
    page.tap("details:has([name=deal]) > summary")
    expect(deal).to_be_hidden()
    count.select_option("4")
    deal.select_option("larger")
    count.select_option("3")
    expect(deal).to_be_hidden()
    count.select_option("4")
    settled(page)
    expect(deal).to_have_value("larger")
    page.goto("en/scores/")
    expect(deal).to_have_value("larger")
