"""The controls of the two pages that are made for paper: the card and the rulebook."""

from __future__ import annotations

from lexio_rules.rules.ruleset import STANDARD
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import button, players_field
from lexio_rules.web.views.html import Html, h

from .page_macro import page_macro
from .whose_rules import table_in_words


def tools(ctx: Context, image: bool = False) -> Html:
    """The player count and Print; with `image`, a button that saves the card as one."""
    return h(
        "div",
        players_field(ctx, STANDARD.players, "choose"),
        button(ctx.say("teach.print"), id="lx-card-print"),
        image and button(ctx.say("page.save_image"), id="lx-card-save"),
        class_="lx-row lx-card-tools",
        data_search_exclude=True,
    )


def imprint(ctx: Context) -> Html:
    """The table that a sheet is for, which must stay with it on paper and in an image."""
    return h("p", ctx.say("teach.card_for", table=table_in_words(ctx)), class_="lx-label")


PAGE_MACROS = [page_macro("paper", tools=tools, imprint=imprint)]
