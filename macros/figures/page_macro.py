"""One macro for all the parts of a page, so that the names an author must know stay few."""

from __future__ import annotations

from collections.abc import Callable

from lexio_rules.web.views.context import Context

from .slips import pick

Macro = Callable[..., str]


def page_macro(name: str, /, **parts: Macro) -> Macro:
    """`{{ name("part", …) }}` draws that part, with the remaining arguments."""

    def draw(ctx: Context, part: str, /, *args: object, **kwargs: object) -> str:
        return pick(f"part of {name}() named", part, parts)(ctx, *args, **kwargs)

    draw.__name__ = draw.__qualname__ = name
    return draw
