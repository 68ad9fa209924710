"""Finds the macros that this package's modules list."""

from __future__ import annotations

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from .page_macro import Macro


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
