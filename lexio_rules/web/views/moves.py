"""Moves ranked in chips, with their reasons. Needs the `advice`, `coach` and `felt` topics."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

from ...rules.round import SeatView
from ...rules.tiles import Tiles, codes
from ...teaching.coach import reasons
from ...teaching.ranking import RatedMove
from ...text.phrase import Phrase
from .context import Context
from .html import Html, h, join
from .table_words import seat_name
from .tiles import hand

_IN_SIGHT = 3
_SURE = ("coach.unbeatable", "coach.too_few_tiles")
"""Reasons that leave no risk to estimate."""


def expected(chips: float) -> str:
    """Chips to expect, with a true minus sign: `+3.2`, `−0.4`."""
    return f"{chips:+z.1f}".replace("-", "−")


def move_code(move: Tiles | None) -> str:
    """One name for a move, whatever the order of its tiles."""
    return codes(sorted(move), "") if move else "pass"


def ranked_moves(
    ctx: Context, view: SeatView, moves: Sequence[RatedMove], marked: str = "", mark: object = None
) -> Html:
    """The best few with their reasons, and the rest folded away.

    The move whose `move_code` is `marked` stays in sight, and carries the `mark`.
    """
    is_tied = sum(move.equal_to_best for move in moves) > 1
    in_sight: list[Html] = []
    folded: list[Html] = []
    for at, move in enumerate(moves):
        is_marked = move_code(move.tiles) == marked
        is_shown = at < _IN_SIGHT or is_marked
        tags = (
            is_marked and mark,
            move.certain_win and ctx.say("advice.certain_win"),
            is_tied and move.equal_to_best and ctx.say("advice.equal"),
        )
        why = _reasons(view, move.tiles, move.certain_win) if is_shown else ()
        is_sure = any(reason.key in _SURE for reason in why)
        risk = None if is_sure else _risk(ctx, view, move)
        row = h(
            "li",
            _facts(ctx, move, "=" if is_tied and move.equal_to_best else at + 1),
            h("p", (h("b", tag) for tag in tags if tag), risk, class_="lx-tags"),
            why and h("p", (join(ctx.phrase(reason), ctx.space) for reason in why)),
            id=f"lx-move-{move_code(move.tiles)}",
            class_=[(move.equal_to_best or not at) and "lx-best", is_marked and "lx-marked"],
        )
        (in_sight if is_shown else folded).append(row)
    rest = h("summary", ctx.say("advice.more_moves", count=len(folded))), _list(folded)
    return join(
        _list(in_sight),
        h("details", rest, id="lx-more-moves", class_="lx-details") if folded else None,
    )


def _list(rows: list[Html]) -> Html:
    return h("ol", rows, class_="lx-moves")


def _facts(ctx: Context, move: RatedMove, place: object) -> Html:
    tone = "lx-good" if round(move.chips, 1) > 0 else "lx-bad" if round(move.chips, 1) < 0 else None
    chips = h("strong", expected(move.chips), class_=["lx-gain", tone])
    return h(
        "div",
        h("span", place, class_="lx-place", aria_hidden=True),
        hand(ctx, move.tiles, small=True) if move.tiles else h("strong", ctx.say("felt.pass")),
        h("span", ctx.say("advice.chips", chips=chips, margin=f"{move.margin:.1f}")),
    )


def _risk(ctx: Context, view: SeatView, move: RatedMove) -> Html | None:
    """A sample cannot show that something is impossible or certain, so it is never 0 or 100%."""
    if move.beaten is None or len(move.tiles or ()) == len(view.hand):
        return None
    percent = round(100 * move.beaten)
    return ctx.say("advice.risk", percent={0: "<1", 100: ">99"}.get(percent, percent))


@lru_cache(maxsize=64)
def _reasons(view: SeatView, move: Tiles | None, certain: bool) -> tuple[Phrase, ...]:
    return reasons(view, move, partial(seat_name, view), certain)
