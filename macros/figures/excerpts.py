"""Shows parts of one page on another, so that the rulebook is never written twice."""

from __future__ import annotations

import posixpath
import re

from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.views.context import Context
from macros.hooks.paths import ROOT, home_of

from .catalogue import render
from .slips import PageError, pick

_MORE = "<!-- more -->"
_HEADING = re.compile(r"^(#+ .*?)(?:\{ #([\w-]+) \})?$", re.MULTILINE)
_RELATIVE_LINK = re.compile(r"(?<=\]\()[\w./-]+\.md")


def _sections(page: str, lang: str) -> dict[str, str]:
    """Each section's Markdown by its anchor, its heading one level down. The top's anchor is ""."""
    sources = (ROOT / "docs" / home_of(written) / page for written in (lang, *LANGUAGES))
    source = next((path for path in sources if path.is_file()), None)
    if not source:
        raise PageError(f"There is no page {page!r}.")
    _, _, _, top, *rest = _HEADING.split(source.read_text("utf-8"))
    titled = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return {"": top} | {
        anchor: f"#{title}{{ #{anchor} }}{body}" for title, anchor, body in titled if anchor
    }


def excerpt(ctx: Context, page: str, *anchors: str) -> str:
    """Sections of a page, or else its opening. Each stops at a `<!-- more -->`, if it has one.

    Its links are made to work from a page in the top folder.
    """
    sections = _sections(page, ctx.lang)
    parts = (pick("section", anchor, sections).partition(_MORE)[0] for anchor in anchors or [""])
    folder = posixpath.dirname(page)
    text = _RELATIVE_LINK.sub(lambda to: posixpath.normpath(f"{folder}/{to[0]}"), "".join(parts))
    return render(ctx, text)


PAGE_MACROS = [excerpt]
