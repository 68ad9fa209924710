"""The end of a round as an example, settled as the reader's table doubles."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from lexio_rules import Rules, Settlement, settle
from lexio_rules.rules.hands import check_in_play
from lexio_rules.rules.ruleset import DOUBLING_NUMBER, OPTIONS
from lexio_rules.rules.tiles import Tiles
from lexio_rules.text.language import signed
from lexio_rules.text.phrase import players_name
from lexio_rules.web.examples import settlement
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand

from .arguments import read_rules, read_tiles
from .choices import for_each_table
from .example_frame import action, calls, example_id, frame
from .parts import SEATS, check_lesson
from .slips import unknown


def hands_left(ctx: Context, hands: Sequence[Tiles], lit: bool = True) -> Html:
    """What each seat was left with, the 2s `lit`."""
    twos = [tile for tile in chain(*hands) if lit and tile.number == DOUBLING_NUMBER]
    lines = (
        h(
            "li",
            h("strong", name, class_="lx-pages-seat"),
            hand(ctx, held, twos, small=True) if held else ctx.say("guide.went_out"),
        )
        for name, held in zip(SEATS, hands, strict=False)
    )
    return h("ul", lines, class_="lx-pages-turns")


def _likely_gains(settled: Settlement, seat: int, rules: Rules) -> dict[object, bool]:
    """The right gain, among those that the usual mistakes lead to."""
    right = settled.net[seat]
    with_winner = sum(
        payment.amount if payment.payee == seat else -payment.amount
        for payment in settled.payments
        if {payment.payer, payment.payee} == {seat, settled.winner}
    )
    once = settle(settled.left, [min(twos, 1) for twos in settled.twos], rules=rules).net[seat]
    never = settle(settled.left, rules=rules).net[seat]
    gains = {right, with_winner, once, never}
    if len(gains) == 1:
        gains.add(-right or 1)
    return {signed(gain): gain == right for gain in sorted(gains)}


def settlement_example(
    ctx: Context,
    *losers: str,
    lesson: Sequence[int] | None = None,
    ask: str | None = None,
    **options: object,
) -> Html:
    """The end of a round that A won, from the tiles that B, C and the others are left with.

    It doubles as the reader's table does, unless `doubling` is given. `lesson` lists each player's
    gain, A's first, and fails the build if the engine disagrees. `ask` names a player whose gain
    the reader calls first.

    {{ settlement_example("구름4 별9", "별3 해5 구름2") }}
    """
    rules = read_rules({"players": len(losers) + 1} | options)
    seats = SEATS[: rules.players]
    if ask is not None and ask not in tuple(seats):
        raise unknown("player", ask, seats)
    hands = [(), *(read_tiles(held, rules) for held in losers)]
    check_in_play(tuple(chain(*hands)), rules)
    left = [len(held) for held in hands]
    twos = [sum(tile.number == DOUBLING_NUMBER for tile in held) for held in hands]
    gains = settle(left, twos, rules=rules).net
    if lesson is not None:
        check_lesson("the gains", list(lesson), list(gains))
    follows = [o.name for o in OPTIONS if o.affects == "settling" and o.name not in options]

    def at(table: Rules) -> Rules:
        return rules.with_options(**{name: getattr(table, name) for name in follows})

    def question(table: Rules) -> Html:
        answers = _likely_gains(
            settle(left, twos, rules=at(table)), seats.index(str(ask)), at(table)
        )
        return calls(ctx, ctx.say("example.ask.chips", who=ask), answers)

    def findings(table: Rules) -> Html:
        return settlement.findings(ctx, settle(left, twos, rules=at(table)), seats)

    drawing = settlement.draw(ctx, left, twos, seats, rules)
    felt = (
        action(ctx, "edit", class_="lx-button lx-example-open"),
        action(ctx, "reset", class_="lx-button lx-example-opened"),
        hands_left(ctx, hands, lit=not ask),
        h("div", drawing.parts["counts"], data_part="counts", class_="lx-example-opened"),
    )
    return frame(
        example_id(hands, options),
        drawing.outcome,
        h("div", felt, class_="lx-felt lx-example-counts"),
        ask and for_each_table(question, "settling"),
        h(
            "div",
            for_each_table(findings, "settling"),
            data_part="findings",
            class_="lx-pages-findings lx-example-answer",
        ),
        h("figcaption", h("span", ctx.phrase(players_name(rules)), class_="lx-label")),
        asks=bool(ask),
        live=("settle", {"seats": seats, "rules": rules.to_params(), "follows": follows}),
    )


MACROS = [settlement_example]
