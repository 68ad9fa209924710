"""What search looks through: one file a language, fetched only when someone searches.

A section's `names` are the words that should find it first. They come from the glossary, where
each term links to its rule, and from the language's table in `search_words`. That table's
`questions` lead from a whole question to its section, however the page words it.
"""

from __future__ import annotations

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urljoin
from xml.etree.ElementTree import Element

from mkdocs.exceptions import PluginError

from lexio_rules.text.language import LANGUAGES

from .page_text import article_of, sections_of, text_of
from .paths import home_of, read_tree, write_tree

INDEX = "search.json"
_WORDS = Path(__file__).with_name("search_words")
_GLOSSARY = "glossary/"
# Most who search are at a table, and want the rule.
_WEIGHTS = {
    "rules/examples/": 1,
    "rules/": 1.5,
    "faq/": 1.8,
    "big-two/": 1,
    _GLOSSARY: 0.5,
    "developers/": 0.2,
}
_OTHER_WEIGHT = 0.7


def write_search_indexes(site: Path) -> None:
    pages = {
        name.removesuffix("index.html"): data.decode()
        for name, data in read_tree(site, "index.html").items()
        if not name.endswith("embed/index.html")
    }
    # The first language's home is the root, which every address starts with, so it goes last.
    for lang in reversed(LANGUAGES):
        home = home_of(lang)
        own = {at.removeprefix(home): pages.pop(at) for at in list(pages) if at.startswith(home)}
        text = json.dumps(_index(lang, own), ensure_ascii=False, separators=(",", ":"))
        write_tree(site, {home + INDEX: text.encode()})


def _index(lang: str, pages: dict[str, str]) -> dict[str, object]:
    """`Index` in `docs/assets/js/search/types.d.ts`."""
    if not (table := _WORDS / f"{lang}.toml").exists():
        raise PluginError(f"The language {lang} needs macros/hooks/search_words/{table.name}.")
    words = tomllib.loads(table.read_text("utf-8"))
    chosen: dict[str, list[str]] = words.pop("names")
    questions: dict[str, list[list[str]]] = words.pop("questions", {})
    taken = {name for names in chosen.values() for name in names}
    names = defaultdict(list, {address: list(names) for address, names in chosen.items()})
    for address, name in _glossary_names(article_of(pages[_GLOSSARY])):
        if name not in taken:
            names[address].append(name)

    entries = []
    for page, html in pages.items():
        top, *others = sections_of(article_of(html))
        top.lines[:0] = map(unescape, re.findall(r'name="description" content="(.*?)"', html))
        names[page].append(top.title)
        weight = next((_WEIGHTS[at] for at in _WEIGHTS if page.startswith(at)), _OTHER_WEIGHT)
        for section in (top, *others):
            address = f"{page}#{section.anchor}".removesuffix("#")
            entries.append(
                {
                    "address": address,
                    "page": top.title if section.anchor else "",
                    "title": section.title,
                    "lines": section.lines,
                    "names": names[address],
                    "weight": weight,
                }
            )
    if lost := sorted({*chosen, *questions} - {entry["address"] for entry in entries}):
        raise PluginError(f"search_words/{lang}.toml names no section: {', '.join(lost)}")
    return {"grammar": words, "questions": questions, "sections": entries}


def _glossary_names(glossary: Element) -> Iterator[tuple[str, str]]:
    """Each term, its translation and its other names, with the address that the term links to."""
    for terms in glossary.iter("dl"):
        for term, meaning in zip(terms.iterfind("dt"), terms.iterfind("dd"), strict=True):
            if (link := term.find("a")) is None:
                continue
            address = unquote(urljoin(f"/{_GLOSSARY}", link.attrib["href"])).removeprefix("/")
            lists = [text_of(part) for part in (*term, *meaning.iterfind("small/span"))]
            lists += [re.sub("^[^:：]*.?", "", text_of(note)) for note in meaning.iterfind("small")]
            for name in re.split("[,、]", ",".join(lists)):
                if name.strip():
                    yield address, name.strip()
