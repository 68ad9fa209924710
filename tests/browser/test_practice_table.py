from collections import Counter
from itertools import count
from urllib.parse import urlencode

from playwright.sync_api import expect

from lexio_rules import Round, Rules, to_record
from tests.browser.driving import DESKTOP, assert_accessible, settled
from tests.browser.journeys import SHORT_PHONE

HANDS = [
    "3c 3h 4c 5d 6s 7h 8c 8d 10h 11s 12c 1d 2s",
    "3d 4h 4d 5c 6c 7c 9c 9h 10c 11c 13c 1c 2c",
    "3s 4s 5h 6h 7d 8h 9d 10d 11h 12h 13h 1h 2h",
    "5s 6d 7s 8s 9s 10s 11d 12d 12s 13d 13s 1s 2d",
]
DEAL = Round.from_hands(Rules(players=4), HANDS)
LARGER = Rules(players=4, deal="larger")
ENDGAME = Round.from_hands(Rules(players=3), ["3h 2s 2d", "4c 4h 9c", "5c 6h 7d"], 1)
ENDGAME = ENDGAME.play("4c 4h").pass_turn()

FIXED_PARTS = "#practice-felt, .lx-own-rack label, #practice-main .lx-button, #practice-side"
BOXES = """selector => [...document.querySelectorAll(selector)]
  .map((part) => part.getBoundingClientRect().toJSON())"""
OVERFLOWING = """parts => parts
  .filter((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight)
  .map((e) => e.textContent)"""
# Holds back the engine's requests, as a bot that thinks for long would.
HOLD_ENGINE = """() => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (data) {
    window.release = () => { MessagePort.prototype.postMessage = post; post.call(this, data); };
  };
}"""


def link(position):
    return "practice/?" + urlencode({"game": to_record(position), "seat": 0, "bots": "greedy"})


def tap(page, name):
    page.tap(f"#practice-{name}")
    settled(page)


def moves(page):
    return page.locator(".lx-practice-log li")


def test_a_turn_with_fifteen_tiles_fits_a_short_phone_and_a_play_moves(new_context):
    page = new_context(SHORT_PHONE).new_page()
    deal = next(d for seed in count() if (d := Round.deal(LARGER, seed)).turn == 0)
    page.goto(link(deal))
    settled(page)
    *boxes, _ = page.evaluate(BOXES, FIXED_PARTS)
    assert len(boxes) == 1 + 15 + 7
    assert all(box["bottom"] <= 553 and min(box["width"], box["height"]) >= 44 for box in boxes)
    assert_accessible(page)
    page.evaluate("addEventListener('animationstart', (e) => e.target.classList.add('moved'))")
    for name in ("3c", "play"):
        tap(page, name)
    expect(page.locator(".lx-laid")).to_have_css("animation-name", "none")
    page.emulate_media(reduced_motion="no-preference")
    expect(page.locator(".lx-laid.moved")).to_have_count(1)


