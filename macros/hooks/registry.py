"""Offers the pages every macro that a module of `macros.figures` lists."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import Any

from macros import figures
from macros.hooks.pages import context_for


def define_env(env: Any) -> None:
    def with_context(macro: Callable[..., str]) -> Callable[..., str]:
        def call(*args: object, **kwargs: object) -> str:
            return macro(context_for(env.page.file.locale, env.page.url), *args, **kwargs)

        return call

    for found in pkgutil.iter_modules(figures.__path__):
        module = import_module(f"{figures.__name__}.{found.name}")
        for macro in (*getattr(module, "MACROS", ()), *getattr(module, "PAGE_MACROS", ())):
            if macro.__name__ in env.macros:
                raise ValueError(f"Two macros are named {macro.__name__}.")
            env.macro(with_context(macro), macro.__name__)
