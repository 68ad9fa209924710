"""A settled round: what each player gains or loses, and each payment."""

from __future__ import annotations

from collections.abc import Sequence

from ...rules.settlement import Settlement
from ...text.language import signed
from ...text.settling import who_pays, working
from .context import Context
from .html import Html, h
from .tables import table


def gain(chips: int) -> Html:
    tone = "lx-good" if chips > 0 else "lx-bad" if chips < 0 else None
    return h("strong", signed(chips), class_=["lx-gain", tone])


def settlement_table(ctx: Context, settled: Settlement, names: Sequence[str]) -> Html:
    doubles_count = settled.doubling == "count"
    columns = ("player", "left", "twos", "count" if doubles_count else "multiplier", "net")
    rows = (
        (
            h("bdi", name),
            settled.left[seat],
            settled.twos[seat],
            settled.counts[seat] if doubles_count else f"×{settled.multipliers[seat]}",
            gain(settled.net[seat]),
        )
        for seat, name in enumerate(names)
    )
    return table((ctx.say(f"settle.{column}") for column in columns), rows)


def payment_list(
    ctx: Context, settled: Settlement, names: Sequence[str], shown: bool = True
) -> Html:
    """Every payment with its working; folded away unless `shown`."""
    items = (
        h(
            "li",
            ctx.phrase(who_pays(p, names)),
            " ",
            h("span", working(settled, p), class_="lx-label"),
        )
        for p in settled.payments
    )
    title = h("summary", ctx.say("settle.payments", count=len(settled.payments)))
    return h(
        "details", title, h("ul", items, class_="lx-payments"), class_="lx-details", open=shown
    )
