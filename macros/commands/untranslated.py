"""Lists what one language has and another lacks. Nothing here stops the site from being published.

It compares pages, headings, figures, links and the menu, so it misses a reworded sentence.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from lexio_rules.text.language import LANGUAGES
from macros.hooks.languages import pages_of
from macros.hooks.paths import ROOT, home_of

_DEVELOPER_PAGES, _DEVELOPERS_LANGUAGES = "developers/", ("ko", "en")
_CODE = re.compile(r"^ *```.*?^ *```|`[^`\n]*`", re.DOTALL | re.MULTILINE)
_PARTS = {
    "the section #{}": re.compile(r"^#+ .*\{ #([\w-]+)", re.MULTILINE),
    "a heading at the level {}": re.compile(r"^(#+) (?!.*\{ #)", re.MULTILINE),
    # By name alone: each language may write an example's tiles in its own way.
    "a figure {}()": re.compile(r"(?<=\n\n)\{\{ *(\w+)\([^}]*\}\}(?=\n\n|\n?$)"),
}
_LINK = re.compile(r"\]\(([^)]+)\)")


def _parts(text: str) -> Counter[str]:
    text = _CODE.sub("", text)
    found = Counter(
        kind.format(name) for kind, pattern in _PARTS.items() for name in pattern.findall(text)
    )
    return found + Counter({f"a link to {address}" for address in _LINK.findall(text)})


def _prose(text: str) -> set[str]:
    """The lines that still have three words without their code, markup and addresses."""
    text = re.sub(r"(?s)```.*?```|\{\{.*?\}\}|\{.*?\}|`.*?`|<.*?>|\]\(.*?\)", "", text)
    sentence = re.compile(r"(\b[^\W\d_A-Z]+ ){2}[^\W\d_A-Z]")
    return set(filter(sentence.search, text.splitlines()))


def _gaps_in_page(name: str, texts: dict[str, str]) -> Iterator[str]:
    """`texts` has the page in each language that it is written in."""
    for lang in LANGUAGES:
        path = f"docs/{home_of(lang)}{name}"
        if lang not in texts:
            if lang in _DEVELOPERS_LANGUAGES or not name.startswith(_DEVELOPER_PAGES):
                yield f"{path}: the whole page, from docs/{home_of(next(iter(texts)))}{name}"
            continue
        known = _parts(texts[lang])
        for other, text in texts.items():
            source = f"docs/{home_of(other)}{name}"
            for part in _parts(text) - known:
                yield f"{path}: {part}, from {source}"
            known |= _parts(text)
            if LANGUAGES.index(other) < LANGUAGES.index(lang):
                for line in sorted(_prose(text) & _prose(texts[lang])):
                    yield f"{path}: a line that is still as in {source}: {line.strip()[:40]}"


def _labels(items: list[Any]) -> Iterator[str]:
    for item in items:
        for label, below in item.items() if isinstance(item, dict) else ():
            yield from (label, *_labels(below if isinstance(below, list) else []))


def _gaps_in_menu(project: Path) -> Iterator[str]:
    config = yaml.load((project / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)
    plugin = next(plugin["i18n"] for plugin in config["plugins"] if "i18n" in plugin)
    for language in plugin["languages"][1:]:
        for label in dict.fromkeys(_labels(config["nav"])):
            if label not in language.get("nav_translations", ()):
                yield f"mkdocs.yml: the label {label}, in nav_translations of {language['locale']}"


def untranslated(project: Path = ROOT) -> list[str]:
    """Each line names the file to change, and what it lacks."""
    pages: dict[str, dict[str, str]] = {}
    for lang in LANGUAGES:
        for name, path in pages_of(lang, project / "docs").items():
            pages.setdefault(name, {})[lang] = path.read_text("utf-8")
    gaps = (gap for name, texts in pages.items() for gap in _gaps_in_page(name, texts))
    return [*sorted(gaps), *_gaps_in_menu(project)]


if __name__ == "__main__":
    print("\n".join(f"- {gap}" for gap in untranslated()) or "Nothing needs translating.")
