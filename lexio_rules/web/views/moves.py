"""Moves ranked in chips, with their reasons. Needs the `advice`, `coach` and `felt` topics."""

from __future__ import annotations

from ...rules.combinations import classify
from ...rules.round import SeatView
from ...rules.tiles import Tiles, codes
from ...teaching.facts import is_sure
from ...teaching.ranking import Ranking, RatedMove
from ...teaching.reasons import forced
from ...text.language import percent
from .comparison import compared, expected, explained
from .context import Context
from .html import Html, h, join
from .tiles import hand

_IN_SIGHT = 3


def move_code(move: Tiles | None) -> str:
    """One name for a move, whatever the order of its tiles."""
    return codes(sorted(move), "") if move else "pass"


def ranked_moves(
    ctx: Context,
    view: SeatView,
    ranked: Ranking,
    marked: str = "",
    mark: object = None,
    explains: bool = True,
) -> Html:
    """The best few, the rest folded away, and the best set beside another.

    The move whose `move_code` is `marked` stays in sight, carries the `mark`, and is that other.
    """
    best, is_tied = ranked.moves[0], sum(move.equal_to_best for move in ranked.moves) > 1
    other = next((m for m in ranked.moves[1:] if move_code(m.tiles) == marked), ranked.runner_up)
    in_sight: list[Html] = []
    folded: list[Html] = []
    for at, move in enumerate(ranked.moves):
        is_marked = move_code(move.tiles) == marked
        is_shown = at < _IN_SIGHT or is_marked
        tags = (
            is_marked and mark,
            move.certain_win and ctx.say("advice.certain_win"),
            is_tied and move.equal_to_best and ctx.say("advice.equal"),
        )
        is_faulted = ranked.is_chosen and is_shown and not move.equal_to_best and move is not other
        row = h(
            "li",
            _facts(ctx, move, "=" if is_tied and move.equal_to_best else at + 1),
            h("p", (h("b", tag) for tag in tags if tag), _risk(ctx, view, move), class_="lx-tags"),
            is_faulted and h("p", ctx.phrase(compared(view, best, move).fault)),
            other is None and h("p", ctx.phrase(forced(move.tiles))),
            id=f"lx-move-{move_code(move.tiles)}",
            class_=[move.equal_to_best and "lx-best", is_marked and "lx-marked"],
        )
        (in_sight if is_shown else folded).append(row)
    rest = h("summary", ctx.say("advice.more_moves", count=len(folded))), _list(folded)
    return join(
        _list(in_sight),
        explains and ranked.is_chosen and other and explained(ctx, compared(view, best, other)),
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
    if not move.tiles or move.beaten is None or move.certain_win:
        return None
    if not move.beaten and is_sure(view, classify(move.tiles, view.rules)):
        return ctx.say("coach.sure")
    return ctx.say("advice.risk", percent=percent(move.beaten))
