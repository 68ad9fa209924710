"""Puts a live widget on a page."""

from __future__ import annotations

from importlib import import_module

from lexio_rules.views.context import Context
from lexio_rules.views.controls import button, notice
from lexio_rules.views.html import Html, h


def widget(ctx: Context, name: str, lazy: bool = False) -> Html:
    """The widget as a newcomer sees it. A `lazy` one starts the engine once the page is idle.

    A handler's optional `prerendered(ctx)` gives the templates that `data_instant` names.
    """
    handler = import_module(f"lexio_rules.widgets.{name}")
    status = h(
        "div",
        h("p", role="status"),
        h("progress", value=0, aria_label=ctx.text("page.progress")),
        button(ctx.say("page.retry"), primary=True),
        class_="lx-status",
    )
    return h(
        "div",
        h("noscript", notice(ctx.say("page.needs_script"), tone="warning")),
        status,
        h(
            "div",
            notice(ctx.say("page.storage_blocked"), tone="warning"),
            class_="lx-unsaved",
            hidden=True,
        ),
        h("div", handler.first_view(ctx), class_="lx-view", tabindex=-1),
        handler.prerendered(ctx) if hasattr(handler, "prerendered") else None,
        class_=f"lx-widget lx-{name}",
        data_widget=name,
        data_engine="idle",
        data_lazy=lazy,
        data_search_exclude=True,
    )


MACROS = [widget]
