"""Worked settlements."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from lexio_rules import Settlement, settle
from lexio_rules.rules.hands import check_in_play
from lexio_rules.rules.ruleset import DOUBLING_NUMBER
from lexio_rules.rules.tiles import Tiles
from lexio_rules.text.phrase import choice_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.settlement import payment_list, settlement_table
from lexio_rules.web.views.tiles import hand

from .arguments import read_rules, read_tiles
from .parts import SEATS, check_lesson, figure


def hands_left(ctx: Context, hands: Sequence[Tiles]) -> Html:
    """What each seat was left with, the 2s lit."""
    twos = [tile for tile in chain(*hands) if tile.number == DOUBLING_NUMBER]
    lines = (
        h(
            "li",
            h("strong", name, class_="lx-pages-seat"),
            hand(ctx, held, twos, small=True) if held else ctx.say("guide.went_out"),
        )
        for name, held in zip(SEATS, hands, strict=False)
    )
    return h("ul", lines, class_="lx-pages-turns")


def reckoning(ctx: Context, settled: Settlement) -> Html:
    names = SEATS[: len(settled.net)]
    return join(settlement_table(ctx, settled, names), payment_list(ctx, settled, names))


def settlement_example(
    ctx: Context, *losers: str, lesson: Sequence[int] | None = None, **options: object
) -> Html:
    """The end of a round that A won, from the tiles that B, C and the others are left with.

    `lesson` lists each player's gain, A's first, and fails the build if the engine disagrees.

    {{ settlement_example("구름4 별9", "별3 해5 구름2") }}
    """
    rules = read_rules({"players": len(losers) + 1} | options)
    hands = [(), *(read_tiles(held, rules) for held in losers)]
    twos = [sum(tile.number == DOUBLING_NUMBER for tile in held) for held in hands]
    check_in_play(tuple(chain(*hands)), rules)
    settled = settle(map(len, hands), twos, rules=rules)
    if lesson is not None:
        check_lesson("the gains", list(lesson), list(settled.net))
    method = ctx.say(
        "name.option_choice",
        option=ctx.say("name.option.doubling"),
        choice=choice_name("doubling", rules.doubling),
    )
    remark = any(settled.twos) and h("p", method, class_="lx-remark")
    return figure(ctx, rules, hands_left(ctx, hands), remark, reckoning(ctx, settled))


MACROS = [settlement_example]
