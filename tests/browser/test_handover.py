"""Sharing, saving files and keeping data safe, in ordinary and in-app browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, settled
from tests.browser.journeys import JOURNEYS, SHORT_PHONE, at_work, do, state
from tests.browser.test_offline import SAVE_DATA
from tests.site import SUB_PATH

LINK = "en/judge/?previous=3c&challenge=4c"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
ANDROID = "Mozilla/5.0 (Linux; Android 14; SM-S921N{}) Chrome/130.0 Mobile Safari/537.36"
SAFARI = f"{IPHONE} Safari/604.1"
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
KAKAOTALK = f"{IPHONE} Safari/604.1 KAKAOTALK/10.9.5 (INAPP)"
# A share sheet that ends with the error named in `refusal`, if any.
SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files, ...data }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  shared.push(files ? { name: files[0].name, type: files[0].type } : data);
};"""
PERSIST = (
    "if (navigator.storage) navigator.storage.persist = async () => { localStorage.asked += '!'; }"
)
BY_WIDGET = {journey.widget: journey for journey in JOURNEYS}


def visit(context, address):
    page = context.new_page()
    page.goto(address)
    settled(page)
    return page


def test_the_share_sheet_is_used_and_may_be_cancelled_or_refused(new_context):
    phone = new_context(user_agent=SAFARI)
    phone.add_init_script(SHEET)
    page = visit(phone, LINK)
    for refusal in ("AbortError", "", "NotAllowedError"):
        expect(page.locator("#lx-copy")).to_be_hidden()
        page.evaluate("name => { window.refusal = name; }", refusal)
        do(page, "[data-event=copy_link]")
        settled(page)
        page.wait_for_timeout(200)
    expect(page.locator("#lx-copy")).to_be_visible()
    assert_accessible(page)
    page.evaluate("window.refusal = ''")
    do(page, "#lx-copy [value=share]")
    expect(page.locator("#lx-copy")).to_be_hidden()
    first, second = page.evaluate("shared")
    assert first == second
    assert "challenge=4c" in first["url"]
    expect(page.locator("#lx-toast")).to_be_empty()

    give = """async (name) => {
      const { root, scripts } = JSON.parse(document.getElementById("lx-config").text);
      const { giveFile } = await import(new URL(`${root}${scripts}handover.js`, location));
      return giveFile(name, "text");
    }"""
    assert [page.evaluate(give, name) for name in ("a.csv", "a.json")] == [True, True]
    assert [file["type"] for file in page.evaluate("shared")[2:]] == [
        "text/csv",
        "application/json",
    ]
    page.evaluate("window.refusal = 'AbortError'")
    assert page.evaluate(give, "a.json") is False
    page.evaluate("window.refusal = 'NotAllowedError'")
    with page.expect_download():
        assert page.evaluate(give, "a.json") is False


def test_android_downloads_a_file_since_its_share_sheet_may_not_save(new_context):
    phone = new_context(user_agent=ANDROID.format(""))
    phone.add_init_script(SHEET)
    page = at_work(phone, BY_WIDGET["scores"])
    page.goto("en/backup/")
    settled(page)
    with page.expect_download():
        do(page, "#backup-save")
    assert page.evaluate("shared") == []


@pytest.mark.usefixtures("no_warm_start")
def test_a_browsers_own_share_button_finds_only_the_whole_address(page):
    for address in (LINK, "puzzles/?day=2026-01-31", "ja/rules/settling/?players=3"):
        assert 'rel="canonical"' in page.goto(address).text()
        expect(page.locator("link[rel=canonical], meta[property='og:url']")).to_have_count(0)


