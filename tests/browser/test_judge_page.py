import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from lexio_rules import Suit, Tile
from lexio_rules.text.language import template, written
from tests.browser.driving import DESKTOP, HOMES, HURRY, assert_accessible, settled


def open_judge(page, home="en/", **query):
    page.goto(f"{home}judge/{'?' + urlencode(query) if query else ''}")
    settled(page)
    return page.locator("#previous"), page.locator("#challenge"), page.locator("#verdict")


def expect_outcome(page, outcome):
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", outcome)


@pytest.mark.quick(1)
@pytest.mark.parametrize(
    "lang", [pytest.param(lang, marks=[pytest.mark.smoke] * (lang == "ko")) for lang in HOMES]
)
def test_typing_swapping_and_clearing(page, lang):
    previous, challenge, verdict = open_judge(page, HOMES[lang])
    assert_accessible(page)
    previous.press_sequentially("3d 3h")
    expect(page.locator("#previous-tiles .lx-tile")).to_have_count(2)
    challenge.press_sequentially("[해3] [구름3]")
    expect_outcome(page, "wins")
    expect(verdict).to_contain_text(template(lang, "verdict.headline.wins").partition("{")[0])
    expect(page.locator("#challenge-tiles .lx-lit")).to_have_accessible_name(
        re.compile(written(lang, Tile(3, Suit.SUN)))
    )
    expect(challenge).to_be_focused()
    assert_accessible(page)

    page.tap("[data-event=swap]")
    expect_outcome(page, "loses")
    expect(previous).to_have_value("[해3] [구름3]")
    page.tap("[data-event=clear]")
    expect(page.locator(".lx-judge-tiles .lx-tile")).to_have_count(0)
    assert verdict.get_attribute("data-outcome") is None


def test_the_palette_keeps_in_step_by_tap_and_by_keyboard(page):
    previous, challenge, _ = open_judge(page)
    page.tap("#palette summary")
    previous.fill("moon 9")
    expect(page.locator("[data-tile][aria-pressed=true]")).to_have_accessible_name("moon 9")
    for tile in ("9c", "9h", "9d"):
        page.tap(f"[data-tile='{tile}']")
    expect(previous).to_have_value("9c 9h")
    assert page.locator("[data-tile='9c']").bounding_box()["width"] >= 44

    page.check("[name=target][value=challenge]")
    page.keyboard.press("Tab")
    for key in ("Home", *["ArrowDown"] * 7, *["ArrowRight"] * 6, "Enter", "ArrowUp", "Space"):
        page.keyboard.press(key)
    expect(challenge).to_have_value("2s 2d")
    expect_outcome(page, "wins")
    expect(page.locator("#outcome-in-brief")).to_contain_text("You can play it")
    page.select_option("[name=players]", "3")
    expect(page.locator("[data-tile]:visible")).to_have_count(36)
    assert_accessible(page)


def test_a_double_tap_on_swap_or_a_tile_counts_once(page):
    previous, _, _ = open_judge(page, previous="3c", challenge="4c")
    page.tap("#palette summary")
    for control, after in (("[data-event=swap]", "4c"), ("[data-tile='4s']", "4c 4s")):
        page.locator(control).scroll_into_view_if_needed()
        page.tap(control)
        expect(previous).to_have_value(after)
        page.evaluate(HURRY, 200)
        page.tap(control)
        settled(page)
        expect(previous).to_have_value(after)


def test_disputes_without_suits(page, lang):
    previous, challenge, verdict = open_judge(page, HOMES[lang], previous="3~7", challenge="34567")
    expect_outcome(page, "depends")
    assert_accessible(page)
    verdict.locator(".lx-pick").last.tap()
    expect_outcome(page, "wins")

    challenge.fill("10 11 12 13 1")
    expect_outcome(page, "error")
    expect(challenge).to_have_value("10 11 12 13 1")
    assert_accessible(page)
    verdict.locator("[data-event=switch]").tap()
    expect_outcome(page, "wins")
    expect(page.locator("[name=players]")).to_have_value("4")

    previous.fill("star 4 6 8 12 13")
    challenge.fill("sun 3 5 7 9 13")
    expect_outcome(page, "loses")
    assert_accessible(page)
    page.tap("#elsewhere button")
    expect_outcome(page, "wins")


def test_a_question_typed_into_one_input_is_answered_there_and_divided_on_leaving(page):
    previous, challenge, _ = open_judge(page)
    previous.focus()
    line = "can I play 44455 on 22333"
    for length, character in enumerate(line, 1):
        page.keyboard.type(character)
        settled(page)
        assert (previous.input_value(), challenge.input_value()) == (line[:length], "")
    expect_outcome(page, "wins")
    challenge.focus()
    expect(previous).to_have_value("22333")
    expect(challenge).to_have_value("44455")


