"""Compares two built sites: their pages' figures, and their conformance sets' answers."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from xml.etree.ElementTree import Element

from lexio_rules.text.language import LANGUAGES
from macros.hooks.page_text import article_of
from macros.hooks.paths import home_of, read_tree

_NO_RULES = ("developers/", *(f"{lang}/" for lang in LANGUAGES))
_UNSEEN_TAGS = {"figcaption", "script", "svg", "template"}
_UNSEEN_MARKS = {"hidden", "data-widget", "aria-hidden"}
_MOST_LINES, _MOST_CASES = 30, 3
_QUESTIONS = {
    "classify": ("tiles",),
    "compare": ("previous", "challenge"),
    "legal_plays": ("hand", "previous"),
    "settle": ("left", "twos"),
    "rounds": ("hands", "last_winner"),
}
"""The fields of each kind of case that ask. The others answer."""
_SHORT_CASES = ("classify", "compare", "settle")


def _is_unseen(element: Element) -> bool:
    return element.tag in _UNSEEN_TAGS or not _UNSEEN_MARKS.isdisjoint(element.attrib)


def _text(element: Element) -> str:
    if element.get("role") == "img" or "data-tile" in element.attrib:
        return f"[{element.get('aria-label')}]"
    if _is_unseen(element) or "data-action" in element.attrib:
        return ""
    if element.tag == "tr":
        return " | ".join(map(_text, element))
    parts = (f"{_text(child)} {child.tail or ''}" for child in element)
    return " ".join(" ".join((element.text or "", *parts)).split())


def _is_one_line(element: Element) -> bool:
    """A row, an example, a slip or any other drawing, unless it has rows of its own."""
    is_drawn = element.tag in ("tr", "figure") or any(
        name.startswith("lx-pages-") for name in element.get("class", "").split()
    )
    return (is_drawn or "data-slip" in element.attrib) and element.find(".//tr") is None


def _lines(parent: Element, anchor: list[str]) -> Iterator[tuple[str, str]]:
    """Each with the id of its section, which `anchor` carries along."""
    for element in parent:
        if element.tag in ("h2", "h3"):
            anchor[0] = element.get("id", "")
        elif _is_one_line(element) and not _is_unseen(element):
            yield anchor[0], _text(element)
        elif not _is_unseen(element):
            yield from _lines(element, anchor)


def _figures(site: Path, lang: str) -> dict[str, list[str]]:
    """By the address of their section, as they are under the default rules."""
    found = defaultdict(list)
    for name, html in read_tree(site / home_of(lang), "index.html").items():
        if not name.startswith(_NO_RULES) and b"<article" in html:
            page = home_of(lang) + name.removesuffix("index.html")
            for anchor, line in _lines(article_of(html.decode()), [""]):
                found[f"/{page}#{anchor}".removesuffix("#")].append(line)
    return found


def _changed_lines(before: list[str], after: list[str]) -> Iterator[str]:
    for change, *at in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if change != "equal":
            yield from (f"- {line}" for line in before[at[0] : at[1]])
            yield from (f"+ {line}" for line in after[at[2] : at[3]])


def _answers(site: Path) -> dict[str, dict[str, str]]:
    """For each kind of case, the answers by question. The last version has the most."""
    cases = json.loads(max(site.glob("conformance/v*.json")).read_bytes())
    found: dict[str, dict[str, str]] = {kind: {} for kind in _QUESTIONS}
    for holder in (cases, *cases["tables"]):
        for kind, fields in _QUESTIONS.items():
            for case in holder.get(kind, ()):
                rules = case.pop("rules", None) or holder.get("rules")
                asked = {name: case.pop(name) for name in fields} | {"rules": rules}
                found[kind][json.dumps(asked)] = json.dumps(case)
    return found


def _section(title: str, lines: list[str]) -> str:
    more = [f"  … and {len(lines) - _MOST_LINES} more lines"] if len(lines) > _MOST_LINES else []
    block = ("", "```diff", *lines[:_MOST_LINES], *more, "```") if lines else ()
    return "\n".join((f"### {title}", *block))


def _in_pages(before: Path, after: Path, lang: str) -> Iterator[str]:
    old, new = _figures(before, lang), _figures(after, lang)
    places = defaultdict(list)
    for address in new | old:
        if lines := tuple(_changed_lines(old.get(address, []), new.get(address, []))):
            places[lines].append(address)
    for lines, addresses in places.items():
        yield _section(", ".join(addresses), list(lines))


def _in_cases(before: Path, after: Path) -> Iterator[str]:
    old_answers = _answers(before)
    for kind, new in _answers(after).items():
        old = old_answers[kind]
        shared = [question for question in new if question in old]
        if changed := [question for question in shared if old[question] != new[question]]:
            title = f"{len(changed):,} of {len(shared):,} {kind} cases"
            samples = changed[-_MOST_CASES:] if kind in _SHORT_CASES else []
            yield _section(
                title, [line for q in samples for line in (f"  {q}", f"- {old[q]}", f"+ {new[q]}")]
            )


def differences(before: Path, after: Path, lang: str) -> str:
    """As Markdown, which is empty if there are none."""
    return "\n\n".join((*_in_pages(before, after, lang), *_in_cases(before, after)))
