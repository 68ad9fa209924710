"""The ranked moves and what was assumed, or why there is no answer."""

from __future__ import annotations

from functools import lru_cache

from ....rules.errors import LexioError
from ....rules.round import SeatView
from ....teaching.position import Described, playable
from ....teaching.ranking import Ranking
from ....text.errors import cause
from ....text.fixes import fixes
from ....text.phrase import Phrase
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.moves import ranked_moves
from ...views.positions import practice_url
from ...views.table_words import persona

ANSWER_ID = "analysis-answer"
MOVES_ID = "analysis-moves"
REFUSAL_ID = "analysis-refusal"


def invitation(ctx: Context) -> Html:
    example = button(ctx.say("analysis.example"), id="analysis-example", **on("example"))
    return h("div", h("p", ctx.say("analysis.invitation")), example, class_="lx-card")


def reason_for(error: LexioError) -> Phrase:
    seat = error.details.get("seat")
    reason = cause(error, player=persona(seat - 1)) if seat else cause(error)
    field = Phrase(f"analysis.field.{error.details['field']}")
    return Phrase("verdict.of_side", side=field, remark=reason)


def refusal(ctx: Context, error: LexioError) -> Html:
    # One suit is example enough for all four.
    distinct = {bool(fix.one_suit) or fix: fix for fix in fixes(error)}.values()
    offers = " / ".join(fix.label.text(ctx.lang) for fix in distinct)
    return notice(
        h("p", ctx.phrase(reason_for(error))),
        offers and h("p", ctx.say("fix.offers", offers=offers)),
        tone="warning",
        id=REFUSAL_ID,
    )


def best_moves(ctx: Context, position: Described, ranked: Ranking, chosen: str) -> Html:
    view = position.view
    state = None if ranked.is_done else h("span", ctx.say("analysis.thinking"), class_="lx-label")
    moves = ranked_moves(ctx, view, ranked.moves, chosen, ctx.say("analysis.chosen"))
    assumed = (join(ctx.phrase(remark), ctx.space) for remark in position.assumed)
    return h(
        "div",
        h("h2", ctx.say("analysis.moves"), " ", state),
        h("div", ranked.moves and moves, id=MOVES_ID, aria_busy=not ranked.is_done),
        position.assumed and h("p", assumed, id="analysis-assumed", class_="lx-remark"),
        h(
            "a",
            ctx.say("analysis.play_on"),
            id="analysis-play",
            href=_practice_link(ctx, view),
            class_="lx-button lx-primary",
        ),
        id="analysis-ranking",
    )


@lru_cache(maxsize=2)
def _practice_link(ctx: Context, view: SeatView) -> str:
    return practice_url(ctx, playable(view, 0), view.seat)
