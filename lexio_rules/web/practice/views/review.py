"""A round's review at a glance, with ways into the walk through it."""

from __future__ import annotations

from ....teaching.review import Review, Turn
from ....text.phrase import Phrase
from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h, join, on
from ...views.table_words import move_name
from ..game import Game
from . import words
from .graph import graph


def review_section(ctx: Context, game: Game, review: Review) -> Html:
    own = (at for at, move in enumerate(game.state.moves) if move.seat == game.seat)
    start = on("walk", move=next((at for at in own if at >= game.given), 0))
    return h(
        "div",
        h("h3", ctx.say("review.title")),
        button(ctx.say("review.walk"), id="practice-walk", **start),
        _found(ctx, game, review) if review.is_done else progress(ctx, review),
        id="practice-review",
        aria_busy=not review.is_done,
    )


def progress(ctx: Context, review: Review) -> Html:
    label = ctx.say("review.progress", done=review.examined, count=review.decisions)
    bar = h("progress", value=review.examined, max=review.decisions)
    return h("label", label, bar, class_="lx-practice-progress")


def _found(ctx: Context, game: Game, review: Review) -> Html:
    chips = game.state.settle().net[game.seat]
    account = review.account(chips)
    return join(
        account and h("p", ctx.phrase(words.deal_and_play(account, chips))),
        account and h("p", ctx.say("review.graph"), class_="lx-label"),
        account and graph(ctx, game, review),
        h("p", ctx.phrase(words.review_summary(review))),
        (_slip(ctx, turn) for turn in review.slips),
    )


def cost(turn: Turn) -> Phrase:
    """What a slip cost."""
    if not turn.finding:
        return Phrase("review.cost.win")
    key = "review.cost.win_and_chips" if turn.win_given_up else "review.cost.chips"
    return Phrase(key, loss=f"{turn.finding.loss:.1f}")


def _slip(ctx: Context, turn: Turn) -> Html:
    view = turn.decision.view
    number = 1 + sum(move.seat == view.seat for move in view.moves)
    made = ctx.say("review.turn", turn=number, move=move_name(turn.decision.move, view.rules))
    label = h("span", made), " ", h("strong", ctx.phrase(cost(turn)))
    return button(label, class_="lx-button lx-practice-finding", **on("walk", move=turn.at))
