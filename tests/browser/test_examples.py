import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, settled

pytestmark = pytest.mark.usefixtures("no_warm_start")

PAGE = "en/rules/examples/"


def tile(example, code):
    return example.locator(f"[data-side] [data-tile='{code}']")


def key(example, code):
    return example.locator(f"[data-action=pick][data-tile='{code}']").first


@pytest.mark.quick
def test_taps_made_while_the_engine_loads_are_kept_and_nothing_moves(page, server):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    with server.holding("pyodide.asm.wasm"):
        page.goto(PAGE)
        page.get_by_role("switch").check()
        example = page.locator("[data-example=star-and-moon]")
        example.evaluate("(example) => example.scrollIntoView({ block: 'center' })")
        written, place = example.inner_text(), tile(example, "9h").bounding_box()
        assert not workers

        tile(example, "9h").tap()
        expect(example).to_contain_text("so that the previous hand wins")
        keys = example.locator("[data-keys=number]").bounding_box()
        key(example, "9s").tap()
        expect(tile(example, "9s")).to_be_visible()
        expect(example.locator(".lx-stronger")).to_be_hidden()
    settled(page)
    expect(example).to_have_attribute("data-outcome", "loses")
    expect(tile(example, "9s").locator(".lx-lit")).to_be_visible()
    expect(example).to_contain_text("You did it")
    assert tile(example, "9s").bounding_box() == place
    assert example.locator("[data-keys=number]").bounding_box() == keys
    assert_accessible(page)

    example.locator("[data-action=swap]").tap()
    expect(example).to_have_attribute("data-outcome", "wins")
    link = example.get_by_role("link", name="Open in the judge")
    expect(link).to_have_attribute("href", re.compile(r"previous=9d&challenge=9s"))
    with page.expect_download() as saved:
        example.get_by_role("button", name="Save image").tap()
    assert saved.value.suggested_filename == "lexio-9d-vs-9s.png"
    example.locator("[data-action=reset]").tap()
    assert example.inner_text() == written

    other = page.locator("[data-example=missing-tile]")
    other.get_by_role("button", name="Flip it with one tile").press("Enter")
    key(other, "1c").press("Enter")
    expect(other).to_have_attribute("data-outcome", "wins")
    assert len(workers) == 1
    steps = other.locator(".lx-steps").text_content()
    other.get_by_role("link", name="Open in the judge").tap()
    expect(page.locator("#verdict .lx-steps")).to_have_text(steps)
    assert "players=4" in page.url


def test_the_page_asks_first_with_no_engine(page, new_context):
    page.goto(PAGE)
    examples = page.locator("[data-example]")
    answers = page.locator("[data-example] .lx-pages-findings:visible")
    giveaways = ":is(.lx-stronger, .lx-kind, .lx-outcome, .lx-lit):visible"
    expect(examples.locator(giveaways)).to_have_count(0)
    assert_accessible(page)

    for name, call, mark in (
        ("star-and-moon", "Yes", "You called it!"),
        ("four-alone", "Yes", "Not this time"),
    ):
        example = page.locator(f"[data-example={name}]")
        example.get_by_label(call).tap()
        expect(example.get_by_text(mark)).to_be_visible()
    expect(answers).to_have_count(2)
    page.get_by_role("switch").check()
    expect(answers).to_have_count(examples.count())
    page.get_by_role("switch").uncheck()
    expect(answers).to_have_count(2)
    expect(page.locator("[data-widget]")).to_have_attribute("data-engine", "idle")
    page.emulate_media(media="print")
    expect(answers).to_have_count(examples.count())

    reader = new_context(java_script_enabled=False).new_page()
    reader.goto(PAGE)
    expect(reader.locator(".lx-pages-findings:visible")).to_have_count(examples.count())
    expect(reader.get_by_role("link", name="Open in the judge").first).to_be_visible()


def test_a_settlement_follows_its_counts_at_the_linked_table(page):
    page.goto(f"{PAGE}?doubling=payment")
    example = page.locator("[data-live=settle]").first
    example.get_by_role("radio", name="−11").tap()
    expect(example.locator(".lx-example-right:visible")).to_be_visible()
    example.locator("[data-action=edit]").tap()
    example.get_by_role("group", name="C: 2s").get_by_label("One fewer").tap()
    example.get_by_role("group", name="B: Tiles left").get_by_label("One more").tap()
    gains = example.locator(".lx-gain:visible")
    expect(gains).to_have_text(["+11", "−7", "−4"])
    assert_accessible(page)
    example.locator("[data-action=reset]").tap()
    expect(gains).to_have_text(["+16", "−5", "−11"])
    expect(example.locator(".lx-example-right:visible")).to_be_visible()
