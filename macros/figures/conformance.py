"""Offers the conformance set on the site."""

from __future__ import annotations

import json
from functools import cache

from lexio_rules.lab.conformance import VERSIONS, conformance_set
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h

from .page_macro import page_macro

_LATEST = VERSIONS[-1]
_QUESTIONS = ("classify", "compare", "legal_plays")

_built = cache(conformance_set)


def _address(version: int) -> str:
    return f"conformance/v{version}.json"


def conformance_files() -> dict[str, bytes]:
    return {_address(v): json.dumps(_built(v), separators=(",", ":")).encode() for v in VERSIONS}


def conformance_download(ctx: Context, version: int = _LATEST) -> Html:
    root = ctx.base if ctx.lang == LANGUAGES[0] else f"{ctx.base}../"
    name = f"lexio-conformance-v{version}.json"
    style = ["lx-button", version == _LATEST and "lx-primary"]
    return h("a", name, href=root + _address(version), download=name, class_=style)


def conformance_count(ctx: Context, question: str) -> str:
    """How many cases ask this question, or how many `tables` there are."""
    cases = _built(_LATEST)
    if question in _QUESTIONS:
        return f"{sum(len(table[question]) for table in cases['tables']):,}"
    return f"{len(cases[question]):,}"


def conformance_sample(ctx: Context) -> str:
    """The file's shape as a code block: the default table, with one case of each question."""
    cases = _built(_LATEST)
    table = [table for table in cases["tables"] if table["preset"] == "standard"][-1]
    shown = {name: table[name] for name in ("preset", "rules")}
    for question in _QUESTIONS:
        asked = (case for case in table[question] if case.get("plays", True))
        shown[question] = [min(asked, key=lambda case: len(str(case)))]
    return (
        f'```json\n{{\n  "format": "{cases["format"]}", "version": {_LATEST},\n'
        f'  "tables": [{{\n{_lines(shown, "    ")}\n  }}],\n'
        f'  "settle": [{json.dumps(cases["settle"][2])}],\n  "rounds": […]\n}}\n```'
    )


def conformance_round(ctx: Context) -> str:
    """One round as a code block, cut to its first turn."""
    first = _built(_LATEST)["rounds"][0]
    return f"```json\n{{\n{_lines(first | {'turns': [first['turns'][0], '…']}, '  ')}\n}}\n```"


def _lines(fields: dict[str, object], indent: str) -> str:
    written = {name: json.dumps(value, ensure_ascii=False) for name, value in fields.items()}
    return ",\n".join(f'{indent}"{name}": {text}' for name, text in written.items())


PAGE_MACROS = [
    page_macro(
        "conformance",
        download=conformance_download,
        count=conformance_count,
        sample=conformance_sample,
        round=conformance_round,
    )
]
