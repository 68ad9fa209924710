"""The practice table's felt: the round, the opponents, the play to beat and the tracker."""

from __future__ import annotations

from ....rules.round import SeatView
from ....text.language import balance
from ...views.context import Context
from ...views.felt import centre, felt, seats, turn_line
from ...views.html import Html, h
from ..game import Game
from . import words
from .choices import TOP_NUMBERS

FELT_ID = "practice-felt"
HEADING_ID = "practice-round"


def game_felt(ctx: Context, game: Game, tracker: bool) -> Html:
    view = game.view
    level = ctx.say("practice.against", level=ctx.say(f"practice.bots.{game.bots}"))
    chips = None if game.linked else game.match.totals
    return felt(
        h(
            "div",
            h("h2", ctx.phrase(words.round_name(game)), id=HEADING_ID, tabindex=-1),
            h("span", level),
            chips and h("span", ctx.say("practice.own_chips", chips=balance(chips[game.seat]))),
            class_="lx-practice-top",
        ),
        seats(ctx, view, chips),
        centre(ctx, view, words.why_leading(game)),
        tracker and _tracker(ctx, view),
        turn_line(ctx, view, id="practice-turn"),
        id=FELT_ID,
    )


def _tracker(ctx: Context, view: SeatView) -> Html:
    places = dict.fromkeys(view.played, "played") | dict.fromkeys(view.hand, "held")
    items = (
        h(
            "li",
            ctx.tile(tile, small=True),
            h("span", ctx.say(f"practice.tracker.{place}")),
            data_place=place,
        )
        for tile in reversed(view.rules.tiles)
        if tile.number in TOP_NUMBERS
        for place in [places.get(tile, "unseen")]
    )
    label = ctx.text("practice.tracker", second=TOP_NUMBERS[0], top=TOP_NUMBERS[1])
    return h("ul", items, class_="lx-practice-tracker", aria_label=label)
