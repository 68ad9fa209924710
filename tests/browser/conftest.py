import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import (
    HOMES,
    NO_SHARED_WORKER,
    PATIENCE_MS,
    PHONE,
    SHORT_VISITS,
    UNHURRIED,
    assert_has_fonts,
    launch_chromium,
)
from tests.site import serve

expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def server(site):
    with serve(site) as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = launch_chromium(playwright, SHORT_VISITS, "--disable-gpu")
    assert_has_fonts(launched)
    return launched


@pytest.fixture
def init_scripts():
    return [UNHURRIED]


@pytest.fixture(params=["shared worker", "own worker"])
def each_kind_of_worker(request, init_scripts):
    if request.param == "own worker":
        init_scripts.append(NO_SHARED_WORKER)


@pytest.fixture
def no_warm_start(init_scripts):
    """For tests that only read, where starting Python on each visit would take most of the time."""
    init_scripts.append(NO_SHARED_WORKER)


@pytest.fixture
def new_context(browser, server, init_scripts):
    """Makes a fresh device, by default a phone, whose addresses are relative to the site's root.

    The test fails on an uncaught error, an exception in Python, or a request to another host.
    """
    contexts, problems = [], []

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            problems.append(f"outside request: {request.url}")

    def make(device=PHONE, **options):
        defaults = {"base_url": server.url, "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**(defaults | device | options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", on_request)
        context.on("weberror", lambda error: problems.append(error.error.stack))
        context.on("console", lambda line: "Traceback" in line.text and problems.append(line.text))
        for script in init_scripts:
            context.add_init_script(script)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture(params=HOMES)
def lang(request):
    """Runs a test in each language; `HOMES[lang]` is that language's home page."""
    return request.param