def test_a_backup_leaves_an_in_app_browser_as_text_and_a_real_one_as_a_file(new_context):
    in_app = new_context(user_agent=KAKAOTALK, permissions=CLIPBOARD)
    page = at_work(in_app, BY_WIDGET["scores"])
    do(page, BY_WIDGET["scores"].onward)
    entered = state(page)
    expect(page.locator("#lx-safekeeping")).to_contain_text("only inside this app")
    page.goto("backup/")
    settled(page)
    do(page, "#backup-save")
    expect(page.locator("#lx-copy [role=status]")).to_contain_text("Safari")
    assert_accessible(page)
    do(page, "#lx-copy [value=copy]")
    expect(page.locator("#lx-copy")).to_be_hidden()
    text = page.evaluate("navigator.clipboard.readText()")

    page = visit(new_context(), "ja/backup/")
    do(page, ("#backup-text", text), "#backup-open")
    expect(page.locator("#backup-restore")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        do(page, "#backup-restore", "#backup-save")
    assert_accessible(page)

    page = visit(new_context(), "en/backup/")
    page.set_input_files("#backup-file", download.value.path())
    do(page, "#backup-restore")
    expect(page.locator("#backup-done")).to_be_visible()
    page.goto("en/scores/")
    assert state(page) == entered


def test_a_restore_that_the_browser_refuses_is_not_called_done(new_context):
    page = at_work(new_context(), BY_WIDGET["backup"])
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    do(page, "#backup-restore")
    expect(page.locator(".lx-unsaved")).to_be_visible()
    expect(page.locator("#backup-done")).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "is_in_app"),
    [
        (KAKAOTALK, True),
        (f"{IPHONE} Safari/605.1 NAVER(inapp; search; 2000; 12.8.1)", True),
        (f"{IPHONE} Safari/604.1 Instagram 350.0", True),
        (f"{ANDROID.format('')} [FB_IAB/FB4A;FBAV/480.0;]", True),
        (f"{IPHONE} Safari Line/14.16.0", True),
        (ANDROID.format("; wv"), True),
        (IPHONE, True),
        (SAFARI, False),
        (f"{ANDROID.format('')} SamsungBrowser/26.0", False),
    ],
)
def test_an_in_app_browser_is_promised_no_offline_use(new_context, agent, is_in_app):
    page = new_context(user_agent=agent).new_page()
    # Under save-data nothing large is fetched, which keeps this quick.
    page.add_init_script(SAVE_DATA)
    page.goto("en/about/")
    expect(page.locator("#lx-offline")).to_have_attribute(
        "data-state", "in_app" if is_in_app else "ask"
    )


def test_the_backup_note_waits_for_a_scored_round_and_comes_once_below_it(new_context):
    phone = new_context(SHORT_PHONE)
    page = at_work(phone, BY_WIDGET["scores"])
    note = page.locator("#lx-safekeeping")
    page.wait_for_function(f"localStorage['{SUB_PATH}lexio:view:safekeeping'] === 'asked'")
    expect(note).to_be_hidden()
    do(page, BY_WIDGET["scores"].onward)
    expect(note).to_be_visible()
    sheet = page.locator(".lx-widget").bounding_box()
    assert note.bounding_box()["y"] >= sheet["y"] + sheet["height"]
    note.evaluate("note => note.scrollIntoView({ block: 'center' })")
    page.wait_for_function(f"localStorage['{SUB_PATH}lexio:view:safekeeping'] === 'told'")
    note.get_by_role("link").tap()
    page.wait_for_url("**/backup/")

    page = at_work(phone, BY_WIDGET["learn"])
    expect(page.locator("#lx-safekeeping")).to_be_hidden()


@pytest.mark.parametrize(("agent", "asked"), [(ANDROID.format(""), 3), (FIREFOX, 1)])
def test_persistence_is_asked_for_at_the_first_save_and_then_wherever_nobody_is_prompted(
    new_context, agent, asked
):
    phone = new_context(user_agent=agent)
    phone.add_init_script(PERSIST)

    def times_asked(page):
        page.wait_for_selector("#lx-offline[data-state]", state="attached")
        return page.evaluate("localStorage.asked ?? ''").count("!")

    page = visit(phone, BY_WIDGET["learn"].address)
    assert times_asked(page) == 0
    do(page, *BY_WIDGET["learn"].work)
    page.wait_for_function(f"localStorage['{SUB_PATH}lexio:view:safekeeping']")
    counts = [times_asked(page)]
    for address in ("en/faq/", "en/about/"):
        page.goto(address)
        counts.append(times_asked(page))
    assert (counts[0], counts[-1]) == (1, asked)
