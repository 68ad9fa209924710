"""Puzzles on a short phone: fetching a batch, and a certain win played out."""

from playwright.sync_api import expect

from lexio_rules.web.puzzles.model import defence
from tests.browser.driving import assert_accessible, settled
from tests.browser.journeys import SHORT_PHONE, do
from tests.widgets.puzzling import first

UNSEEN = ".lx-puzzles-unseen > span"


def make(page, move):
    page.wait_for_selector("[data-status=asking]")
    do(page, *(f"#puzzles-{name}" for name in ((*move, "play") if move else ("pass",))))
    settled(page)


def expect_all_in_sight(page):
    expect(page.locator("#puzzles-table")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".lx-seats").bounding_box()["y"] >= 48
    assert_accessible(page)


def test_a_failed_batch_is_retried_and_a_certain_win_is_played_out(new_context, server):
    puzzle = first(lambda puzzle: puzzle.is_proven and len(puzzle.view.hand) > 6)
    page = new_context(SHORT_PHONE).new_page()
    with server.spoiling("/puzzles/index.json", lambda body: (200, b"<html>Sign in")):
        page.goto(f"en/puzzles/?puzzle={puzzle.id}")
        expect(page.locator("#lx-problem")).to_contain_text("could not be loaded")
    do(page, "#puzzles-retry")
    settled(page)
    expect_all_in_sight(page)
    view = puzzle.view
    while not view.is_over:
        move = defence.solved(view).wins[0]
        make(page, move)
        view = defence.to_next_choice(defence.after(view, move))
    expect(page.locator("#puzzles-verdict")).to_contain_text("Right!")
    expect(page.locator(".lx-weighed")).to_be_visible()
    expect_all_in_sight(page)
    do(page, "#puzzles-home")
    expect(page.locator("#puzzles-progress")).to_contain_text("1/1")
    assert_accessible(page)


def test_a_wrong_answer_is_played_out_and_large_text_stays_on_the_felt(new_context):
    puzzle = first(lambda puzzle: puzzle.behind and sum(puzzle.view.counts) < 12)
    page = new_context(SHORT_PHONE).new_page()
    page.goto(f"ja/puzzles/?puzzle={puzzle.id}")
    make(page, puzzle.trap)
    expect(page.locator("#puzzles-line")).to_be_visible()
    page.wait_for_selector(".lx-open-hand:empty, [data-doing=out]", state="attached")
    assert_accessible(page)
    page.locator(".lx-puzzles-unseen").evaluate("row => { row.style.fontSize = '200%'; }")
    felt, row = (page.locator(part).first.bounding_box() for part in (".lx-felt", UNSEEN))
    assert felt["x"] <= row["x"] and row["x"] + row["width"] <= felt["x"] + felt["width"]
