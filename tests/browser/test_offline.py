import re

import pytest
from playwright.sync_api import expect

from lexio_rules.text.language import say
from tests.browser.driving import HOMES, assert_accessible, settled
from tests.site import SUB_PATH, build_site, copy_project, edit, serve

LINK = "en/judge/?previous=3c&challenge=4c"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


@pytest.fixture
def host(site):
    # Compressed, as on a real host: a private window caches no file as large as the bare wasm.
    with serve(site, compress=True) as running:
        yield running


@pytest.fixture
def page(new_context, host):
    return new_context(base_url=host.url, service_workers="allow").new_page()


def expect_state(page, state):
    expect(page.locator("#lx-offline")).to_have_attribute("data-state", state)


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def languages_of(requests):
    """Those whose pages, messages or search index were asked for."""
    paths = [path.removeprefix(SUB_PATH) for path in requests]
    own = [path for path in paths if re.search(r"(/|^|index\.html|search\.json)$", path)]
    own += [path.removeprefix("runtime/") for path in paths if re.match(r"runtime/\w+/", path)]
    first = next(iter(HOMES))
    return {lang if (lang := path.partition("/")[0]) in HOMES else first for path in own}


def test_after_one_visit_its_language_works_with_no_network(page, host, site):
    page.goto("en/rules/setup/")
    expect_state(page, "ready")
    assert languages_of(host.requests) == {"en"}
    assert sum(path.endswith(".wasm") for path in host.requests) == 1
    devtools = page.context.new_cdp_session(page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert all(name.startswith(SUB_PATH) for name in page.evaluate("caches.keys()"))

    forget_http_cache(page)
    page.context.set_offline(True)
    host.unplugged = True
    page.goto(LINK)
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", "wins")
    for address in ("en/scores/", "en/learn/?exercise=first-2", "en/practice"):
        page.goto(address)
        settled(page)
    page.goto("en/puzzles/?day=2026-01-31")
    expect(page.locator("#puzzles-hand")).to_be_visible()
    page.goto("en/faq/")
    page.click("#lx-search-button")
    page.keyboard.type("flush")
    expect(page.locator("#lx-search a").first).to_be_visible()
    english = (site / "en").rglob("*.html")
    every_page = [host.url + path.relative_to(site).as_posix() for path in english]
    fetch_all = "urls => Promise.all(urls.map(async (url) => (await fetch(url)).ok))"
    assert all(page.evaluate(fetch_all, every_page))
    page.goto("en/no/such/page/")
    expect(page.locator("h1")).to_have_text("404")

    page.goto(LINK.removeprefix("en/"))
    expect(page.locator("[lang=ko] h1")).to_have_text(say("ko", "site.not_held"))
    expect(page.get_by_role("link")).to_have_text(["English"])
    page.get_by_role("link").tap()
    expect(page.locator("#verdict")).to_have_attribute("data-outcome", "wins")


def test_under_save_data_nothing_large_is_fetched_unasked(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto("en/")
    expect_state(page, "ask")
    assert_accessible(page)
    assert not [path for path in host.requests if "/runtime/" in path or path.endswith("sw.js")]
    page.locator("#lx-offline button").tap()
    expect_state(page, "ready")
    page.goto("about/")
    expect_state(page, "ask_language")
    assert not [path for path in host.requests if "/runtime/ko/" in path]
    page.locator("#lx-offline button").tap()
    expect_state(page, "ready")


def test_an_update_waits_then_arrives_whole_without_the_runtime(page, host, tmp_path):
    project = copy_project(tmp_path)
    edit(project / "lexio_rules/text/messages/en/verdict.py", "You can play it", "New engine")
    edit(project / "docs/en/judge.md", "# Hand judge", "# New page")
    build_site(tmp_path / "site", project).check_returncode()

    def expect_release(tab, title, verdict):
        expect(tab.locator("h1")).to_have_text(title)
        expect(tab.locator("#verdict .lx-outcome")).to_contain_text(verdict)

    page.goto(LINK)
    expect_state(page, "ready")
    host.folder = tmp_path / "site"
    forget_http_cache(page)
    host.requests.clear()

    other = page.context.new_page()
    other.goto(LINK)
    expect_state(other, "update")
    expect_release(other, "Hand judge", "You can play it")
    assert_accessible(other)
    other.locator("#lx-offline button").tap()
    expect(other.locator("#lx-toast")).to_contain_text("other tabs")
    page.fill("#challenge", "5c")
    expect_release(page, "Hand judge", "You can play it")

    page.close()
    assert languages_of(host.requests) == {"en"}
    # A language that is first opened now is kept by the release that is waiting.
    other.goto("about/")
    expect_state(other, "update")
    other.goto(LINK)
    other.locator("#lx-offline button").tap()
    expect_release(other, "New page", "New engine")
    assert not [path for path in host.requests if "/pyodide." in path or "/stdlib." in path]
    expect_state(other, "ready")
    forget_http_cache(other)
    host.unplugged = True
    for address in ("judge/", "en/scores/"):
        other.goto(address)
        settled(other)


def test_saving_passes_over_a_cut_file_in_the_http_cache_and_notices_an_emptied_cache(page, host):
    with host.spoiling("pyodide.asm.wasm", lambda body: (200, body[:1000])):
        page.goto("en/about/")
        expect_state(page, "failed")
    page.locator("#lx-offline button").tap()
    expect_state(page, "ready")
    expect(page.locator("#lx-toast")).to_be_empty()

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    host.requests.clear()
    page.reload()
    expect_state(page, "ready")
    assert f"{SUB_PATH}en/faq/index.html" in host.requests
