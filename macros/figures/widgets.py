"""Puts a live widget on a page."""

from __future__ import annotations

from importlib import import_module

from lexio_rules.web import WIDGETS, widget_class
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import button, notice
from lexio_rules.web.views.html import Html, h

from .slips import unknown


def engine_status(ctx: Context) -> Html:
    """Where the scripts say that the engine is loading, or has failed."""
    return h(
        "div",
        h("p", role="status"),
        h("progress", value=0, aria_label=ctx.text("page.progress")),
        button(ctx.say("page.retry"), primary=True),
        class_="lx-status",
    )


def widget(ctx: Context, name: str, lazy: bool = False, place: str | None = None) -> Html:
    """The widget as a newcomer sees it. A `lazy` one starts the engine once the page is idle.

    A widget's optional `prerendered(ctx)` gives the templates that `data_instant` names, and
    its `view_for(ctx, place)` the first view for a `place` other than its own page.
    """
    if name not in WIDGETS:
        raise unknown("widget", name, WIDGETS)
    package, live = import_module(f"lexio_rules.web.{name}.main"), widget_class(name)
    view = package.view_for(ctx, place) if place else live.first_view(ctx)
    unsaved = notice(h("p", ctx.say("page.storage_blocked")), tone="warning")
    return h(
        "div",
        h("noscript", notice(ctx.say("page.needs_script"), tone="warning")),
        engine_status(ctx),
        h("div", unsaved, class_="lx-unsaved", hidden=True),
        h("div", view, class_="lx-view", tabindex=-1),
        package.prerendered(ctx) if hasattr(package, "prerendered") else None,
        class_=f"lx-widget lx-{name}",
        data_widget=name,
        data_reads=live.reads(),
        data_engine="idle",
        data_place=place,
        data_lazy=lazy,
        data_search_exclude=True,
    )


PAGE_MACROS = [widget]
