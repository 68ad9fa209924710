"""What the theme's templates are given, and what is added once the pages are built."""

from __future__ import annotations

import re
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Section
from mkdocs.utils import get_relative_url

from lexio_rules.text.language import LANGUAGES, catalogue, say
from lexio_rules.web.frame.stored import LARGEST_FILE
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import symbols_field
from macros.figures.choices import choices_config
from macros.figures.conformance import conformance_files
from macros.figures.example_frame import examples_host
from macros.figures.whose_rules import with_whose_rules

from .assets import SOURCE_FOLDERS, assets, script_names
from .not_found import NOT_FOUND, join_drafts, keep_draft
from .offline import write_service_worker
from .patches import ALTERNATE_LINKS, ROOT_CLASS, THEME_SCRIPT, THEME_SEARCH
from .paths import ROOT, home_of, write_tree
from .search import write_search_indexes
from .wheel import wheel_files


def context_for(lang: str, page_url: str) -> Context:
    return Context(lang, get_relative_url(home_of(lang) or ".", page_url).rstrip("/") + "/")


def leave_out_unused(files: Files) -> None:
    """`assets` publishes our scripts and styles, under hashed addresses. Search is our own."""
    for file in list(files):
        if file.src_uri.startswith((*SOURCE_FOLDERS, *THEME_SEARCH)):
            files.remove(file)


def _pages(entry: StructureItem) -> list[StructureItem]:
    """The pages under an entry of the menu, or the entry itself if it is one."""
    if not isinstance(entry, Section):
        return [entry]
    return [page for child in entry.children for page in _pages(child)]


def add_examples_host(content: str, config: MkDocsConfig) -> str:
    """A page has one widget, so beside another its examples only link to the judge."""
    is_live = 'data-live="' in content and 'data-widget="' not in content
    return content + examples_host(Context(str(config.theme["language"]))) if is_live else content


def add_template_functions(env: Environment, config: MkDocsConfig) -> None:
    def page_config(lang: str, base_url: str, content: str) -> dict[str, object]:
        """`Config` in `docs/assets/js/types.d.ts`."""
        root, built = base_url.rstrip("/") + "/", assets()
        found = re.search(r'<div[^>]* data-widget="(\w+)"[^>]*', content)
        widget = found[1] if found else None
        return {
            "lang": lang,
            "root": root,
            "base": root + home_of(lang),
            "release": built.release,
            "scripts": built.scripts,
            "scriptNames": script_names(widget),
            "data": built.data,
            "runtime": built.runtime,
            "bundles": built.bundles[widget, lang] if widget else {},
            "widget": widget or "",
            "eager": bool(found and "data-lazy" not in found[0]),
            "offline": config.extra["offline"],
            "largestFile": LARGEST_FILE,
            "tables": choices_config(),
            "messages": catalogue(lang, "page"),
        }

    env.filters["pages"] = _pages
    env.globals["lexio"] = {
        "assets": assets(),
        "boot": (ROOT / "docs/assets/js/boot.js").read_text("utf-8"),
        "home_of": home_of,
        "languages": LANGUAGES,
        "page_config": page_config,
        "say": say,
        "with_whose_rules": lambda html, lang, url: with_whose_rules(context_for(lang, url), html),
        "symbols_field": lambda lang: symbols_field(Context(lang)),
    }


def name_page(html: str, source: str, config: MkDocsConfig) -> str:
    """Give the page a class of its own, for the styles."""
    lang = str(config.theme["language"])
    # A `:has()` on the page's frame would do too, but would run again at every keystroke.
    name = source.removeprefix(home_of(lang)).partition(".")[0].replace("/", "-")
    return html.replace(ROOT_CLASS, f'class="no-js lx-page-{name}"', 1)


def finish_template(html: str, name: str, config: MkDocsConfig) -> str:
    named = name_page(html, name, config)
    if name == NOT_FOUND:
        keep_draft(named, config)
    return named


def _hide_hreflang_from_theme(site: Path) -> None:
    """The theme takes each alternate link for another site's root, and asks for its sitemap."""
    (script,) = site.glob(THEME_SCRIPT)
    others = '"link[rel=alternate]:not([hreflang])"'
    script.write_text(script.read_text("utf-8").replace(ALTERNATE_LINKS, others), "utf-8")


def finish_site(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    write_tree(site, {**assets().files, **conformance_files(), **wheel_files()})
    _hide_hreflang_from_theme(site)
    join_drafts(config)
    write_search_indexes(site)
    write_service_worker(config)
