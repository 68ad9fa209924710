"""Calling a macro, and making one macro of all the parts of a page."""

from __future__ import annotations

from collections.abc import Callable
from inspect import Parameter, signature

from lexio_rules.web.views.context import Context

from .slips import PageError, pick, unknown

Macro = Callable[..., str]


def call(macro: Macro, ctx: Context, /, *args: object, **kwargs: object) -> str:
    """Arguments that do not fit the macro are a `PageError`, which says what it takes."""
    takes = list(signature(macro).parameters.values())[1:]
    names = [one.name for one in takes if one.kind is not Parameter.VAR_KEYWORD]
    if len(names) == len(takes):
        for name in kwargs:
            if name not in names and names:
                raise unknown("argument", name, names)
    try:
        signature(macro).bind(ctx, *args, **kwargs)
    except TypeError as error:
        usage = ", ".join(names) or "no arguments"
        raise PageError(f"{str(error).capitalize()}. It takes {usage}.") from None
    return macro(ctx, *args, **kwargs)


def page_macro(name: str, /, **parts: Macro) -> Macro:
    """`{{ name("part", …) }}` draws that part, with the remaining arguments."""

    def draw(ctx: Context, part: str, /, *args: object, **kwargs: object) -> str:
        return call(pick("part", part, parts), ctx, *args, **kwargs)

    draw.__name__ = draw.__qualname__ = name
    return draw
