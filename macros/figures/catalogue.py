"""Finds the macros that this package's modules list, and runs them for another macro."""

from __future__ import annotations

import pkgutil
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from lexio_rules.web.views.context import Context

from .page_macro import Macro, call
from .slips import QuotedError


def listed_in(name: str) -> list[Macro]:
    """Those in every module's `MACROS`, or in every module's `PAGE_MACROS`."""
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    modules = (import_module(f"{__package__}.{module.name}") for module in found)
    return [macro for module in modules for macro in getattr(module, name, ())]


@cache
def every_macro() -> dict[str, Macro]:
    by_name: dict[str, Macro] = {}
    for macro in (*listed_in("MACROS"), *listed_in("PAGE_MACROS")):
        if by_name.setdefault(macro.__name__, macro) is not macro:
            raise ValueError(f"Two macros are named {macro.__name__}.")
    return by_name


def render(ctx: Context, source: str) -> str:
    """Markdown with its macros run, for a macro that quotes a page or a sample."""
    macros = {name: partial(call, macro, ctx) for name, macro in every_macro().items()}
    try:
        return Environment(undefined=StrictUndefined).from_string(source).render(macros)
    except Exception as error:
        raise QuotedError(f"The text that it quotes has a slip: {error}") from error
