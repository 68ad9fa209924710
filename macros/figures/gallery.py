"""The writing guide's gallery: each reusable macro, with its samples beside what they draw."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from inspect import getdoc
from pathlib import Path

from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h

from .catalogue import listed_in, render
from .charts import CHARTS
from .facts import facts
from .page_macro import Macro
from .slips import PageError
from .sources import ADDRESSES

_TRANSLATIONS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_FIRST = ("example", "settlement_example", "round_example", "tiles", "suit", "sample")


def documented(macro: Macro) -> tuple[str, list[str]]:
    """The words of its docstring, and the samples that end it."""
    words, *samples = re.split(r"\n\n(?=\{[{%])", getdoc(macro) or "")
    if not samples:
        raise PageError(f"End the docstring of {macro.__name__} with a sample for the gallery.")
    return words, samples


def _entry(ctx: Context, macro: Macro, names: Iterable[str]) -> str:
    name, (words, samples) = macro.__name__, documented(macro)
    pairs = (
        h(
            "div",
            h("pre", h("code", sample)),
            h("div", Html(render(ctx, sample))),
            class_="lx-sample",
        )
        for sample in samples
    )
    title = f"### {name} {{ #macro-{name} }}"
    choices = ", ".join(f"`{choice}`" for choice in names)
    words = _TRANSLATIONS.get(ctx.lang, {}).get(name, words)
    return "\n\n".join((title, words, choices, *pairs))


def gallery(ctx: Context) -> str:
    macros = {macro.__name__: macro for macro in listed_in("MACROS")}
    names: dict[str, Iterable[str]] = {"chart": CHARTS, "fact": facts(ctx), "source": ADDRESSES}
    in_order = dict.fromkeys((*_FIRST, *macros))
    return "\n\n".join(_entry(ctx, macros[name], names.get(name, ())) for name in in_order)


PAGE_MACROS = [gallery]
