"""What lies on a table. Every part has a fixed height, so a move shifts nothing."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from ...rules.round import SeatView
from ...rules.tiles import Tile, Tiles
from ...teaching.facts import opponents
from ...text.language import balance
from ...text.phrase import Phrase, kind_name
from .context import Context
from .html import Html, h, join
from .table_words import PERSONAS, persona, seat_name, turn, why_clear
from .tiles import hand, hidden_tiles

_SHORT_HAND = 2


def felt(*parts: object, **attributes: object) -> Html:
    return h("div", parts, class_="lx-felt lx-cloth", **attributes)


def seat_row(ctx: Context, seats: Iterable[Html], is_open: bool = False) -> Html:
    label = ctx.text("felt.opponents")
    return h("ul", seats, class_=["lx-seats", is_open and "lx-seats-open"], aria_label=label)


def seat(ctx: Context, place: int, *holding: object, doing: str | None = None) -> Html:
    """The opponent who sits so many places after the next player."""
    return h(
        "li",
        h("span", ctx.phrase(persona(place)), class_=f"lx-persona lx-{PERSONAS[place]}"),
        holding,
        doing and h("span", ctx.say(f"felt.seat.{doing}"), class_="lx-seat-badge"),
        data_doing=doing,
    )


def seats(
    ctx: Context,
    view: SeatView,
    chips: Sequence[int] | None = None,
    hands: Sequence[Tiles] | None = None,
) -> Html:
    """The opponents, clockwise from the reader's left. With `hands`, their tiles lie face up."""
    drawn = (
        seat(
            ctx,
            place,
            open_hand(ctx, hands[at]) if hands else _count(ctx, view.counts[at]),
            chips and h("span", ctx.say("felt.chips", chips=balance(chips[at]))),
            doing=_doing(view, at),
        )
        for place, at in enumerate(opponents(view))
    )
    return seat_row(ctx, drawn, is_open=bool(hands))


def _count(ctx: Context, count: int) -> Html:
    return h(
        "span",
        hidden_tiles(ctx, count),
        h("strong", count, aria_hidden=True),
        class_=["lx-seat-count", count <= _SHORT_HAND and "lx-seat-short"],
    )


def _doing(view: SeatView, at: int) -> str | None:
    if at == view.turn:
        return "out" if view.is_over else "turn"
    if at == view.previous_seat:
        return "played"
    everyone_passed = view.moves and view.previous is None
    return "passed" if everyone_passed or at in view.passed else None


def centre(ctx: Context, view: SeatView, if_clear: Phrase | None = None) -> Html:
    """The play to beat, which slides in from its player, or else why there is none."""
    owner = view.previous_seat
    if view.previous is None or owner is None:
        return h("div", h("p", ctx.phrase(if_clear or why_clear(view))), class_="lx-centre")
    label = ctx.say(
        "felt.last_play" if view.is_over else "felt.to_beat",
        kind=h("strong", ctx.phrase(kind_name(view.previous.kind))),
        player=seat_name(view, owner),
    )
    others = opponents(view)
    across = 0 if owner == view.seat else (2 * others.index(owner) + 1) / len(others) - 1
    laid = h(
        "div",
        hand(ctx, view.previous),
        id=f"lx-laid-{len(view.played)}",  # A new id for each play, so that it moves once.
        class_=["lx-laid", owner == view.seat and "lx-laid-own"],
        style=f"--lx-across:{across:.2f}",
    )
    return h("div", join(h("p", label), laid), class_="lx-centre")


def turn_line(ctx: Context, view: SeatView, **attributes: object) -> Html:
    is_own = view.turn == view.seat and not view.is_over
    style = ["lx-turn", is_own and "lx-turn-own"]
    return h("p", ctx.phrase(turn(view)), class_=style, **attributes)


def open_hand(ctx: Context, tiles: Iterable[Tile], raised: Collection[Tile] = ()) -> Html:
    """A whole hand on one row, to look at."""
    drawn = (
        h("span", ctx.tile(tile), class_="lx-raised" if tile in raised else None) for tile in tiles
    )
    return h("div", drawn, class_="lx-open-hand")