def test_the_refusal_stays_in_sight_of_the_palette_and_clear_starts_again(page):
    page.set_viewport_size({"width": 375, "height": 553})
    previous, challenge, _ = open_judge(page)
    page.tap("#palette summary")
    page.check("[name=target][value=challenge]")
    for tile in ("3c", "2s"):
        page.tap(f"[data-tile='{tile}']")
    page.locator(".lx-judge-palette").evaluate("palette => palette.scrollIntoView()")
    reason = page.locator("#outcome-in-brief .lx-outcome")
    expect(reason).to_contain_text("same number")
    expect(reason).to_be_in_viewport(ratio=1)
    page.tap("[data-event=clear]")
    page.tap("[data-tile='9c']")
    expect(previous).to_have_value("9c")
    expect(challenge).to_have_value("")


def test_the_palette_opens_on_what_was_typed_while_it_was_closed(page):
    previous, challenge, _ = open_judge(page)
    for text, outcome in (("4c", "wins"), ("3c", "loses")):
        previous.fill("3s")
        challenge.fill(text)
        expect_outcome(page, outcome)
        page.tap("#palette summary")
        expect(page.locator(f"#outcome-in-brief .lx-{outcome}")).to_be_visible()
        marked = page.locator("#palette :is([aria-pressed=true], .lx-judge-taken)")
        expect(marked).to_have_count(2)
        expect(page.locator(f"[data-tile='{text}']")).to_have_attribute("aria-pressed", "true")
        page.tap("#palette summary")


def test_half_typed_hands_and_composition_do_not_flash_errors(page):
    page.clock.install()
    _, challenge, verdict = open_judge(page, "", previous="3c 3h")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    ime = page.context.new_cdp_session(page)
    challenge.focus()
    for syllable in ("ㅎ", "해"):
        ime.send(
            "Input.imeSetComposition", {"text": syllable, "selectionStart": 1, "selectionEnd": 1}
        )
        settled(page)
        page.clock.run_for(5000)
        assert verdict.get_attribute("data-outcome") is None
    ime.send("Input.insertText", {"text": "해"})
    for character in "4 4x":
        page.keyboard.type(character)
        settled(page)
        assert verdict.get_attribute("data-outcome") != "error"
    page.clock.run_for(2000)
    expect_outcome(page, "error")
    expect(verdict.locator("mark")).to_have_text("x")


def test_a_focused_field_keeps_its_ring_off_its_neighbours_and_still_shows_an_error(page):
    previous, challenge, _ = open_judge(page, previous="3d 3h", challenge="5d 4c")
    expect(challenge).to_have_attribute("aria-invalid", "true")
    page.keyboard.press("Tab")
    ring = """field => {
      field.focus();
      const { outlineWidth, outlineOffset, outlineColor, borderColor } = getComputedStyle(field);
      const width = parseFloat(outlineWidth);
      const beyond = width + parseFloat(outlineOffset);
      return { width, beyond, red: outlineColor === borderColor };
    }"""
    inside = {"width": 3, "beyond": 0}
    assert previous.evaluate(ring) == inside | {"red": False}
    assert page.locator(".lx-players select").evaluate(ring) == inside | {"red": False}
    assert challenge.evaluate(ring) == inside | {"red": True}


def test_a_link_reproduces_the_state_and_leaves_preferences_alone(new_context):
    sender = new_context(DESKTOP, permissions=["clipboard-read", "clipboard-write"]).new_page()
    previous, challenge, _ = open_judge(sender, run_23456="weakest")
    sender.select_option("[name=players]", "4")
    previous.fill("3~7")
    challenge.fill("해2 3 4 5 6")
    expect_outcome(sender, "loses")
    expect(sender.locator("#rules-line")).to_contain_text("the weakest straight")
    assert_accessible(sender)
    sender.click("[data-event=copy_link]")
    expect(sender.locator("#lx-toast")).to_have_text("Copied.")
    link = sender.evaluate("navigator.clipboard.readText()")
    assert link == sender.url

    sender.select_option("[name=players]", "3")
    settled(sender)
    sender.goto(link)
    expect_outcome(sender, "loses")
    sender.click(".lx-language")
    expect(sender.locator("#verdict")).to_contain_text("낼 수 없어요")
    open_judge(sender)
    expect(sender.locator("#rules-line")).to_contain_text("Standard rules")
    expect(sender.locator("[name=players]")).to_have_value("3")


def test_card_symbols_are_remembered_across_the_site(page):
    emblem = "getComputedStyle(document.querySelector('.lx-tile.lx-sun'), '::after').maskImage"
    page.goto("en/notation/")
    before = page.evaluate(emblem)
    page.select_option("footer [name=symbols]", "cards")
    page.goto("rules/setup/")
    expect(page.locator("footer [name=symbols]")).to_have_value("cards")
    assert page.evaluate(emblem) != before


def test_bad_links_give_messages_and_markup_stays_text(page):
    markup = '"><img src=x onerror=document.title=1>'
    previous, challenge, verdict = open_judge(page, previous=markup, challenge="3c", players=markup)
    expect_outcome(page, "error")
    expect(verdict).to_contain_text("is not a player count")
    verdict.locator("button").tap()
    expect(verdict.locator("mark")).to_be_visible()
    expect(previous).to_have_value(markup)
    assert page.locator("article img[src]").count() == 0

    previous.fill("3c")
    challenge.fill("3" * 5000)
    expect(verdict).to_contain_text("1000 characters")
    assert len(challenge.input_value()) == 5000
