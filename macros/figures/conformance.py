"""Offers the conformance set on the site."""

from __future__ import annotations

import json
from functools import cache

from lexio_rules.conformance import VERSION, conformance_set
from lexio_rules.text.language import LANGUAGES
from lexio_rules.views.context import Context
from lexio_rules.views.html import Html, h

ADDRESS = f"conformance/v{VERSION}.json"
_QUESTIONS = ("classify", "compare", "legal_plays")

_built = cache(conformance_set)


def conformance_files() -> dict[str, bytes]:
    return {ADDRESS: json.dumps(_built(), separators=(",", ":")).encode()}


def conformance_download(ctx: Context) -> Html:
    root = ctx.base if ctx.lang == LANGUAGES[0] else f"{ctx.base}../"
    name = f"lexio-conformance-v{VERSION}.json"
    return h("a", name, href=root + ADDRESS, download=name, class_="lx-button lx-primary")


def conformance_count(ctx: Context, question: str) -> str:
    """How many cases ask this question, or how many `tables` there are."""
    cases = _built()
    if question in _QUESTIONS:
        return f"{sum(len(table[question]) for table in cases['tables']):,}"
    return f"{len(cases[question]):,}"


def conformance_sample(ctx: Context) -> str:
    """The file's shape as a code block: the default table, with one case of each question."""
    cases = _built()
    table = [table for table in cases["tables"] if table["preset"] == "standard"][-1]
    lines = [f'    "{name}": {json.dumps(table[name])},' for name in ("preset", "rules")]
    for question in _QUESTIONS:
        shortest = min(
            (c for c in table[question] if c.get("plays", True)), key=lambda c: len(str(c))
        )
        lines.append(f'    "{question}": [{json.dumps(shortest)}],')
    body = "\n".join(lines).removesuffix(",")
    return (
        f'```json\n{{\n  "format": "{cases["format"]}", "version": {VERSION},\n'
        f'  "tables": [{{\n{body}\n  }}],\n  "settle": [{json.dumps(cases["settle"][2])}]\n}}\n```'
    )


MACROS = [conformance_download, conformance_count, conformance_sample]
