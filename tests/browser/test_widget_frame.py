"""What all widgets share, through the scorekeeper: storage, other tabs, and a slow engine."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.driving import settled
from tests.browser.scoring import (
    expect_entered,
    expect_heading,
    expect_standings,
    keys,
    open_scores,
    tap,
)
from tests.site import SUB_PATH

KEY = f"{SUB_PATH}lexio:scores"
ENGINE = "**/pyodide.asm.wasm"


@contextmanager
def held_back(context, pattern):
    """These downloads wait until the block ends."""
    waiting = []

    def hold(route):
        waiting.append(route) if waiting is not None else route.continue_()

    context.route(pattern, hold)
    yield
    routes, waiting = waiting, None
    for route in routes:
        route.continue_()


def test_typing_and_taps_while_the_script_and_the_engine_load(new_context):
    phone = new_context()
    page = phone.new_page()
    with held_back(phone, ENGINE):
        with held_back(phone, "**/widget.js"):
            page.goto("en/scores/", wait_until="domcontentloaded")
            tap(page, "players-3")
            expect(page.locator("#scores-name3")).to_be_hidden()
            page.fill("#scores-name0", "A")
        page.wait_for_selector("[data-busy]")
        page.fill("#scores-name1", "B")
    settled(page)
    expect(page.locator("#scores-name0")).to_have_value("A")
    tap(page, "confirm", "key-0")
    settled(page)

    with held_back(phone, ENGINE):
        page.reload()
        expect_entered(page, "Won", "", "")
        tap(page, *keys(8))
        page.reload()
        page.wait_for_selector("[data-busy]")
        tap(page, *keys(5), "more-2", "save", "save")
        expect(page.locator("[data-engine=loading]")).to_have_count(1)
    expect_heading(page, "Round 1: A wins")
    settled(page)
    expect_standings(page, {"A": 82, "B": 58, "Player 3": 52})


def test_two_tabs_keep_each_others_work(new_context):
    phone = new_context()
    first = open_scores(phone)
    tap(first, "players-3", "confirm", *keys(0, 1, 2), "save", "next", "key-4")
    settled(first)
    second = phone.new_page()
    with held_back(phone, ENGINE):
        second.goto("en/scores/")
        expect_entered(second, "4", "", "")
        tap(second, "key-0")
        tap(first, "more-0", "round-1", "correct", "key-9")
        settled(first)
    expect_entered(second, "4", "Won", "")
    expect(second.locator(".lx-scores-twos")).to_have_text(["1", "0", "0"])

    tap(second, "key-3", "save", "round-1", "correct", "remove")
    expect(first.locator("#scores-problem")).to_contain_text("That round has been removed")
    tap(second, "new", "players-4", "confirm", *keys(0, 1, 1, 1), "save")
    settled(second)
    tap(first, *keys(0, 5, 5), "save")
    expect_standings(first, {"Player 2": 70, "Player 1": 61, "Player 3": 61})
    tap(second, "matches")
    expect(second.locator(".lx-scores-totals b")).to_have_text(
        ["67", "63", "63", "63", "70", "61", "61"]
    )


def test_damaged_and_newer_data_is_reported_and_kept(new_context):
    kept = {KEY: '{"format":"lexio-sco', f"{KEY}.1": '{"format":"lexio-scores","version":99}'}
    phone = new_context()
    page = phone.new_page()
    page.goto("en/about/")
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    with held_back(phone, ENGINE):
        page.goto("en/scores/")
        expect(page.locator(".lx-view")).to_have_attribute("inert", "")
    notices = page.locator(".lx-view details.lx-warning")
    expect(notices).to_contain_text(["is damaged", "newer version"])
    with page.expect_download() as download:
        notices.first.get_by_role("button").tap()
    assert download.value.path().read_text() == kept[KEY]
    tap(page, "players-3", "confirm", "key-6")
    settled(page)
    page.reload()
    settled(page)
    expect_entered(page, "6", "", "")
    expect(notices).to_have_count(2)
    assert page.evaluate("({ ...localStorage })").items() >= kept.items()


def test_with_storage_blocked_it_works_and_warns(new_context):
    phone = new_context()
    phone.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("blocked", "SecurityError"); } })""")
    page = open_scores(phone)
    expect(page.locator(".lx-unsaved")).to_be_visible()
    tap(page, "players-3", "confirm", *keys(0, 1, 2), "save")
    expect_standings(page, {"Player 1": 67, "Player 2": 64, "Player 3": 61})
    expect(page.locator(".lx-unsaved")).to_be_visible()


def test_a_full_storage_first_drops_remembered_views_then_warns_and_recovers(new_context):
    fill = """() => {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
    }"""
    page = open_scores(new_context())
    warning = page.locator(".lx-unsaved")
    page.evaluate(fill)
    tap(page, "players-3", "confirm", *keys(0, 1, 2))
    settled(page)
    expect(warning).to_be_hidden()

    page.evaluate(f"localStorage.removeItem('{SUB_PATH}lexio:view:scores:en')")
    page.evaluate(fill)
    tap(page, "new", "confirm", "key-7")
    settled(page)
    expect(warning).to_be_visible()
    page.evaluate("localStorage.removeItem('filler')")
    tap(page, "key-8")
    settled(page)
    expect(warning).to_be_hidden()
    assert '"left":[7,8,null]' in page.evaluate("key => localStorage[key]", KEY)
