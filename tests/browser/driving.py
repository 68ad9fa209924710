"""Starting Chromium, and the checks that every page must pass."""

import os
import shutil
from pathlib import Path

from lexio_rules.text.language import LANGUAGES
from macros.hooks.paths import home_of
from tests.site import ROOT

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
HOMES = {lang: home_of(lang) for lang in LANGUAGES}
PATIENCE_MS = int(os.environ.get("LEXIO_PATIENCE_MS", 60_000))
# Most tests end before optimising the runtime would pay, and it takes half of their time.
SHORT_VISITS = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
IDLE = "new Promise((idle) => requestIdleCallback(() => setTimeout(idle, 200)))"
NO_SHARED_WORKER = "delete window.SharedWorker"
# A test taps faster than a reader could aim, which the frame would take for a double tap. So the
# page is told that each press came a second after the last, unless `HURRY` names another gap.
UNHURRIED = """{
  let now = 0;
  const press = () => { now += window.gapMs ?? 1000; delete window.gapMs; };
  addEventListener("pointerdown", press, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now, configurable: true });
}"""
HURRY = "gap => { window.gapMs = gap; }"
LOOK_ALIKE = """letters => new Set([...letters].map((letter) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillText(letter, 20, 20);
  return pen.canvas.toDataURL();
})).size === 1"""


def chromium_path(playwright):
    """The Chromium in `CHROMIUM`, or None for Playwright's pinned one, or else one on PATH."""
    # The shell is the same engine without the browser's own pages, and takes half the time.
    on_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    has_pinned = Path(playwright.chromium.executable_path).exists()
    return os.environ.get("CHROMIUM") or (None if has_pinned else on_path)


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=flags)


def assert_has_fonts(browser):
    """Without them each letter is the same narrow box, and any label would seem to fit."""
    with browser.new_page() as page:
        missing = [pair for pair in ("가힣", "あん", "役牌") if page.evaluate(LOOK_ALIKE, pair)]
    assert not missing, f"No font draws {missing}. Install fonts-noto-cjk, or run `make chromium`."


def settled(page):
    """Wait until the engine has loaded and answered every event so far."""
    page.wait_for_selector("[data-engine=ready]:not([data-busy])", state="attached")


def keep_as_built(page):
    """No widget starts, so each page keeps the first view that the build drew."""
    page.route(
        "**/site.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body="export function start() {}"
        ),
    )


def load_axe(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))


def assert_accessible(page):
    """No axe violation in either colour scheme, and no sideways scrolling, in the present state."""
    load_axe(page)
    violations = page.evaluate((ROOT / "tests/browser/run-axe.js").read_text("utf-8"))
    assert not violations, f"{page.url}\n" + "\n".join(violations)
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} scrolls sideways"


def run_python(page, widget, code):
    """Run code in Pyodide as the site ships it. Its last expression must be JSON text."""
    script = (ROOT / "tests/browser/run-python.js").read_text("utf-8").rstrip().removesuffix(";")
    return page.evaluate(script, {"widget": widget, "code": code})
