"""The chips, what a 2 costs, and a match to its end."""

from __future__ import annotations

from functools import reduce

from lexio_rules import Match, Round, Rules, Suit, Tile, settle
from lexio_rules.rules.chips import CHIP_SETS, Chips
from lexio_rules.rules.ruleset import DOUBLING_NUMBER
from lexio_rules.rules.tiles import from_codes
from lexio_rules.web.views.chips import chip
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.settlement import gain
from lexio_rules.web.views.tiles import hand

from .choices import for_each_table
from .parts import SEATS, check_lesson, data_table, titles

_MATCH_ROUNDS = (((0, 8, 5), (0, 0, 1)), ((3, 0, 6), (0, 0, 0)), ((0, 4, 9), (0, 0, 2)))
"""Each round's tiles left and 2s, by seat."""


def finished_round(losers: tuple[str, ...], rules: Rules) -> Round:
    """The round just after the first seat has played its last tile."""
    held = [from_codes(codes) for codes in losers]
    last = next(tile for tile in rules.tiles if not any(tile in tiles for tiles in held))
    return Round.from_hands(rules, [[last], *held], leader=0).play([last])


def doubling_picture(ctx: Context, small: bool = False) -> Html:
    """What holding each number of 2s multiplies by."""
    twos = [Tile(DOUBLING_NUMBER, suit) for suit in Suit]
    steps = (
        h(
            "div",
            hand(ctx, twos[:held], small=small),
            h("strong", "×", settle([0, len(twos), 1], [0, held, 0]).multipliers[1]),
        )
        for held in range(1, len(twos) + 1)
    )
    return h("div", steps, class_="lx-pages-doubling" if small else "lx-felt lx-pages-sizes")


def chip_stack(ctx: Context, chips: Chips) -> Html:
    name = ctx.text("guide.chip", colour=ctx.text(f"name.chip.{chips.colour}"), value=chips.value)
    return h("span", chip(chips, name), f"×{chips.pieces}", class_="lx-pages-stack")


def chips_table(ctx: Context) -> Html:
    """One player's chips from each box."""
    rows = (
        (
            ctx.say(f"guide.chips.{name}"),
            [chip_stack(ctx, chips) for chips in box.stacks],
            h("strong", box.start),
        )
        for name, box in CHIP_SETS.items()
    )
    return data_table(titles(ctx, "edition", "stacks", "start"), rows)


def match_example(ctx: Context) -> Html:
    """Three play, doubling as the reader does, until one runs out and is taken below zero."""

    def totals(key: str, chips: tuple[int, ...]) -> tuple[object, ...]:
        return ctx.say(key), *(h("strong", str(n).replace("-", "−")) for n in chips)

    def draw(own: Rules) -> Html:
        rules = Rules(players=3, doubling=own.doubling)
        rounds = (settle(left, twos, rules=rules) for left, twos in _MATCH_ROUNDS)
        match = reduce(Match.add, rounds, Match(rules, ending="out_of_chips"))
        check_lesson("the match", ("out_of_chips", True), (match.ended_by, min(match.totals) < 0))
        rows = (
            totals("guide.start", match.history[0]),
            *(
                (ctx.say("guide.round", number=number), *map(gain, settled.net))
                for number, settled in enumerate(match.rounds, 1)
            ),
            totals("guide.finish", match.totals),
        )
        return data_table((ctx.say("settle.net"), *SEATS[: rules.players]), rows)

    return for_each_table(draw, "settling")
