"""Every legal play by kind, and the best ways to split the hand."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

from ....bots.splitting import best_splits
from ....rules.combinations import Combination
from ....rules.round import SeatView
from ....rules.tiles import Tile
from ....teaching.advice import PlayGroup, grouped, is_slow_to_split
from ....text.phrase import kind_name
from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h, join, on
from ...views.moves import move_code
from ...views.tiles import hand

_PAGE = 30


@lru_cache(maxsize=2)
def legal_plays(ctx: Context, view: SeatView, opened: int | None, pages: int) -> Html:
    """A tap on a play has it rated, and a tap on a group spreads it out."""
    plays = view.legal_plays()
    rows = []
    for kind, same in groupby(enumerate(grouped(plays)), lambda pair: pair[1].kind):
        groups = dict(same)
        buttons = (_group(ctx, group, at, at == opened) for at, group in groups.items())
        spread = opened is not None and opened in groups and _spread(ctx, groups[opened], pages)
        rows.append(h("div", h("dt", ctx.phrase(kind_name(kind))), h("dd", buttons, spread)))
    return h(
        "div",
        h("h2", ctx.say("advice.plays", count=len(plays))),
        h("dl", rows, class_="lx-board-plays") if rows else h("p", ctx.say("coach.no_answer")),
        id="analysis-plays",
    )


def _group(ctx: Context, group: PlayGroup, at: int, is_open: bool) -> Html:
    if group.kind == "single" or len(group.plays) == 1:
        return join(_play(ctx, play) for play in group.plays)
    suit = group.shared[0].suit
    if group.kind == "flush" and suit:
        shared = ctx.suit(suit)
    else:
        shared = hand(ctx, (Tile(tile.number) for tile in group.shared), small=True)
    label = shared, f" ×{len(group.plays)}"
    return button(label, class_="lx-board-play", aria_expanded=is_open, **on("spread", group=at))


def _spread(ctx: Context, group: PlayGroup, pages: int) -> Html:
    shown, rest = group.plays[: pages * _PAGE], len(group.plays) - pages * _PAGE
    more = rest > 0 and button(ctx.say("analysis.more", count=rest), **on("more"))
    return h("div", (_play(ctx, play) for play in shown), more, class_="lx-board-spread")


def _play(ctx: Context, play: Combination) -> Html:
    event = on("rate", move=move_code(play.tiles))
    return button(hand(ctx, play, small=True), class_="lx-board-play", **event)


@lru_cache(maxsize=2)
def splits(ctx: Context, view: SeatView, may_be_slow: bool) -> Html | None:
    if not may_be_slow and is_slow_to_split(view):
        return None
    ways = (
        h(
            "li",
            h("span", ctx.say("analysis.split.plays", count=len(split)), class_="lx-label"),
            (hand(ctx, play, small=True) for play in split),
        )
        for split in best_splits(view.hand, view.rules)
    )
    heading = h("h2", ctx.say("analysis.splits"))
    return h("div", heading, h("ul", ways, class_="lx-board-splits"), id="analysis-splits")
