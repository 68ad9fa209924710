"""The ranked moves and what was assumed, or why there is no answer."""

from __future__ import annotations

from functools import lru_cache

from ....rules.errors import LexioError
from ....rules.round import SeatView
from ....teaching.position import Described, playable
from ....teaching.ranking import Ranking
from ....text.errors import cause
from ....text.fixes import fixes
from ....text.phrase import Phrase, players_name
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.links import table_for
from ...views.moves import ranked_moves
from ...views.positions import practice_url
from ...views.table_words import persona
from ..typed_position import TypedPosition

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


def refusal(ctx: Context, error: LexioError, asked: TypedPosition) -> Html:
    # One suit is example enough for all four.
    distinct = {bool(fix.one_suit) or fix: fix for fix in fixes(error)}.values()
    offers = " / ".join(fix.label.text(ctx.lang) for fix in distinct)
    return notice(
        h("p", ctx.phrase(reason_for(error))),
        offers and h("p", ctx.say("fix.offers", offers=offers)),
        error.code == "advice_hand_size" and _fitting_table(ctx, asked),
        tone="warning",
        id=REFUSAL_ID,
    )


def _fitting_table(ctx: Context, asked: TypedPosition) -> Html | None:
    if not (hand := asked.tiles("hand")) or (rules := table_for(asked.rules, hand)) is None:
        return None
    label = ctx.say("analysis.fitting_table", players=players_name(rules))
    return button(label, id="analysis-seat", **on("seat", players=rules.players, deal=rules.deal))


def best_moves(ctx: Context, position: Described, ranked: Ranking, chosen: str) -> Html:
    view = position.view
    state = None if ranked.is_done else h("span", ctx.say("analysis.thinking"), class_="lx-label")
    moves = ranked.moves and ranked_moves(ctx, view, ranked, chosen, ctx.say("analysis.chosen"))
    assumed = (join(ctx.phrase(remark), ctx.space) for remark in position.assumed)
    return h(
        "div",
        h("h2", ctx.say("analysis.moves"), " ", state),
        h("div", moves, id=MOVES_ID, aria_busy=not ranked.is_done),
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
