"""A built page as the plain lines that search reads and shows, section by section."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

_VOID = {"br", "col", "hr", "img", "input", "source", "wbr"}
_NOT_PROSE = {"button", "dialog", "noscript", "script", "select", "style", "svg", "template"}
_BLOCKS = {"article", "blockquote", "details", "div", "dl", "figure", "ol", "section", "ul"}
_HEADINGS = {"h1", "h2", "h3", "h4"}


@dataclass
class Section:
    anchor: str
    """Empty for the top of the page."""
    title: str
    lines: list[str] = field(default_factory=list)


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = SubElement(self.open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        parent = self.open[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data


def article_of(html: str) -> Element:
    parser = _Parser()
    parser.feed(html[html.index("<article") : html.rindex("</article>")])
    return parser.open[0][0]


def _is_left_out(element: Element) -> bool:
    marks = {"data-search-exclude", "data-widget", "hidden"}
    return (
        element.tag in _NOT_PROSE
        or not marks.isdisjoint(element.attrib)
        or element.get("aria-hidden") == "true"
    )


def _is_picture(element: Element) -> bool:
    return any(part.get("role") == "img" for part in element.iter())


def _inline(element: Element) -> str:
    if _is_left_out(element):
        return ""
    if element.get("role") == "img":
        # Tiles and chips go by their names, less any remark in brackets.
        return re.split(r" \(|（", element.get("aria-label", ""))[0]
    text = element.text or ""
    for child, following in zip(element, [*element[1:], None], strict=False):
        text += _inline(child) + (child.tail or "")
        # Neighbours with no text between them are set apart by the styles alone.
        if following is not None and not child.tail and element.tag != "code":
            text += ", " if _is_picture(child) and _is_picture(following) else " "
    return f" {text} " if element.tag in _BLOCKS or element.tag == "br" else text


def text_of(element: Element) -> str:
    return " ".join(_inline(element).split())


def _rows(table: Element) -> Iterator[str]:
    """Each cell after its column's title, since a result shows a row without the others."""
    titles = [text_of(cell) for cell in table.iterfind("thead/tr[1]/*")]
    for row in (*table.iterfind("tbody/tr"), *table.iterfind("tr")):
        cells = [text_of(cell) for cell in row]
        named = zip(titles if len(titles) == len(cells) else [""] * len(cells), cells, strict=True)
        yield " · ".join(f"{title}: {cell}" if title else cell for title, cell in named if cell)


def _read(parent: Element, sections: list[Section]) -> None:
    for element in parent:
        if _is_left_out(element):
            continue
        if element.tag == "h1":
            sections[0].title = text_of(element)
        elif element.tag in _HEADINGS and element.get("id"):
            sections.append(Section(element.attrib["id"], text_of(element)))
        elif element.tag == "table":
            sections[-1].lines += _rows(element)
        elif element.tag == "pre":
            sections[-1].lines += "".join(element.itertext()).splitlines()
        elif element.tag == "dd" and sections[-1].lines:
            sections[-1].lines[-1] += f": {text_of(element)}"
        elif _holds_blocks(element):
            _read(element, sections)
        else:
            sections[-1].lines.append(text_of(element))


def _holds_blocks(element: Element) -> bool:
    """Then it has no words of its own, and its children are lines."""
    own = "".join([element.text or "", *(child.tail or "" for child in element)])
    is_frame = element.tag in _BLOCKS and element.get("role") != "img"
    return is_frame and not own.strip() and not all(child.tag == "span" for child in element)


def sections_of(article: Element) -> list[Section]:
    sections = [Section("", "")]
    _read(article, sections)
    for section in sections:
        section.lines = [line.strip() for line in section.lines if re.search(r"\w", line)]
    return sections
