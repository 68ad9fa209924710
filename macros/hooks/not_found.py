"""A static host has one 404 page, so ours holds every language's and shows the address's own."""

from __future__ import annotations

import json
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig

from lexio_rules.text.language import LANGUAGES, say
from lexio_rules.web.views.html import h

from .paths import home_of

NOT_FOUND = "404.html"
# Written while the page is parsed, so its scripts start as usual and the address stays as typed.
_PAGE = """<!doctype html>
<meta charset="utf-8">
<script>{{
  const pages = {pages};
  const home = Object.keys(pages).findLast((start) => location.pathname.startsWith(start));
  document.write(pages[home] ?? Object.values(pages)[0]);
}}</script>
<noscript>
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>404</title>
<h1>404</h1>
{links}
</noscript>
"""


def _draft(config: MkDocsConfig, lang: str) -> Path:
    return Path(config.site_dir) / f"{NOT_FOUND}.{lang}"


def keep_draft(html: str, config: MkDocsConfig) -> None:
    """Each language's build overwrites the last one's page."""
    _draft(config, str(config.theme["language"])).write_text(html, "utf-8")


def join_drafts(config: MkDocsConfig) -> None:
    root = urlsplit(config.site_url or "/").path
    pages, links = {}, []
    for lang in LANGUAGES:
        home, draft = root + home_of(lang), _draft(config, lang)
        pages[home] = draft.read_text("utf-8")
        draft.unlink()
        link = h("a", say(lang, "site.home"), href=home)
        links.append(h("p", say(lang, "site.lost"), " · ", link, lang=lang))
    inert = json.dumps(pages, ensure_ascii=False).replace("<", r"\u003c")
    page = _PAGE.format(pages=inert, links="\n".join(links))
    (Path(config.site_dir) / NOT_FOUND).write_text(page, "utf-8")
