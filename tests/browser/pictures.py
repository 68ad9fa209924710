"""Redraws the icons, the link preview and the README's screenshot: `make pictures`."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from lexio_rules import parse_tiles
from lexio_rules.text.language import LANGUAGES, say
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.tiles import hand
from macros.hooks.suit_styles import suit_styles
from tests.browser.driving import PHONE, launch_chromium
from tests.browser.journeys import thought_out
from tests.site import ROOT, build_site, serve

IMAGES = ROOT / "docs/assets/images"
SCREENS = [
    ("judge/?previous=달3+별3&challenge=해3+구름3", "light"),
    ("en/analysis/?hand=4c+6h+9h+9s+1d+2s&on=8c&counts=1,6,7&players=4", "dark"),
    ("ja/puzzles/?day=2026-01-01", "light"),
]


def draw(browser, name, width, height, body):
    styles = suit_styles() + (ROOT / "docs/assets/css/2-tiles.css").read_text("utf-8")
    centred = "margin:0; height:100vh; display:grid; place-content:center; justify-items:center"
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f"<style>{styles}</style><body style='{centred}; background:#14544a'>{body}")
    page.screenshot(path=IMAGES / name)


def phone_screen(browser, address, scheme):
    page = browser.new_page(
        **PHONE, color_scheme=scheme, service_workers="block", reduced_motion="reduce"
    )
    page.goto(address)
    thought_out(page)
    source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
    return f"<img src='{source}' style='border-radius:18px; margin:0 12px'>"


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        icon = (IMAGES / "icon.svg").read_text("utf-8")
        for size in (192, 512):
            draw(browser, f"icon-{size}.png", size, size, f"<div style='width:66vw'>{icon}</div>")
        tiles = hand(Context("en"), parse_tiles("1d 2s 3c 4h 5d"))
        names = " · ".join(say(lang, "site.short_name") for lang in LANGUAGES)
        title = f"<b style='font:800 72px \"Noto Sans CJK KR\"; color:#fff'>{names}</b>"
        body = f"<div style='zoom:3.6; margin-bottom:8px'>{tiles}</div>{title}"
        draw(browser, "preview.png", 1200, 630, body)

        build_site(folder).check_returncode()
        with serve(Path(folder)) as server:
            screens = "".join(
                phone_screen(browser, server.url + address, scheme) for address, scheme in SCREENS
            )
        draw(browser, "screenshot.png", 1190, 790, f"<div>{screens}</div>")


if __name__ == "__main__":
    main()
