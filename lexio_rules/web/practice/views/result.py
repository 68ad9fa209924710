"""A finished round: the chips, what everyone was left with, and where to go next."""

from __future__ import annotations

from ....teaching.review import Review
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.settlement import payment_list, settlement_table
from ...views.table_words import seat_name
from ...views.tiles import hand
from ..game import Game
from . import words
from .links import position_link
from .review import review_section
from .side import leave_button, new_match_button, restart_button, score_sheet

RESULT_ID = "practice-result"


def result(ctx: Context, game: Game, review: Review, has_match: bool) -> Html:
    settled = game.match.rounds[-1]
    names = [seat_name(game.view, seat).text(ctx.lang) for seat in range(len(settled.net))]
    replay = position_link(
        ctx,
        game,
        game.state.start,
        ctx.say("practice.replay"),
        id="practice-replay",
        class_="lx-button",
    )
    left = (
        h("div", h("dt", name), h("dd", hand(ctx, tiles, small=True)))
        for name, tiles in zip(names, game.state.hands, strict=True)
        if tiles
    )
    match_over = game.match.is_over and not game.linked
    # The figures come before the buttons, so that a tap meant for a tile lands on nothing.
    return join(
        h("h2", ctx.phrase(words.outcome(game)), id=RESULT_ID, tabindex=-1),
        settlement_table(ctx, settled, names),
        match_over and notice(h("strong", ctx.phrase(words.final_place(game)))),
        h("div", _onward(ctx, game, has_match), replay, class_="lx-practice-onward"),
        match_over and len(game.rounds) > 1 and score_sheet(ctx, game),
        review_section(ctx, game, review),
        payment_list(ctx, settled, names, shown=False),
        h(
            "details",
            h("summary", ctx.say("practice.tiles_left")),
            h("dl", left, class_="lx-practice-facts"),
            class_="lx-details",
        ),
    )


def _onward(ctx: Context, game: Game, has_match: bool) -> Html:
    if game.linked:
        leave = leave_button(ctx, has_match, primary=True)
        return join(leave, game.given > 0 and restart_button(ctx))
    if game.match.is_over:
        return new_match_button(ctx, primary=True)
    label = ctx.say("practice.next_round")
    return button(label, primary=True, id="practice-next", **on("next", when=game.stamp))
