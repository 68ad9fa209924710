"""Worked settlements, the chips, and a match to its end."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import chain

from lexio_rules import Match, Round, Rules, Settlement, Suit, Tile, settle
from lexio_rules.rules.chips import CHIP_SETS, Chips
from lexio_rules.rules.hands import check_in_play
from lexio_rules.rules.ruleset import DOUBLING_NUMBER
from lexio_rules.rules.tiles import Tiles, from_codes
from lexio_rules.text.phrase import choice_name
from lexio_rules.web.views.chips import chip
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.settlement import gain, payment_list, settlement_table
from lexio_rules.web.views.tiles import hand

from .arguments import read_rules, read_tiles
from .facts import twos_multiplier
from .parts import SEATS, check_lesson, data_table, figure
from .slips import pick

WHERE_METHODS_PART = "4c 6d 9h", "3h 5s 7c 8d 2c"
_MATCH_ROUNDS = (((0, 8, 5), (0, 0, 1)), ((3, 0, 6), (0, 0, 0)), ((0, 4, 7), (0, 0, 2)))


def finished_round(losers: tuple[str, ...], rules: Rules) -> Round:
    """The round just after the first seat has played its last tile."""
    held = [from_codes(codes) for codes in losers]
    last = next(tile for tile in rules.tiles if not any(tile in tiles for tiles in held))
    return Round.from_hands(rules, [[last], *held], leader=0).play([last])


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


def doubling_picture(ctx: Context) -> Html:
    twos = [Tile(DOUBLING_NUMBER, suit) for suit in Suit]
    steps = (
        h("div", hand(ctx, twos[:count]), h("strong", twos_multiplier(ctx, count)))
        for count in range(1, len(twos) + 1)
    )
    return h("div", steps, class_="lx-felt lx-pages-sizes")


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
    return data_table((ctx.say(f"guide.{name}") for name in ("edition", "stacks", "start")), rows)


def match_example(ctx: Context) -> Html:
    """A match played until someone runs out, and is taken below zero."""
    rounds = (settle(left, twos) for left, twos in _MATCH_ROUNDS)
    match = reduce(Match.add, rounds, Match(Rules(players=3), ending="out_of_chips"))
    check_lesson("the match", ("out_of_chips", True), (match.ended_by, min(match.totals) < 0))

    def totals(key: str, chips: tuple[int, ...]) -> tuple[object, ...]:
        return ctx.say(key), *(h("strong", str(n).replace("-", "−")) for n in chips)

    rows = (
        totals("guide.start", match.history[0]),
        *(
            (ctx.say("guide.round", number=number), *map(gain, settled.net))
            for number, settled in enumerate(match.rounds, 1)
        ),
        totals("guide.finish", match.totals),
    )
    return data_table((ctx.say("settle.net"), *SEATS[: match.rules.players]), rows)


def scoring(ctx: Context, part: str) -> Html:
    """One of the fixed figures about chips."""
    parts = {"doubling": doubling_picture, "chips": chips_table, "match": match_example}
    return pick("part", part, parts)(ctx)


MACROS = [settlement_example]
PAGE_MACROS = [scoring]
