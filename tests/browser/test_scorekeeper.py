import pytest
from playwright.sync_api import expect

from tests.browser.driving import HOMES, PHONE, assert_accessible, settled
from tests.browser.journeys import SHORT_PHONE
from tests.browser.scoring import (
    expect_entered,
    expect_heading,
    expect_standings,
    keys,
    open_scores,
    tap,
)

CUT = """() => [...document.querySelectorAll(".lx-view :is(button, table, input + span)")]
  .filter((e) => e.checkVisibility() && (e.getBoundingClientRect().right > 320
    || e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2))
  .map((e) => e.id || e.textContent)"""


@pytest.mark.quick
def test_a_five_round_match_across_reloads(new_context):
    phone = new_context(SHORT_PHONE)
    page = open_scores(phone)
    for seat, name in enumerate("ABCD"):
        page.fill(f"#scores-name{seat}", name)
    settled(page)
    page.reload()
    settled(page)
    assert_accessible(page)
    page.locator("#scores-name4").press_sequentially("E\n")
    tap(page, "confirm")

    expect_heading(page, "Round 1 of 5")
    for control in ("seat-0", "save"):
        expect(page.locator(f"#scores-{control}")).to_be_in_viewport(ratio=1)
    tap(page, *keys(0, 1, 4, 5, 8), "save")
    expect(page.locator(".lx-scores-who")).to_have_text(["C → B", "D → B", "E → A", "E → B"])
    expect(page.locator(".lx-scores-amount")).to_have_text(["2", "7", "18", "4"])
    for control in ("stage", "next"):
        expect(page.locator(f"#scores-{control}")).to_be_in_viewport(ratio=1)

    tap(page, "next", *keys(3, 0), "more-0")
    settled(page)
    page.close()
    page = open_scores(phone)
    expect_entered(page, "3", "Won", "", "", "")
    tap(page, *keys(0, 2, 2), "save")
    expect(page.locator("#lx-problem")).to_contain_text("2 players have 0 tiles")
    assert_accessible(page)
    tap(page, "seat-2", "key-5")
    expect(page.locator("#lx-problem")).to_have_count(0)
    tap(page, "save", "next", *keys(1, 2, 0, 3, 4), "save", "next")
    tap(page, *keys(9, 9, 9, 0, 9), "save", "round-3", "correct", "key-6", "save")
    expect(page.locator(".lx-scores-amends")).to_contain_text("A hands B 5 chips.")
    assert_accessible(page)

    page.reload()
    tap(page, "round-4", "correct", "remove")
    expect(page.locator("#scores-undo")).to_be_in_viewport()
    tap(page, "undo")
    expect_heading(page, "Round 5 of 5")
    tap(page, *keys(2, 2, 2, 2, 0), "save", "next")
    settled(page)
    page.reload()
    settled(page)
    expect(page.locator(".lx-scores-winner")).to_have_text("D wins the match")
    expect_standings(page, {"D": 96, "B": 86, "C": 56, "A": 41, "E": 41})
    assert_accessible(page)

    tap(page, "matches", "league")
    page.tap("#scores-picker summary")
    assert_accessible(page)
    with page.expect_download() as download:
        tap(page, "save_league")
    assert download.value.path().read_bytes().startswith('\ufeff"#","Name"'.encode())
    tap(page, "pick-1")
    expect(page.locator(".lx-scores-league")).to_have_count(0)


def test_the_largest_keypad_fits_a_short_phone(new_context, lang):
    page = open_scores(new_context(SHORT_PHONE), f"{HOMES[lang]}scores/")
    for control in ("players-4", "confirm"):
        expect(page.locator(f"#scores-{control}")).to_be_in_viewport(ratio=1)
    tap(page, "players-4")
    page.tap(".lx-scores-form summary")
    page.select_option("[name=deal]", "larger")
    tap(page, "confirm")
    for control in ("stage", "seat-0", "key-15", "save"):
        expect(page.locator(f"#scores-{control}")).to_be_in_viewport(ratio=1)


def test_nothing_is_cut_at_320_px_with_large_text(new_context):
    page = open_scores(new_context(PHONE | {"viewport": {"width": 320, "height": 553}}))
    page.add_style_tag(content="html { font-size: 30px !important }")
    page.fill("#scores-name0", "Christopher Lee")
    for taps in (
        ["players-3"],
        ["confirm", *keys(0, 12, 5), "save"],
        ["correct", "seat-1", "key-11", "seat-0"],
        ["end"],
        ["matches", "league"],
    ):
        tap(page, *taps)
        assert page.evaluate(CUT) == [], taps


def test_names_stay_whole_in_both_standings_at_320_px(new_context):
    page = open_scores(new_context(PHONE | {"viewport": {"width": 320, "height": 553}}))
    tap(page, "players-2")
    page.fill("#scores-name0", "Christopher")
    for taps in (["confirm", *keys(0, 12), "save"], ["matches", "league"]):
        tap(page, *taps)
        name = page.locator(":is(.lx-scores-standings, .lx-scores-league) bdi").first
        assert name.bounding_box()["height"] < 30
        assert page.evaluate(CUT) == []


def test_a_sheet_travels_by_link_and_file_and_its_names_stay_text(new_context):
    names = ["<img src=x onerror=alert(1)>", "W" * 40, "אבג"]
    chips = dict(zip(names, (77, 62, 53), strict=True))
    page = open_scores(new_context(permissions=["clipboard-read", "clipboard-write"]), "scores/")
    tap(page, "players-3")
    for seat, name in enumerate(names):
        page.fill(f"#scores-name{seat}", name)
    tap(page, "confirm", *keys(0, 5, 8), "save", "copy_link")
    expect(page.locator("#lx-toast")).to_have_text("복사했어요.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert_accessible(page)
    with page.expect_download() as download:
        tap(page, "save_file")

    friend = open_scores(new_context(), link.replace("/scores/", "/en/scores/"))
    expect_standings(friend, chips)
    assert_accessible(friend)
    tap(friend, "decline", "confirm", "key-7")
    assert "#" not in friend.url
    tap(friend, "matches")
    friend.set_input_files("#scores-file", download.value.path())
    tap(friend, "accept")
    expect_heading(friend, "Round 2 of 5")
    expect_standings(friend, chips)
    tap(friend, "matches", "delete-1")
    expect(friend.locator("#scores-restore-1")).to_be_in_viewport()
    assert_accessible(friend)
    tap(friend, "restore-1", "show-1")
    expect_entered(friend, "7", "", "", "", "")

    tap(friend, "matches", "show-2", "round-1", "pay-by")
    tap(page, "next", *keys(1, 0, 1), "save", "copy_link")
    link = page.evaluate("navigator.clipboard.readText()")
    friend.goto(f"{friend.url}#{link.partition('#')[2]}")
    tap(friend, "keep_both", "versions")
    assert_accessible(friend)
    tap(friend, "version-1")
    expect_heading(friend, "Round 3 of 5")

    friend.goto(f"{friend.url}#{link.partition('#')[2][:50]}")
    expect(friend.locator("#lx-problem")).to_contain_text("cut it short")
    tap(friend, "matches")
    deep = {"name": "deep.json", "mimeType": "application/json", "buffer": b"[" * 500_000}
    friend.set_input_files("#scores-file", deep)
    expect(friend.locator("#lx-problem")).to_contain_text("not a score sheet")
    expect(friend.locator(".lx-view img")).to_have_count(0)
