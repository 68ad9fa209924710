"""Offers the pages every macro that a module of `macros.figures` lists, and runs them."""

from __future__ import annotations

import logging
from typing import Any

from jinja2 import Undefined

from macros.figures.catalogue import every_macro
from macros.figures.page_macro import Macro, call
from macros.figures.slips import PageError, QuotedError
from macros.hooks.pages import context_for
from macros.hooks.slip_causes import locate, macro_cause
from macros.hooks.slip_reports import add_slip, check_front_matter


class _Offered:
    """A macro as a page calls it: without the context."""

    def __init__(self, env: Any, macro: Macro) -> None:
        self._env, self._macro, self.__name__ = env, macro, macro.__name__

    def __call__(self, *args: object, **kwargs: object) -> str:
        page = self._env.page
        for given in (*args, *kwargs.values()):
            if isinstance(given, Undefined):
                given()  # Raises the error that names it.
        try:
            return call(self._macro, context_for(page.file.locale, page.url), *args, **kwargs)
        except Exception as error:
            raise PageError(macro_cause(error, self.__name__)) from error

    def __str__(self) -> str:
        raise PageError(f"A macro needs brackets: {self.__name__}().")


def define_env(env: Any) -> None:
    for name, macro in every_macro().items():
        env.macro(_Offered(env, macro), name)


def on_pre_page_macros(env: Any) -> None:
    """Renders ahead of the plugin, which would print a traceback and end `mkdocs serve`."""
    source = env.markdown
    check_front_matter(env.page)
    env.page.meta["render_macros"] = False
    while True:
        try:
            env.markdown = env.env.from_string(source).render()
        except Exception as error:
            logging.getLogger("mkdocs.plugins.lexio").debug("In a page:", exc_info=True)
            start, end, cause = locate(error, env.env, source)
            line, quoted = (
                source.count("\n", 0, start) + 1,
                isinstance(error.__cause__, QuotedError),
            )
            shown = add_slip(env.page, line, cause, quoted)
            lines_kept = "\n" * source.count("\n", start, end)
            source = "".join((source[:start], shown, lines_kept, source[end:]))
        else:
            return
