import re

import pytest

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.views.links import RULE_PAGES
from macros.hooks.pages import home_of
from tests.site import ROOT

DOCS = ROOT / "docs"
PAGES = [
    *(f"{name}.md" for name in ("index", "faq", "glossary", "card", "about", "big-two")),
    *sorted(f"rules/{path.name}" for path in (DOCS / "rules").glob("*.md")),
]


def source(page, lang="ko"):
    return (DOCS / home_of(lang) / page).read_text("utf-8")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_that_a_verdict_links_to_exists(site, lang):
    for address in RULE_PAGES.values():
        page, _, anchor = address.partition("#")
        html = (site / home_of(lang) / page / "index.html").read_text("utf-8")
        assert not anchor or f'id="{anchor}"' in html, address


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_licence_is_published_and_linked(site, lang):
    about = site / home_of(lang) / "about"
    links = re.findall(r'href="([^"]+\.txt)"', (about / "index.html").read_text("utf-8"))
    published = {(about / link).resolve().read_bytes() for link in links}
    assert published == {path.read_bytes() for path in (DOCS / "licenses").iterdir()}


def test_the_published_licence_is_the_projects_own():
    assert (DOCS / "licenses/lexio.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
