"""Driving the scorekeeper."""

from playwright.sync_api import expect

from tests.browser.driving import settled


def open_scores(context, address="en/scores/"):
    page = context.new_page()
    page.goto(address)
    settled(page)
    return page


def tap(page, *names):
    """Tap controls one after another; on the keypad, without waiting for the answer."""
    page.bring_to_front()  # A tab in the background draws seldom, and each tap waits for a frame.
    for name in names:
        page.tap(f"#scores-{name}")
        if not name.startswith("key-"):
            settled(page)


def keys(*counts):
    return [f"key-{count}" for count in counts]


def expect_heading(page, text):
    expect(page.locator("#scores-stage")).to_have_text(text)


def expect_entered(page, *left):
    expect(page.locator(".lx-scores-left")).to_have_text(list(left))


def expect_standings(page, chips):
    """`chips` is by name, best first."""
    rows = page.locator(".lx-scores-standings tbody tr")
    expect(rows.locator("th")).to_have_text(list(chips))
    expect(rows.locator("td:last-child")).to_have_text([str(total) for total in chips.values()])