def test_no_label_is_cut_on_a_narrow_phone_with_large_text(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("en/" + link(DEAL))
    page.add_style_tag(content="html { font-size: 200% !important }")
    settled(page)
    for name in ("3c", "4c", "5d", "6s", "7h"):
        tap(page, name)
    assert page.locator("#practice-turn, .lx-view .lx-button").evaluate_all(OVERFLOWING) == []


def test_the_table_fits_a_phone_and_stays_still(page):
    page.goto("en/" + link(DEAL))
    settled(page)
    page.check("#practice-tracker")
    page.select_option("#practice-pace", "manual")
    settled(page)
    page.evaluate("scrollTo(0, 0)")
    *above, _ = page.evaluate(BOXES, FIXED_PARTS)
    assert len(above) == 1 + 13 + 7
    assert all(box["bottom"] <= 740 and min(box["width"], box["height"]) >= 44 for box in above)

    for name in ("3c", "4c", "play"):
        tap(page, name)
    expect(page.locator("#practice-note")).to_contain_text("must have the same number")
    expect(page.locator(".lx-own-rack :checked")).to_have_count(2)
    assert_accessible(page)
    for name in ("4c", "play"):
        tap(page, name)
    page.evaluate("scrollTo(0, 0)")
    still = page.evaluate(BOXES, FIXED_PARTS)
    assert still[-8:-1] == above[-7:]
    assert list(Counter(box["top"] for box in still[1:-8]).values()) == [6, 6]

    # A tap and a sort show at once while a bot thinks, and outlast its move.
    page.evaluate(HOLD_ENGINE)
    for name in ("play", "8d", "sort"):
        page.tap(f"#practice-{name}")
    expect(page.locator("#practice-8d")).to_be_checked()
    assert page.locator("#practice-8c").bounding_box()["x"] < above[3]["x"]
    expect(moves(page)).to_have_count(1)
    page.evaluate("release()")
    expect(moves(page)).to_have_count(2)
    expect(page.locator("#practice-8d")).to_be_checked()
    for name in ("sort", "play", "play"):
        tap(page, name)
    expect(page.locator("#practice-turn")).to_contain_text("Your turn")
    assert page.evaluate(BOXES, FIXED_PARTS) == still

    tap(page, "hint")
    expect(page.locator("#practice-note")).to_contain_text("Hint:")
    assert_accessible(page)
    page.reload()
    settled(page)
    expect(moves(page)).to_have_count(4)
    tap(page, "undo")
    expect(page.locator(".lx-own-rack input")).to_have_count(13)


def test_a_round_and_its_review_by_keyboard(new_context):
    page = new_context(DESKTOP).new_page()
    page.goto("en/" + link(ENDGAME))
    settled(page)
    page.select_option("#practice-pace", "fast")
    settled(page)
    announcer = page.locator("#lx-announcer")
    page.focus("#practice-2s")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#practice-result")).to_be_focused()
    expect(announcer).to_contain_text("found 1 decision")
    assert_accessible(page)
    page.locator(".lx-practice-finding").press("Enter")
    expect(page.locator("#practice-verdict")).to_contain_text("you lead again")
    assert_accessible(page)
    for key, move in (("ArrowLeft", 1), ("ArrowRight", 2)):
        page.locator("#practice-scrub").press(key)
        expect(page.locator("#practice-moment")).to_contain_text(f"move {move} of")

    page.get_by_role("link", name="Play again from here").press("Enter")
    expect(page.locator("#practice-round")).to_be_focused()
    for key in ("Tab", "Tab", "Space", "Tab", "Space", "Enter"):
        page.keyboard.press(key)
    expect(announcer).to_contain_text("Owl: pass. All the others passed")
    expect(page.locator("#practice-play")).to_be_focused()
    for key in ("Shift+Tab", "Shift+Tab", "Space", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#practice-result")).to_contain_text("You win the round")


def test_a_match_survives_a_bad_link_and_a_second_tab(new_context):
    device = new_context()
    page = device.new_page()
    page.goto("practice/")
    page.select_option("[name=players]", "5")
    page.select_option("[name=length]", "1")
    settled(page)
    assert_accessible(page)
    tap(page, "deal")
    page.select_option("#practice-pace", "fast")
    expect(page.locator(".lx-seats li")).to_have_count(4)

    other = device.new_page()
    other.goto("practice/?game=v1~cut")
    expect(other.get_by_role("alert")).to_contain_text("이 링크는 열 수 없어요")
    assert_accessible(other)
    tap(other, "leave")
    assert other.url.endswith("/practice/")

    for tab in (page, other):
        expect(tab.locator(".lx-turn-own")).to_be_visible()
    before = moves(page).count()
    tap(page, "hint")
    page.wait_for_selector("#practice-advice strong")
    tap(page, "play" if page.locator(".lx-own-rack :checked").count() else "pass")
    for tab in (page, other):
        expect(moves(tab)).to_have_count(before + 5)
    assert moves(other).all_inner_texts() == moves(page).all_inner_texts()
    assert_accessible(page)
