"""What the frame guarantees of taps, Back, reloads and answers, over every widget."""

import pytest
from playwright.sync_api import expect

from lexio_rules.web import WIDGETS
from tests.browser.driving import HURRY, settled
from tests.browser.journeys import DEAL, JOURNEYS, SHORT_PHONE, at_work, do, over, state
from tests.browser.scoring import expect_entered, expect_heading, open_scores, tap

pytestmark = pytest.mark.usefixtures("each_kind_of_worker")

# Puts a control under the finger as soon as the first tap has been answered.
TRAP = """([x, y]) => new MutationObserver((_, observer) => {
  if (document.querySelector("[data-busy]")) return;
  observer.disconnect();
  const trap = document.body.appendChild(document.createElement("button"));
  trap.id = "trap";
  trap.style = `position: fixed; z-index: 9; left: ${x - 22}px; top: ${y - 22}px; padding: 22px`;
  trap.onclick = () => trap.remove();
}).observe(document.querySelector("[data-widget]"), { attributeFilter: ["data-busy"] })"""
HOLD_REQUESTS = """() => {
  const released = new Promise((resolve) => { window.release = resolve; });
  window.asked = [];
  for (const { prototype } of [MessagePort, Worker]) {
    const post = prototype.postMessage;
    prototype.postMessage = function (request) {
      if (!request?.text) return post.call(this, request);
      asked.push(JSON.parse(request.text).event);
      released.then(() => post.call(this, request));
    };
  }
}"""


def middle(page, selector):
    control = page.locator(selector).first
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def double_tap(page, selector, gap_ms):
    """The second tap waits for the first one's answer, however busy the machine is."""
    spot = middle(page, selector)
    page.touchscreen.tap(*spot)
    if gap_ms:
        settled(page)
    page.evaluate(HURRY, gap_ms)
    page.touchscreen.tap(*spot)
    settled(page)


def test_every_widget_has_a_journey():
    assert sorted(journey.widget for journey in JOURNEYS) == sorted(WIDGETS)


@pytest.mark.quick(named="shared worker")
@over(JOURNEYS)
def test_a_reload_a_switch_a_trip_a_double_tap_its_answer_and_back(new_context, journey):
    page = at_work(new_context(SHORT_PHONE), journey)
    before = state(page)
    page.reload()
    assert state(page) == before
    page.click(".lx-language[lang=ko]")
    page.wait_for_selector("html[lang=ko]")
    assert state(page) == before
    page.goto("rules/setup/")
    page.go_back()
    assert state(page) == before

    page.locator(journey.onward).first.evaluate("control => control.scrollIntoView()")
    page.evaluate("scrollBy(0, -60)")
    page.evaluate(TRAP, middle(page, journey.onward))
    double_tap(page, journey.onward, 300)
    answer = page.locator(journey.answer).first
    expect(answer).to_be_in_viewport(ratio=0.99)
    assert answer.bounding_box()["y"] >= 48
    expect(page.locator("#trap")).to_have_count(1)
    page.tap("#trap")
    expect(page.locator("#trap")).to_have_count(0)
    after = state(page)
    assert after != before

    if journey.has_screens:
        page.go_back()
        assert f"/{journey.widget}/" in page.url
        assert state(page) != after
        page.go_forward()
        assert state(page) == after


def test_a_timer_that_comes_due_behind_an_edit_does_not_hold_up_its_answer(page):
    page.clock.install()
    page.goto("en/analysis/")
    settled(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    do(page, ("#analysis-hand", "3c 5h"))
    settled(page)
    page.evaluate(HOLD_REQUESTS)
    do(page, ("#analysis-hand", "3c 5h 2s"))
    page.clock.run_for(1000)
    page.evaluate("release()")
    settled(page)
    assert page.evaluate("asked") == ["type"]
    page.clock.resume()
    expect(page.locator(".lx-moves")).to_be_visible()


@pytest.mark.parametrize("gap_ms", [0, 300])
def test_quick_taps_on_the_keypad_count_and_other_double_taps_act_once(new_context, gap_ms):
    page = open_scores(new_context(SHORT_PHONE))
    tap(page, "players-3")
    double_tap(page, "#scores-confirm", gap_ms)
    double_tap(page, "#scores-key-4", gap_ms)
    expect_entered(page, "4", "4", "")
    tap(page, "key-0")
    for control in ("save", "next"):
        double_tap(page, f"#scores-{control}", gap_ms)
    expect_heading(page, "Round 2 of 5")
    expect_entered(page, "", "", "")

    tap(page, "new", "confirm", "new", "confirm", "matches")
    double_tap(page, "#scores-delete-3", gap_ms)
    expect(page.locator("[id^=scores-delete-]")).to_have_count(2)


def test_a_refusal_a_hint_and_an_undo_at_the_practice_table(new_context):
    page = new_context(SHORT_PHONE).new_page()
    page.goto(f"en/practice/?{DEAL}")
    settled(page)
    for steps, said in ((("3c", "4c", "play"), "note"), (("hint",), "advice .lx-why")):
        page.evaluate("scrollTo(0, 0)")
        do(page, *(f"#practice-{step}" for step in steps))
        settled(page)
        expect(page.locator(f"#practice-{said}")).to_be_in_viewport(ratio=0.99)
    do(page, ("#practice-pace", "manual"), "#practice-play")
    expect(page.locator(".lx-practice-log li")).to_have_count(1)
    expect(page.locator("#practice-turn")).to_be_in_viewport()
    do(page, "#practice-restart")
    expect(page.locator(".lx-practice-log li")).to_have_count(0)
    do(page, "#lx-undo")
    expect(page.locator(".lx-practice-log li")).to_have_count(1)
