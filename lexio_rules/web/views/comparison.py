"""Two moves side by side, and why one is better. Needs the `advice`, `coach` and `felt` topics."""

from __future__ import annotations

from functools import lru_cache, partial

from ...rules.combinations import Combination
from ...rules.round import SeatView
from ...teaching.facts import is_sure
from ...teaching.futures import typical_lines
from ...teaching.ranking import RatedMove
from ...teaching.reasons import Alternative, Comparison
from ...text.language import signed
from .context import Context
from .html import Html, h, join
from .table_words import seat_name
from .tiles import hand


def expected(chips: float) -> str:
    """Chips to expect, with a true minus sign: `+3.2`, `−0.4`."""
    return f"{chips:+z.1f}".replace("-", "−")


@lru_cache(maxsize=16)
def compared(view: SeatView, better: RatedMove, worse: RatedMove) -> Comparison:
    return Comparison(view, better, worse, partial(seat_name, view))


def explained(ctx: Context, comparison: Comparison) -> Html:
    """The hands that the two leave, and then the reason."""
    return h("div", side_by_side(ctx, comparison), why(ctx, comparison), class_="lx-explained")


def why(ctx: Context, comparison: Comparison) -> Html:
    """One sentence. Where no reason can be named, the two moves played out stand for one."""
    said = h("p", ctx.phrase(comparison.sentence), class_="lx-why")
    if comparison.reason or comparison.is_close:
        return said
    view, start = comparison.view, len(comparison.view.moves)
    lines = (
        join(
            h("p", ctx.say("coach.line", chips=signed(line.settle().net[view.seat]))),
            plays(ctx, line.view(view.seat), start),
        )
        for line in typical_lines(view, comparison.better.rated, comparison.worse.rated)
    )
    summary = h("summary", ctx.say("coach.lines"))
    return join(said, h("details", summary, lines, class_="lx-details"))


def plays(ctx: Context, view: SeatView, start: int = 0) -> Html:
    """Who laid what, from that move on. The others' passes go without saying."""
    items = (
        h("li", ctx.phrase(seat_name(view, seat)), " ", move_made(ctx, play))
        for seat, play in view.moves[start:]
        if play or seat == view.seat
    )
    return h("ol", items, class_="lx-plays")


def move_made(ctx: Context, play: Combination | None) -> Html:
    if play is None:
        return h("span", ctx.say("felt.move.pass"), class_="lx-pass")
    return hand(ctx, play, small=True)


def side_by_side(ctx: Context, comparison: Comparison) -> Html:
    view, options = comparison.view, (comparison.better, comparison.worse)
    has_sure = any(is_sure(view, play) for option in options for play in option.split)
    holding = comparison.reason and comparison.reason.holding
    return h(
        "div",
        (_side(ctx, view, option) for option in options),
        has_sure and h("p", h("i", class_="lx-sure"), ctx.say("coach.sure"), aria_hidden=True),
        holding and h("p", ctx.phrase(holding)),
        class_=["lx-weighed", comparison.is_close and "lx-close"],
    )


def _side(ctx: Context, view: SeatView, option: Alternative) -> Html:
    chips = h("strong", ctx.say("coach.chips", chips=expected(option.rated.chips)))
    left = (_kept(ctx, play, is_sure(view, play)) for play in option.split)
    count = len(option.split)
    return h(
        "div",
        h("p", move_made(ctx, option.play), chips),
        h("p", ctx.say("coach.leaves", count=count) if count else ctx.say("coach.leaves_nothing")),
        count > 0 and h("ul", left),
    )


def _kept(ctx: Context, play: Combination, sure: bool) -> Html:
    said = sure and h("span", ctx.say("coach.sure"), class_="lx-unseen")
    return h("li", hand(ctx, play, small=True), said, class_="lx-sure" if sure else None)
