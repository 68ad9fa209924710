"""Facts about the project itself, taken from the build."""

from __future__ import annotations

from lexio_rules.views.context import Context
from lexio_rules.views.html import Html, h
from macros.hooks.patches import PATCHES


def _table(ctx: Context, head: tuple[str, ...], rows: list[tuple[object, ...]]) -> Html:
    titles = h("tr", (h("th", ctx.say(f"site.{name}"), scope="col") for name in head))
    body = (h("tr", (h("td", cell) for cell in row)) for row in rows)
    return h("table", h("thead", titles), h("tbody", body))


def patches_table(ctx: Context) -> Html:
    return _table(
        ctx,
        ("patch", "package", "why"),
        [(h("code", patch.name), patch.package, patch.why[ctx.lang]) for patch in PATCHES],
    )


MACROS = [patches_table]
