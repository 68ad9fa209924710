"""What is in the box, and which of it a table deals."""

from __future__ import annotations

from lexio_rules import Rules, Suit, Tile
from lexio_rules.rules.ruleset import STANDARD
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand

from .choices import for_each_table
from .facts import card_symbol
from .parts import at_each_count, data_table, ends, players_label, titles


def box_picture(ctx: Context) -> Html:
    """Every tile, a row for each suit."""
    numbers = sorted(STANDARD.numbers)
    rows = (h("div", (ctx.tile(Tile(n, suit)) for n in numbers)) for suit in reversed(Suit))
    label = ctx.text("guide.box", count=len(STANDARD.tiles), suits=tuple(Suit), top=numbers[-1])
    picture = h("div", rows, role="img", aria_label=label, style=f"--lx-across: {len(numbers)}")
    return h("div", picture, class_="lx-felt lx-pages-box")


def number_scale(ctx: Context) -> Html:
    strong, weak = ends(ctx)
    tiles = for_each_table(lambda rules: hand(ctx, map(Tile, rules.numbers[::-1])), "settling")
    return h("div", strong, tiles, weak, class_="lx-felt lx-pages-scale")


def suit_table(ctx: Context) -> Html:
    """The suits, strongest first."""
    rows = (
        (
            place,
            ctx.tile(Tile(5, suit)),
            ctx.suit(suit),
            ctx.say(f"name.colour.{suit.key}"),
            card_symbol(suit),
        )
        for place, suit in enumerate(sorted(Suit, reverse=True), 1)
    )
    head = titles(ctx, "place", "tile", "suit", "colour", "symbol")
    return data_table(head, rows, "lx-pages-suits")


def deal_table(ctx: Context) -> Html:
    """A row for each player count, the reader's marked and dealt as they chose."""

    def draw(own: Rules) -> Html:
        rows = (
            (
                players_label(ctx, rules, own),
                ctx.say("guide.range", low=min(rules.numbers), high=rules.highest),
                len(rules.tiles),
                h("strong", rules.hand_size),
            )
            for rules in at_each_count(own)
        )
        return data_table(titles(ctx, "players", "numbers", "in_play", "each"), rows)

    return for_each_table(draw, "settling")


def deal_strip(ctx: Context) -> Html:
    """As `deal_table`, small enough for a list item."""

    def draw(own: Rules) -> list[Html]:
        return [
            h(
                "span",
                players_label(ctx, rules, own),
                h("b", ctx.say("guide.range", low=min(rules.numbers), high=rules.highest)),
                h("span", ctx.say("guide.apiece", count=rules.hand_size)),
            )
            for rules in at_each_count(own)
        ]

    return h("span", for_each_table(draw, "settling", "span"), class_="lx-pages-deals")
