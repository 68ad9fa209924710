import json
import marshal
import re
import zlib
from html import unescape
from io import BytesIO
from itertools import chain
from urllib.parse import unquote, urljoin, urlsplit
from zipfile import ZipFile

import pytest

from lexio_rules.web.views.links import RULE_PAGES
from macros.hooks.archives import can_compile
from tests.browser.driving import HOMES
from tests.site import SUB_PATH

UNTRANSLATED = 'id="lx-untranslated"'


@pytest.fixture(scope="module")
def pages(site):
    """Each page's HTML by its path on the server."""
    return {
        SUB_PATH + path.relative_to(site).as_posix().removesuffix("index.html"): path.read_text(
            "utf-8"
        )
        for path in site.rglob("*.html")
    }


def test_every_link_and_rule_address_leads_somewhere(site, pages):
    links = {SUB_PATH + home + rule for home in HOMES.values() for rule in RULE_PAGES.values()}
    for address, html in pages.items():
        # An untranslated page may link to a section that is not translated either.
        to_link = r'(?:href|src)="([^"#]*)' if UNTRANSLATED in html else r'(?:href|src)="([^"]*)"'
        links |= {urljoin(address, unescape(to)) for to in re.findall(to_link, html)}
    for link in map(urlsplit, links):
        if not link.netloc:
            assert link.path in pages or (site / link.path.removeprefix(SUB_PATH)).is_file(), link
            assert not link.fragment or f'id="{unquote(link.fragment)}"' in pages[link.path], link


def test_no_page_loads_anything_from_another_host(pages):
    loads = re.compile(
        r'<(?:script|img|iframe|link(?! rel="(?:canonical|alternate)"))[^>]*="(?:https?:)?//'
    )
    assert not [address for address, html in pages.items() if loads.search(html)]


def test_every_page_names_itself_in_every_language(pages):
    for address, html in pages.items():
        if not address.endswith("404.html"):
            found = re.findall(r'rel="alternate" hreflang="(\w+)" href="http://[^/]+(.*?)"', html)
            here = address.removeprefix(SUB_PATH + HOMES[re.search(r'lang="(\w+)"', html)[1]])
            assert dict(found) == {lang: SUB_PATH + home + here for lang, home in HOMES.items()}


def test_every_page_has_a_preview_of_its_own(site, pages):
    def meta(html, name):
        return re.search(f'property="og:{name}" content="([^"]+)"', html)[1]

    real = [html for address, html in pages.items() if not address.endswith("404.html")]
    real = [html for html in real if UNTRANSLATED not in html]
    # A page that gives no description has the site's, as the 404 page does.
    general = pages[f"{SUB_PATH}404.html"]
    own = [text for html in real if (text := meta(html, "description")) not in general]
    assert len(set(own)) == len(own) > len(real) / 2
    assert len({meta(html, "title") for html in real}) == len(real)
    (image,) = {meta(html, "image") for html in real}
    assert image.startswith("http") and (site / image.partition(SUB_PATH)[2]).is_file()


@pytest.mark.smoke
def test_the_runtime_is_hashed_and_compiled_when_this_python_can(site, pages):
    config = re.search(r'id="lx-config"[^>]*>(.*?)</script>', pages[SUB_PATH])[1]
    runtime = json.loads(config)["runtime"]
    archives = [runtime["stdlib"], runtime["core"], *json.loads(config)["bundles"]]
    assert all(re.search(r"\.[0-9a-f]{12}[./]", path) for path in [runtime["pyodide"], *archives])
    library, *bundles = (zlib.decompress((site / path).read_bytes()) for path in archives)
    names = chain(ZipFile(BytesIO(library)).namelist(), *map(marshal.loads, bundles))
    assert {name.endswith(".pyc") for name in names} == {can_compile()}
