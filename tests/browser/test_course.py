import re
from functools import cache
from html import unescape

import pytest
from playwright.sync_api import expect

from lexio_rules import Rules
from lexio_rules.text.language import say
from lexio_rules.web.learn.course import EXERCISES, FIRST_STAGE, STAGE_OF
from lexio_rules.web.learn.drill import SET_LENGTH, Drill
from lexio_rules.web.learn.drill_topics import TOPICS
from lexio_rules.web.learn.views.lesson import INSTANT
from lexio_rules.web.views.context import Context
from tests.browser.driving import DESKTOP, HOMES, PHONE, assert_accessible, keep_as_built, settled
from tests.teaching.solving import mistake, solution
from tests.widgets.learning import Reader, taps

NEXT, RESPONSE, HEADING = "#lx-learn-next", "#lx-learn-response", "#lx-learn-heading"
KEYBOARD_PHONE = {"viewport": PHONE["viewport"]}
MOST_TABS = 60

# The middle of an element, if a finger there would press it.
MIDDLE = """id => {
  const target = document.getElementById(id);
  if (!target || target.disabled) return null;
  const box = target.getBoundingClientRect();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  return target.contains(document.elementFromPoint(...middle)) && middle;
}"""
# Draws each view, and returns those that overflow, have a small target or split a run's name.
MEASURE = """views => views.flatMap(([name, html]) => {
  const view = document.querySelector(".lx-view");
  view.innerHTML = html;
  const boxes = (css) => [...view.querySelectorAll(css)].map((e) => e.getBoundingClientRect());
  const parts = boxes(".lx-learn-board, .lx-button:not(#lx-learn-copy), #lx-learn-response");
  const bottom = Math.max(...parts.map((box) => box.bottom));
  const [board] = boxes(".lx-learn-board");
  const wide = boxes(".lx-learn-board *").some((box) => box.right > board.right);
  const small = boxes("button").some((box) => Math.min(box.width, box.height) < 44);
  const lines = (run) => new Set([...run.getClientRects()].map((box) => box.top)).size;
  const split = [...view.querySelectorAll(".lx-learn-run")].some((run) => lines(run) > 1);
  const bad = bottom > innerHeight || wide || small || split;
  return bad ? [{ name, bottom, wide, small, split }] : [];
})"""
# The same views, on a narrow screen or with large text: what sticks out of its box or the screen.
CUT = """views => views.flatMap(([name, html]) => {
  const view = document.querySelector(".lx-view");
  view.innerHTML = html;
  const cut = [...view.querySelectorAll(":not(.lx-unseen, option)")].filter((part) => {
    const frame = part.parentElement.closest("button, .lx-button, .lx-felt, .lx-notice, .lx-view");
    const [box, around] = [part, frame].map((one) => one.getBoundingClientRect());
    const sticksOut = box.width && (box.right > around.right + 5 || box.left < around.left - 5);
    const isText = part.matches("p, h2, .lx-button, .lx-label");
    return sticksOut || (isText && part.scrollWidth > part.clientWidth + 1);
  });
  return cut.length ? [`${name}: ${cut[0].outerHTML.slice(0, 90)}`] : [];
})"""


def steps(exercise, answer=solution):
    return searched_steps(exercise.id, answer)


@cache
def searched_steps(id, answer):
    exercise = EXERCISES[id]
    return tuple(taps(exercise.task, answer(exercise.task, exercise.rules(Rules()))))


def expect_text(page, selector, lang, exercise, which):
    drawn = Context(lang).phrase(STAGE_OF[exercise.id].text(exercise, which))
    expect(page.locator(selector)).to_contain_text(unescape(re.sub("<[^>]*>", "", drawn)))


def by_tapping(page, id):
    """Touches the element once it is in reach, without the frames that `page.tap` waits for."""
    page.touchscreen.tap(*page.wait_for_function(MIDDLE, arg=id).json_value())


def by_keyboard(page, id):
    """Tabs towards the element, forwards or backwards, and presses Enter on it."""
    for _ in range(MOST_TABS):
        order = page.evaluate(
            "id => document.activeElement.compareDocumentPosition(document.getElementById(id))", id
        )
        if order == 0:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab" if order & 4 else "Shift+Tab")
    raise AssertionError(f"the keyboard cannot reach {id}")


def follow(page, ids, press=by_tapping):
    """Tiles and chips may be pressed in a burst; after a move, the reader looks at the reply."""
    for id in ids:
        press(page, id)
        if id in ("lx-learn-submit", "lx-learn-retry"):
            settled(page)


@pytest.mark.parametrize(
    ("lang", "press"), [*((lang, by_tapping) for lang in HOMES), ("en", by_keyboard)]
)
def test_the_first_five_minutes_can_be_finished(new_context, lang, press):
    page = new_context(PHONE if press is by_tapping else KEYBOARD_PHONE).new_page()
    page.goto(f"{HOMES[lang]}learn/?exercise=first-1")
    settled(page)
    for exercise in FIRST_STAGE.exercises:
        expect_text(page, HEADING, lang, exercise, "prompt")
        follow(page, steps(exercise), press)
        expect_text(page, RESPONSE, lang, exercise, "lesson")
        expect(page.locator(NEXT)).to_be_focused()
        assert page.evaluate("scrollY") == 0
        press(page, NEXT[1:])
    expect(page.locator(".lx-learn-cheer")).to_contain_text(say(lang, "learn.first_done"))
    expect(page.locator(".lx-learn-unaided")).to_have_count(len(FIRST_STAGE.exercises))


