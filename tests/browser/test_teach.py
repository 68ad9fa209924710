"""The slides and the card, which work without the engine."""

import base64
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from lexio_rules.rules.ruleset import PLAYER_COUNTS, Rules
from tests.browser.driving import HOMES, HURRY, assert_accessible, settled
from tests.site import ROOT

SLIDE = ".lx-teach-shown:visible"
LAST = 9
WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  const lock = { released: false, release: async () => { lock.released = true; } };
  return locks.push(lock), lock;
} } })"""
HELD = "locks.filter((lock) => !lock.released).length"
PIXELS = """async (source) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  window.pixels = pen.getImageData(0, 0, image.width, image.height);
}"""
COUNT_COLOURS = """(colours) => colours.map((colour) => {
  const [wanted] = new Uint32Array(Uint8Array.of(...colour, 255).buffer);
  return new Uint32Array(pixels.data.buffer).filter((pixel) => pixel === wanted).length;
})"""
# Turns through a deck, and returns the slides that need scrolling or spill off their cloth.
MISFITS = """(last) => Array.from({ length: last }, (_, at) => {
  const slide = document.querySelector(".lx-teach-slide.lx-teach-shown");
  const cloth = slide.querySelector(".lx-teach-picture").getBoundingClientRect();
  const spills = [...slide.querySelectorAll(".lx-teach-picture *")].some((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    if (part.closest("[hidden]")) return false;
    return left < cloth.left || right > cloth.right || top < cloth.top || bottom > cloth.bottom;
  });
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  if (at + 1 < last) slide.querySelector("[rel=next]").click();
  return spills || scrolls ? [{ slide: slide.dataset.slide, spills, scrolls }] : [];
}).flat()"""


@pytest.fixture
def without_engine(new_context):
    def make(**options):
        context = new_context(**options)
        context.route("**/runtime/**", lambda route: route.abort())
        return context.new_page()

    return make


def read_pixels(page, png):
    page.evaluate(PIXELS, base64.b64encode(png).decode())


def test_the_slide_outlasts_a_double_tap_a_reload_the_language_and_back(without_engine):
    page = without_engine()
    page.add_init_script(WAKE_LOCK)
    page.goto("teach/?players=7&slide=<b>")
    page.wait_for_selector(".lx-teach-choice .lx-primary")
    assert page.evaluate(HELD) == 0
    page.get_by_role("link", name="3인").tap()
    forward = page.locator(f"{SLIDE} [rel=next]")
    forward.tap()
    page.evaluate(HURRY, 150)
    forward.tap()
    expect(page.locator(SLIDE)).to_contain_text("2/9")
    assert page.evaluate(HELD) == 1
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(HELD) == 1

    page.keyboard.press("ArrowRight")
    page.reload()
    expect(page.locator(SLIDE)).to_contain_text("1은 9보다 세고")
    assert_accessible(page)
    page.get_by_role("link", name="English").tap()
    expect(page.locator(SLIDE)).to_contain_text("then 1, then 9 down to 3")
    page.go_back()
    page.go_back()
    expect(page.locator(SLIDE)).to_contain_text("2/9")
    page.get_by_role("link", name="3인").tap()
    expect(page.locator(".lx-teach-choice .lx-primary")).to_have_text("3인")
    assert page.evaluate(HELD) == 0


def test_every_slide_fits_a_small_phone_either_way_up_and_a_laptop(without_engine, lang):
    page = without_engine()
    wordiest = "&deal=larger&flush=top&run_23456=weakest&doubling=payment&first_lead=winner"
    for players in (*PLAYER_COUNTS, f"2{wordiest}", f"4{wordiest}"):
        for width, height in ((375, 553), (667, 331), (1280, 640)):
            page.set_viewport_size({"width": width, "height": height})
            page.goto(f"{HOMES[lang]}teach/?players={players}&slide=1")
            page.wait_for_selector(".lx-teach-shown")
            assert page.evaluate(MISFITS, LAST) == [], (players, width)


def test_the_last_slide_leads_to_the_card_and_the_scorekeeper(page, server):
    page.goto(f"en/teach/?players=3&rules=top-tile&slide={LAST}")
    page.wait_for_selector(f"{SLIDE} img[src]")
    read_pixels(page, page.locator(f"{SLIDE} img").screenshot())
    page.add_script_tag(path=ROOT / "node_modules/jsqr/dist/jsQR.js")
    scanned = page.evaluate("jsQR(pixels.data, pixels.width, pixels.height).data")
    assert scanned.startswith(f"{server.url}en/card/?")
    assert Rules.from_params(dict(parse_qsl(urlsplit(scanned).query))) == Rules(3, flush="top")
    assert_accessible(page)

    page.get_by_role("link", name="Open the scorekeeper").tap()
    settled(page)
    expect(page.locator("select[name=players], [name=players]:checked")).to_have_value("3")
    page.go_back()
    expect(page.locator(SLIDE)).to_contain_text("9/9")


def test_the_card_remembers_a_chosen_count_but_not_a_linked_one(without_engine):
    page = without_engine()
    runs, field = page.locator(".lx-pages-runs:visible"), page.get_by_label("Players")
    page.goto("en/card/?players=2")
    expect(field).to_have_value("2")
    page.goto("en/card/")
    expect(runs).to_contain_text("121314151")
    page.goto("en/card/?players=2")
    expect(field).to_have_value("2")
    field.select_option("4")
    page.goto("card/")
    expect(runs).to_contain_text("101112131")
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.get_by_role("button", name="인쇄").tap()
    assert page.evaluate("window.printed")


def test_the_cards_image_is_on_white_with_every_suit_and_no_save_is_claimed(without_engine):
    page = without_engine(color_scheme="dark")
    page.goto("card/?players=4")
    expect(page.locator(".lx-card-tools select")).to_have_value("4")
    with page.expect_download() as download:
        page.get_by_role("button", name="이미지 저장").tap()
    assert download.value.suggested_filename == "lexio-card-4.png"
    expect(page.locator("#lx-toast")).to_be_empty()
    read_pixels(page, download.value.path().read_bytes())
    paper, ink, emblem_only = [255, 255, 255], [29, 34, 43], [23, 105, 181]
    suits = [[106, 184, 255], [255, 210, 63], [88, 214, 138], [255, 122, 107]]
    white, *others = page.evaluate(COUNT_COLOURS, [paper, ink, emblem_only, *suits])
    assert white > page.evaluate("pixels.width * pixels.height") / 2 and min(others) > 200


def test_an_apps_browser_is_shown_the_image_to_save_by_hand(without_engine):
    page = without_engine(user_agent="Mozilla/5.0 (iPhone) KAKAOTALK 10.8.0")
    page.goto("en/card/?players=4")
    expect(page.locator(".lx-card-tools select")).to_have_value("4")
    page.get_by_role("button", name="Save image").tap()
    dialog = page.get_by_role("dialog", name="Press and hold")
    expect(dialog.get_by_role("img")).to_have_attribute("src", re.compile("^data:image/png"))
    assert_accessible(page)
    assert dialog.evaluate("box => box.scrollWidth <= box.clientWidth")
    dialog.get_by_role("button", name="Close").tap()
    expect(dialog).to_be_hidden()
