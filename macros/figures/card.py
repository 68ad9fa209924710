"""The reference card's parts. Every order on it runs from weak to strong."""

from __future__ import annotations

from lexio_rules import Rules, Suit, Tile
from lexio_rules.rules.combinations import KINDS_BY_SIZE
from lexio_rules.rules.ruleset import DOUBLING_NUMBER, STANDARD
from lexio_rules.rules.runs import runs
from lexio_rules.text.phrase import kind_name, table_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import button, players_field
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand

from .census import sample_play
from .facts import number_order, run_in_place, tie_break, twos_multiplier
from .parts import data_table, for_each_count

_SPECIAL_RUNS = 3


def card_tools(ctx: Context) -> Html:
    by_hand = h(
        "form",
        h("p", ctx.say("teach.long_press"), id="lx-image-label"),
        h("img", alt=ctx.text("teach.card")),
        button(ctx.say("page.close"), type="submit"),
        method="dialog",
    )
    return h(
        "div",
        players_field(ctx, STANDARD.players, "choose"),
        button(ctx.say("teach.print"), id="lx-card-print"),
        button(ctx.say("teach.save_image"), id="lx-card-save"),
        h("dialog", by_hand, id="lx-image", aria_labelledby="lx-image-label"),
        class_="lx-row lx-card-tools",
        data_search_exclude=True,
    )


def card_table(ctx: Context) -> Html:
    """The rules and the player count that the card is for."""
    return for_each_count(
        lambda rules: h("p", ctx.say("teach.card_for", table=table_name(rules)), class_="lx-label")
    )


def card_numbers(ctx: Context) -> Html:
    return for_each_count(lambda rules: h("p", number_order(ctx, rules.players)))


def card_kinds(ctx: Context, *sizes: int) -> Html:
    def row(kind: str, rules: Rules) -> tuple[object, ...]:
        # Not left to the styles, which the saved image cannot read a first letter from.
        name = h("div", h("strong", kind_name(kind).text(ctx.lang).capitalize()))
        return (name, hand(ctx, sample_play(kind, rules), small=True)), tie_break(ctx, kind)

    head = ctx.say("guide.kind"), ctx.say("guide.tie_break")
    kinds = [kind for size in sizes for kind in KINDS_BY_SIZE[size]]
    return for_each_count(
        lambda rules: data_table(head, (row(kind, rules) for kind in kinds), "lx-pages-kinds")
    )


def card_runs(ctx: Context) -> Html:
    """The weakest run, a gap for the plain ones after it, and those with a 1 or a 2."""

    def draw(rules: Rules) -> Html:
        weakest = len(runs(rules))
        ends = {weakest: ctx.say("guide.weak"), 1: ctx.say("guide.strong")}
        first, *others = (
            h(
                "div",
                run_in_place(ctx, place, rules.players),
                h("span", ends.get(place), class_="lx-label"),
            )
            for place in range(weakest, 0, -1)
            if place == weakest or place <= _SPECIAL_RUNS
        )
        gap = weakest > len(others) + 1 and h("div", "⋮", class_="lx-card-gap")
        return h("div", first, gap, others, class_="lx-card-runs")

    return for_each_count(draw)


def card_doubling(ctx: Context) -> Html:
    twos = [Tile(DOUBLING_NUMBER, suit) for suit in Suit]
    steps = (
        h("span", hand(ctx, twos[:held], small=True), h("strong", twos_multiplier(ctx, held)))
        for held in range(1, len(twos) + 1)
    )
    return h("div", steps, class_="lx-card-doubling")


MACROS = [card_tools, card_table, card_numbers, card_kinds, card_runs, card_doubling]
