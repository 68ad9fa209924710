"""Whole questions in the judge, and what it hands over."""

import struct

from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, assert_accessible
from tests.browser.test_judge_page import expect_outcome, open_judge


def test_a_pasted_chat_is_answered_neutrally_until_a_tap_settles_the_roles(new_context):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.set_viewport_size({"width": 375, "height": 553})
    previous, challenge, verdict = open_judge(page, "")
    page.evaluate("text => navigator.clipboard.writeText(text)", "이름\r\n3 3 3\r\n4 4 4 돼?\r\n")
    previous.press("Control+V")
    expect(verdict).to_have_attribute("data-roles", "unstated")
    expect(verdict.locator(".lx-neutral")).to_be_in_viewport(ratio=1)
    expect(challenge).to_be_hidden()
    assert_accessible(page)

    page.locator("#roles button").last.tap()
    expect(verdict.locator(".lx-loses")).to_be_in_viewport(ratio=1)
    assert (previous.input_value(), challenge.input_value()) == ("4 4 4", "3 3 3")
    expect(verdict).to_contain_text("이름⏎3 3 3⏎4 4 4 돼?")
    previous.fill("풀하우스")
    challenge.fill("플러시")
    expect(verdict).to_contain_text("낼 수 없어요. 이전 패(풀하우스)가 더 높아요")
    expect(verdict).not_to_contain_text("이름")


def test_a_question_about_the_rules_is_answered_by_the_sites_search(page, server):
    asked = len(server.requests)
    previous, _, verdict = open_judge(page, "", previous="22333")
    assert_accessible(page)
    assert not [path for path in server.requests[asked:] if "search" in path]
    for question, section in (
        ("플러쉬끼리 뭐가 높아요?", "flushes"),
        ("2를 2장 남겼어요", "twos"),
        ("패스하고 다시 낼 수 있나요?", "after-passing"),
    ):
        previous.fill(question)
        first = verdict.locator(".lx-results a").first
        expect(first).to_have_attribute("href", f"{server.url}faq/#{section}")
        expect(previous).to_have_attribute("aria-invalid", "false")
    assert_accessible(page)

    previous.fill("짜장면 곱빼기")
    expect_outcome(page, "error")
    previous.fill("나 77 있어")
    verdict.locator(".lx-judge-answer").tap()
    expect_outcome(page, "wins")


def test_a_verdict_or_a_lone_hand_is_saved_as_a_png(new_context):
    page = new_context(DESKTOP).new_page()
    _, challenge, _ = open_judge(page, previous="3d 3h", challenge="3s 3c")
    page.click(".lx-judge-more summary")
    for name in ("lexio-3d-3h-vs-3s-3c.png", "lexio-3d-3h.png"):
        with page.expect_download() as saved:
            page.click("[data-event=save_image]")
        signature, width, height = struct.unpack(">8s8xII", saved.value.path().read_bytes()[:24])
        assert (saved.value.suggested_filename, signature[1:4]) == (name, b"PNG")
        assert min(width, height) > 100
        challenge.fill("")
