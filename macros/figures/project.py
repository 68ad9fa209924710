"""Facts about the project itself, taken from the build."""

from __future__ import annotations

import os
from pathlib import PurePosixPath

from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tables import prose_table
from macros.hooks.patches import PATCHES
from macros.hooks.paths import home_of
from macros.hooks.styles import oldest_browsers
from macros.hooks.wheel import wheel_address

from .page_macro import page_macro


def _table(ctx: Context, head: tuple[str, ...], rows: list[tuple[object, ...]]) -> Html:
    return prose_table((ctx.say(f"site.{name}") for name in head), rows)


def patches_table(ctx: Context) -> Html:
    return _table(
        ctx,
        ("package", "patch", "why"),
        [(patch.package, h("code", patch.name), patch.why[ctx.lang]) for patch in PATCHES],
    )


def browsers_table(ctx: Context) -> Html:
    return _table(ctx, ("browser", "oldest_version"), list(oldest_browsers().items()))


def repository_link(ctx: Context) -> Html:
    """Nothing, unless the build is told the address. MkDocs's `repo_url` would call its host."""
    address = os.environ.get("REPOSITORY_URL")
    return (
        h("a", ctx.say("site.repository"), href=address, class_="lx-button")
        if address
        else Html("")
    )


def engine_download(ctx: Context) -> Html:
    """The command that installs the site's wheel, and links to the wheel and the repository."""
    address, site = wheel_address(), os.environ.get("SITE_URL")
    source = f"{site.rstrip('/')}/{address}" if site else PurePosixPath(address).name
    root = ctx.base + "../" * home_of(ctx.lang).count("/")
    wheel = h("a", ctx.say("site.wheel"), href=root + address, download=True, class_="lx-button")
    return h(
        "div",
        h("pre", h("code", f"pip install {source}")),
        h("p", wheel, repository_link(ctx), class_="lx-row"),
    )


PAGE_MACROS = [
    page_macro(
        "project",
        patches=patches_table,
        browsers=browsers_table,
        repository=repository_link,
        engine=engine_download,
    )
]
