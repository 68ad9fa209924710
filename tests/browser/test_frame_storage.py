"""What the frame guarantees of stored data: other tabs, damage, and a full or blocked storage."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lexio_rules.web.scores.score_sheet import MOST_MATCHES
from tests.browser.driving import settled
from tests.browser.journeys import JOURNEYS, at_work, do, over
from tests.browser.scoring import (
    expect_entered,
    expect_standings,
    keys,
    open_scores,
    tap,
)
from tests.site import SUB_PATH
from tests.widgets.score_sheets import seeded_sheet, stored_sheets

KEY = f"{SUB_PATH}lexio:scores"
FILL = """() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
        try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
    }
}"""
REFUSE = """refuses => {
    const set = (window.realSet ??= Storage.prototype.setItem);
    Storage.prototype.setItem = function (...given) {
        if (refuses && this === localStorage) throw new DOMException("full", "QuotaExceededError");
        set.apply(this, given);
    };
}"""


@pytest.mark.usefixtures("each_kind_of_worker")
@over([journey for journey in JOURNEYS if journey.saves])
def test_a_tab_that_could_not_save_never_overwrites_one_that_could(new_context, journey):
    device, key = new_context(), f"{SUB_PATH}lexio:{journey.widget}"
    first = at_work(device, journey)
    second = device.new_page()
    second.goto(first.url)
    settled(second)
    first.evaluate(REFUSE, True)
    do(first, journey.saves[0])
    expect(first.locator(".lx-unsaved")).to_be_visible()

    before = second.evaluate("key => localStorage[key]", key)
    do(second, *journey.saves[1:])
    settled(second)
    saved = second.evaluate("key => localStorage[key]", key)
    assert saved != before
    first.evaluate(REFUSE, False)
    first.reload()
    settled(first)
    expect(first.locator(".lx-unsaved")).to_be_hidden()
    expect(first.locator(".lx-view details.lx-warning")).to_have_count(0)
    assert first.evaluate("key => localStorage[key]", key) == saved
    assert first.evaluate("key => localStorage[key]", f"{key}.1") not in (None, before, saved)


@pytest.mark.usefixtures("each_kind_of_worker")
def test_two_tabs_keep_each_others_work_and_their_own_places(new_context):
    phone = new_context()
    first = open_scores(phone)
    tap(first, "players-3", "confirm", *keys(0, 1, 2), "save", "next", "key-4")
    settled(first)
    second = open_scores(phone)
    tap(second, "key-0")
    tap(first, "more-0", "round-1", "correct", "key-9")
    expect_entered(second, "4", "Won", "")
    expect(second.locator(".lx-scores-twos")).to_have_text(["1", "0", "0"])

    tap(second, "key-3", "save", "round-1", "correct", "remove")
    expect(first.locator("#lx-problem")).to_contain_text("That round has been removed")
    tap(second, "new", "players-4", "confirm", *keys(0, 1, 1, 1), "save")
    settled(second)
    first.reload()
    settled(first)
    tap(first, *keys(0, 5, 5), "save")
    expect_standings(first, {"Player 2": 70, "Player 1": 61, "Player 3": 61})
    tap(second, "matches")
    expect(second.locator(".lx-scores-totals b")).to_have_text(
        ["67", "63", "63", "63", "70", "61", "61"]
    )


def test_what_a_full_storage_set_aside_twice_comes_back_when_there_is_room(new_context):
    phone = new_context()
    first = open_scores(phone)
    tap(first, "players-3", "confirm", *keys(0, 1, 2), "save", "next")
    second = open_scores(phone)
    first.evaluate(REFUSE, True)
    tap(first, *keys(0, 5, 5), "save", "next")
    tap(second, "new", "players-4", "confirm")
    tap(first, *keys(0, 1, 1), "save", "next")
    tap(second, "key-7")
    settled(second)
    expect(first.locator(".lx-unsaved")).to_be_visible()
    first.evaluate(REFUSE, False)
    tap(first, "key-3", "clear")
    first.tap("#scores-clear")
    settled(first)
    first.tap("#lx-undo")
    expect_entered(first, "3", "", "")
    expect(first.locator(".lx-unsaved")).to_be_hidden()
    first.close()
    tap(second, "matches")
    expect(second.locator(".lx-scores-totals b")).to_have_text([*["64"] * 4, "79", "58", "55"])
    assert second.evaluate("key => localStorage[key]", f"{KEY}.1") is None


def test_a_backup_opened_in_the_scorekeeper_restores_dark_mode_and_is_undone(new_context):
    old = open_scores(new_context())
    tap(old, "players-3", "confirm", *keys(0, 1, 2), "save")
    old.locator("[for=__palette_1]").dispatch_event("click")
    old.goto("en/backup/")
    settled(old)
    with old.expect_download() as download:
        do(old, "#backup-save")

    new = open_scores(new_context())
    new.set_input_files("#scores-file", download.value.path())
    new.tap("#scores-backup")
    new.wait_for_selector("#backup-restore")
    do(new, "#backup-restore")
    expect(new.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    new.reload()
    settled(new)
    expect(new.locator("#backup-contents")).to_contain_text("1 sheet")
    do(new, "#backup-undo")
    expect(new.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    assert new.evaluate("key => localStorage[key]", KEY) is None


def test_all_that_save_all_writes_opens(new_context):
    """As many matches as a device may hold, with as many rounds as fill half its storage."""
    sheet = seeded_sheet(150)
    stored = stored_sheets(*(replace(sheet, id=str(n)) for n in range(MOST_MATCHES)))
    old = new_context().new_page()
    old.goto("en/about/")
    old.evaluate("([key, text]) => { localStorage[key] = text; }", [KEY, stored])
    old.goto("en/scores/")
    with old.expect_download() as download:
        tap(old, "matches", "all")

    new = open_scores(new_context())
    new.set_input_files("#scores-file", download.value.path())
    tap(new, "accept", f"show-{MOST_MATCHES}", "key-7")
    expect_entered(new, "7", "", "", "", "")
    assert len(json.loads(new.evaluate("key => localStorage[key]", KEY))["matches"]) == MOST_MATCHES


def test_damaged_and_newer_data_is_reported_and_kept(new_context):
    kept = {KEY: '{"format":"lexio-sco', f"{KEY}.1": '{"format":"lexio-scores","version":99}'}
    phone = new_context()
    page = phone.new_page()
    page.goto("en/about/")
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.goto("en/scores/")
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


def test_a_full_storage_warns_outlasts_a_reload_and_recovers(new_context):
    page = open_scores(new_context())
    warning = page.locator(".lx-unsaved")
    page.evaluate(f"localStorage['{SUB_PATH}lexio:view:scores:en'] = 'x'.repeat(5000)")
    page.evaluate(FILL)
    tap(page, "players-3", "confirm", *keys(0, 1, 2))
    settled(page)
    expect(warning).to_be_hidden()

    page.evaluate(FILL)
    tap(page, "new", "confirm", "key-7")
    settled(page)
    page.reload()
    expect_entered(page, "7", "", "")
    expect(warning).to_be_visible()
    page.evaluate("localStorage.removeItem('filler')")
    tap(page, "key-8")
    settled(page)
    expect(warning).to_be_hidden()
    assert '"left":[7,8,null]' in page.evaluate("key => localStorage[key]", KEY)


def test_a_newcomers_steps_outlast_a_tab_that_closes_while_loading(new_context, server):
    device = new_context()
    with server.holding("pyodide.asm.wasm"):
        page = device.new_page()
        page.goto("en/learn/")
        page.wait_for_selector("[data-busy]")
        do(page, "#lx-learn-option-1", "#lx-learn-next")
        page.goto("about:blank")
        page.close()
    page = device.new_page()
    page.goto("en/learn/")
    expect(page.locator("[data-engine=ready] .lx-learn-done + .lx-learn-here")).to_have_count(1)
