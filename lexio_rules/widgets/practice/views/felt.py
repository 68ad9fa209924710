"""What lies on the table. Every part has a fixed height, so a bot's move shifts nothing."""

from __future__ import annotations

from ....rules.round import SeatView
from ....teaching.coach import TOP_NUMBERS, opponents
from ....teaching.practice_game import Game
from ....text.language import balance
from ....text.phrase import kind_name
from ....views.context import Context
from ....views.html import Html, h, join
from ....views.tiles import hand, hidden_tiles
from . import words

FELT_ID = "practice-felt"
HEADING_ID = "practice-round"
_SHORT_HAND = 2


def felt(ctx: Context, game: Game, tracker: bool) -> Html:
    view = game.view
    level = ctx.say("practice.against", level=ctx.say(f"practice.bots.{game.bots}"))
    chips = None if game.linked else game.match.totals
    seats = (_opponent(ctx, view, seat, chips[seat] if chips else None) for seat in opponents(view))
    return h(
        "div",
        h(
            "div",
            h("h2", ctx.phrase(words.round_name(game)), id=HEADING_ID, tabindex=-1),
            h("span", level),
            chips and h("span", ctx.say("practice.own_chips", chips=balance(chips[game.seat]))),
            class_="lx-practice-top",
        ),
        h(
            "ul",
            seats,
            class_="lx-practice-seats",
            aria_label=ctx.text("practice.opponents"),
        ),
        h("div", _centre(ctx, game), class_="lx-practice-centre"),
        tracker and _tracker(ctx, view),
        h(
            "p",
            ctx.phrase(words.turn(view)),
            id="practice-turn",
            class_=["lx-practice-turn", game.readers_turn and "lx-practice-yours"],
        ),
        id=FELT_ID,
        class_="lx-felt lx-practice-felt",
    )


def _opponent(ctx: Context, view: SeatView, seat: int, chips: int | None) -> Html:
    count, doing = view.counts[seat], _doing(view, seat)
    return h(
        "li",
        h("span", ctx.phrase(words.seat_name(view, seat))),
        h(
            "span",
            hidden_tiles(ctx, count),
            h("strong", count, aria_hidden=True),
            class_=["lx-practice-count", count <= _SHORT_HAND and "lx-practice-short"],
        ),
        chips is not None and h("span", ctx.say("practice.chips", chips=balance(chips))),
        doing and h("span", ctx.say(f"practice.seat.{doing}"), class_="lx-practice-badge"),
        data_doing=doing,
    )


def _doing(view: SeatView, seat: int) -> str | None:
    if seat == view.turn:
        return "out" if view.is_over else "turn"
    if seat == view.previous_seat:
        return "played"
    everyone_passed = view.moves and view.previous is None
    return "passed" if everyone_passed or seat in view.passed else None


def _centre(ctx: Context, game: Game) -> Html:
    view = game.view
    if view.previous is None or view.previous_seat is None:
        return h("p", ctx.phrase(words.why_leading(game)))
    label = ctx.say(
        "practice.last_play" if view.is_over else "practice.to_beat",
        kind=h("strong", ctx.phrase(kind_name(view.previous.kind))),
        player=words.seat_name(view, view.previous_seat),
    )
    # A new id for each play, so that it is animated once.
    laid = h("div", hand(ctx, view.previous), id=f"practice-laid-{len(view.played)}")
    return join(h("p", label), laid)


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
