"""The end of a round that the first seat won, with each loser's tiles and 2s to change."""

from __future__ import annotations

from collections.abc import Sequence

from ...rules.errors import LexioError
from ...rules.ruleset import DOUBLING_NUMBER, Rules
from ...rules.settlement import Settlement, check_possible, settle
from ...rules.tiles import Tile
from ...text.errors import cause
from ...text.language import signed
from ...text.phrase import choice_name
from ..views.context import Context
from ..views.html import Html, h, join
from ..views.settlement import payment_list, settlement_table
from ..views.verdict import refusal
from .drawing import Drawing


def draw(
    ctx: Context, left: Sequence[int], twos: Sequence[int], seats: str, rules: Rules
) -> Drawing:
    parts = {"counts": _counts(ctx, {"left": list(left), "twos": list(twos)}, seats, rules)}
    try:
        settled = settle(left, twos, rules=rules)
    except LexioError as error:
        # Taps made before the engine was ready could not be held to the limits.
        return Drawing(
            "error", parts | {"findings": refusal(ctx, error)}, cause(error).text(ctx.lang)
        )
    gains = (f"{seat} {signed(net)}" for seat, net in zip(seats, settled.net, strict=True))
    parts["findings"] = findings(ctx, settled, seats)
    return Drawing("settled", parts, ctx.comma.join(gains))


def findings(ctx: Context, settled: Settlement, seats: str) -> Html:
    """The gains come first, so that they stay in place as the rest grows and shrinks."""
    method = ctx.say(
        "name.option_choice",
        option=ctx.say("name.option.doubling"),
        choice=choice_name("doubling", settled.doubling),
    )
    return join(
        settlement_table(ctx, settled, seats),
        any(settled.twos) and h("p", method, class_="lx-remark"),
        payment_list(ctx, settled, seats),
    )


def _counts(ctx: Context, counts: dict[str, list[int]], seats: str, rules: Rules) -> Html:
    heads = ctx.say("settle.left"), ctx.say("example.of_them", tile=Tile(DOUBLING_NUMBER))
    rows = (
        (
            h("strong", seats[seat], class_="lx-pages-seat"),
            [_stepper(ctx, counts, name, seat, seats, rules) for name in counts],
        )
        for seat in range(1, len(seats))
    )
    return join(h("span"), (h("span", head, class_="lx-label") for head in heads), rows)


def _stepper(
    ctx: Context, counts: dict[str, list[int]], name: str, seat: int, seats: str, rules: Rules
) -> Html:
    def is_possible(value: int) -> bool:
        tried = {key: values.copy() for key, values in counts.items()}
        tried[name][seat] = value
        try:
            check_possible(tuple(tried["left"]), tuple(tried["twos"]), rules)
        except LexioError:
            return False
        return True

    value, every = counts[name][seat], range(rules.hand_size + 1)
    possible = [*filter(is_possible, every)] or every
    less, more = (
        h(
            "button",
            sign,
            type="button",
            data_action="step",
            data_step=step,
            aria_label=ctx.text(f"example.{way}"),
            aria_disabled=not possible[0] - step <= value <= possible[-1] - step,
        )
        for sign, step, way in (("−", -1, "fewer"), ("+", 1, "more"))
    )
    shown = h("b", value, data_count=name, data_least=possible[0], data_most=possible[-1])
    label = f"{seats[seat]}: {ctx.text(f'settle.{name}')}"
    return h("span", less, shown, more, role="group", aria_label=label)
