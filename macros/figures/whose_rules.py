"""The line that says whose rules a page shows. `whose-rules.js` makes it work."""

from __future__ import annotations

from collections.abc import Callable

from lexio_rules.rules.ruleset import OPTIONS, Option, Rules
from lexio_rules.text.phrase import Phrase
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import button
from lexio_rules.web.views.house_rules import BETWEEN, change_link, house_rule, house_rules_in
from lexio_rules.web.views.html import Html, h, join

from .choices import for_each_table

_CLASS = "lx-whose"


def kept_whole(ctx: Context, rule: Phrase) -> Html:
    """A line breaks between two rules, and not inside 2-3-4-5-6."""
    return h("span", ctx.phrase(rule), class_="lx-house-rule")


def table_in_words(ctx: Context) -> Html:
    """The player count, and each house rule in force."""

    def part(name: Callable[[Rules], Phrase | None]) -> Html:
        def draw(rules: Rules) -> Html | None:
            phrase = name(rules)
            return join(BETWEEN, kept_whole(ctx, phrase)) if phrase else None

        return for_each_table(draw, tag="span")

    def departure(option: Option) -> Html:
        return part(lambda rules: house_rule(ctx, rules, option))

    standard = Phrase("name.rules.standard")
    return join(
        for_each_table(lambda r: ctx.say("name.players", players=r.players), "settling", "span"),
        part(lambda rules: None if house_rules_in(ctx, rules) else standard),
        map(departure, OPTIONS),
    )


def whose_rules(ctx: Context, link: bool = True) -> Html:
    """Says whose rules show. A page that follows the table gets it under its title unasked."""
    owners = (
        h("span", ctx.say(f"variants.whose.{owner}"), ctx.space, data_whose=owner, hidden=True)
        for owner in ("own", "link")
    )
    offer = (
        button(ctx.say("variants.adopt"), primary=True, data_action="adopt"),
        button(ctx.say("variants.show_own"), data_action="show-own"),
    )
    words = h("span", owners, h("strong", table_in_words(ctx)), role="status")
    return h(
        "div",
        h("p", words, " ", link and change_link(ctx), class_="lx-rules-line"),
        h("div", offer, class_="lx-row", data_whose="link", hidden=True),
        class_=_CLASS,
        data_search_exclude=True,
    )


def with_whose_rules(ctx: Context, html: str) -> str:
    """A page's content, with the line if anything in it depends on the table."""
    if " data-by=" not in html or f'class="{_CLASS}"' in html:
        return html
    return html.replace("</h1>", f"</h1>{whose_rules(ctx)}", 1)


PAGE_MACROS = [whose_rules]