def test_the_opening_answers_before_the_engine_and_is_then_saved(page, server):
    with server.holding("pyodide.asm.wasm"):
        page.goto("en/learn/?exercise=first-1")
        page.wait_for_selector("[data-engine=loading][data-busy]")
        page.tap("#lx-learn-help-1")
        expect_text(page, RESPONSE, "en", INSTANT[0], "hint")
        page.tap(f"#{steps(INSTANT[0], mistake)[0]}")
        expect(page.locator(RESPONSE)).to_contain_text(say("en", "learn.wrong"))
        assert_accessible(page)
        for exercise in INSTANT:
            page.tap(f"#{steps(exercise)[0]}")
            expect_text(page, RESPONSE, "en", exercise, "lesson")
            page.tap(NEXT)
        following = FIRST_STAGE.exercises[len(INSTANT)]
        *tiles, submit = steps(following)
        follow(page, tiles)
        waiting = page.inner_text(".lx-view")
        expect(page.locator("[data-engine=loading]")).to_be_attached()
    settled(page)
    assert page.inner_text(".lx-view") == waiting
    assert page.url.endswith(f"?exercise={following.id}")
    page.tap(f"#{submit}")
    expect_text(page, RESPONSE, "en", following, "lesson")
    assert_accessible(page)

    page.goto("./")
    page.get_by_role("link", name="이어서 배우기").tap()
    settled(page)
    expect(page.locator("#outline")).to_be_hidden()
    expect_text(page, HEADING, "ko", FIRST_STAGE.exercises[len(INSTANT) + 1], "prompt")
    expect(page.locator(".lx-learn-done")).to_have_count(len(INSTANT) + 1)


def test_a_bad_link_leads_to_the_map_the_stages_and_the_drills(page):
    page.goto("en/learn/?exercise=<b>gone")
    settled(page)
    expect(page.get_by_role("alert")).to_contain_text("“<b>gone”")
    assert_accessible(page)

    page.get_by_role("link", name="Endgames").tap()
    page.get_by_role("link", name="Start: Endgames").tap()
    endgame = EXERCISES["end-pairs-first"]
    follow(page, steps(endgame, mistake))
    expect(page.locator(RESPONSE)).to_contain_text("A went out first")
    assert_accessible(page)
    follow(page, ["lx-learn-retry", *steps(endgame)])
    page.locator(".lx-learn-where a").tap()
    page.tap("#lx-learn-reset")
    expect(page.locator(".lx-learn-aided")).to_have_count(0)
    page.tap("#lx-learn-restore")
    expect(page.locator(".lx-learn-aided")).to_have_count(1)
    assert_accessible(page)

    page.tap("#lx-learn-back")
    page.get_by_role("link", name=re.compile("^Drills")).tap()
    page.locator(".lx-learn-accuracy").get_by_role("link", name="Settling").tap()
    expect(page).to_have_url(re.compile(r"drill=settling&seed=\d+&question=1&players=5"))
    drill = Drill.from_params(dict(re.findall(r"[?&](\w+)=([^&]*)", page.url)))
    follow(page, taps(drill.question.task, solution(drill.question.task, drill.rules)))
    expect(page.locator(RESPONSE)).to_contain_text(say("en", "learn.right"))
    assert_accessible(page)
    page.tap("#lx-learn-back")
    expect(page.get_by_role("row", name="Settling")).to_contain_text("100% of 1")
    assert_accessible(page)


def test_every_exercise_and_its_response_fit_one_phone_screen(page, lang):
    views = []
    for exercise in EXERCISES.values():
        for answer in (mistake, solution):
            reader = Reader(lang, exercise=exercise.id).tap(*steps(exercise, answer))
            views.append((f"{exercise.id} {answer.__name__}", reader.html))
    for topic in TOPICS:
        reader = Reader(lang, drill=topic, question=str(SET_LENGTH))
        views.append((topic, reader.make(mistake(reader.task, Rules())).html))
    assert any("lx-learn-run" in html for _, html in views)
    keep_as_built(page)
    page.goto(f"{HOMES[lang]}learn/")
    assert page.evaluate(MEASURE, views) == []

    for screen in ({"view": "map"}, {"view": "drills"}, {"stage": "straight-flushes"}):
        views.append((str(screen), Reader(lang, **screen).html))
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate(CUT, views) == []
    page.add_style_tag(content="html { font-size: 200% !important }")
    assert page.evaluate(CUT, views) == []


def test_the_drills_player_count_stays_beside_their_heading(page, lang):
    keep_as_built(page)
    page.goto(f"{HOMES[lang]}learn/")
    drills = Reader(lang, view="drills").html
    page.locator(".lx-view").evaluate("(view, html) => { view.innerHTML = html; }", drills)
    parts = (HEADING, ".lx-players", ".lx-learn-where > :last-child")
    for device in (PHONE, DESKTOP):
        page.set_viewport_size(device["viewport"])
        heading, count, caption = (page.locator(part).bounding_box() for part in parts)
        assert count["x"] >= heading["x"] + heading["width"]
        assert caption["x"] == heading["x"]
