"""The walk through a finished round, on the views of the analysis board."""

from __future__ import annotations

from ....teaching.ranking import Ranking
from ....teaching.review import Review, Turn
from ....text.language import signed
from ...views.comparison import compared, explained
from ...views.context import Context
from ...views.controls import button, notice
from ...views.felt import centre, felt, open_hand, seats
from ...views.html import Html, h, join, on
from ...views.moves import move_code, ranked_moves
from ...views.positions import analysis_url
from ...views.table_words import last_move, move_name
from ...views.table_words import turn as whose_turn
from ..game import Game
from ..moment import LINES, Moment
from .graph import graph
from .links import position_link
from .review import cost, progress

WALK_ID = "practice-moment"
VERDICT_ID = "practice-verdict"
_STEPS = (("skip", -1, "«"), ("step", -1, "‹"), ("step", 1, "›"), ("skip", 1, "»"))


def walk_screen(
    ctx: Context, game: Game, review: Review, moment: Moment, reveals: bool, ranked: Ranking | None
) -> Html:
    """All down to the buttons has a fixed height, so they can be tapped through the round."""
    state = moment.state
    view = state.view(game.seat)
    is_own = state.turn == game.seat and not state.is_over
    coming = moment.whole.moves[moment.move].play if is_own else None
    title = ctx.say(f"review.heading.{moment.line or 'real'}", move=moment.move, count=moment.last)
    cloth = felt(
        h("div", h("h2", title, id=WALK_ID, tabindex=-1), class_="lx-practice-top"),
        seats(ctx, view, hands=state.hands if reveals else None),
        centre(ctx, view),
        open_hand(ctx, view.hand, coming.tiles if coming else ()),
        id="practice-felt",
    )
    steering = None if moment.line else graph(ctx, game, review, moment.move)
    if moment.line:
        said = _on_a_line(ctx, game, moment)
    elif moment.turn:
        said = _own_turn(ctx, moment.turn, ranked or moment.turn.ranked)
    else:
        said = join(
            _what_happened(ctx, game, moment),
            is_own and not review.is_done and progress(ctx, review),
        )
    return h(
        "div",
        h("div", cloth, steering, _buttons(ctx, moment, reveals), id="practice-board"),
        h(
            "div",
            said,
            _ways_on(ctx, game, moment),
            id="practice-analysis",
            aria_busy=not review.is_done,
        ),
        id="practice-walking",
        class_="lx-practice-walk",
    )


def _buttons(ctx: Context, moment: Moment, reveals: bool) -> Html:
    steps = (
        button(
            sign,
            id=f"practice-{name}",
            aria_label=ctx.text(f"review.{name}"),
            aria_disabled=moment.stepped(by) == moment.move,
            **on(event, by=by),
        )
        for event, by, sign in _STEPS
        for name in [f"{event}-{'on' if by > 0 else 'back'}"]
    )
    hands = button(
        ctx.say("review.reveal"), id="practice-reveal", aria_pressed=reveals, **on("reveal")
    )
    return h("div", steps, hands, class_="lx-practice-steps")


def _what_happened(ctx: Context, game: Game, moment: Moment) -> Html:
    view = moment.state.view(game.seat)
    last = view.moves and ctx.phrase(last_move(view))
    is_own = view.turn == view.seat and not view.is_over
    return h("p", last, " ", None if is_own else ctx.phrase(whose_turn(view)), id=VERDICT_ID)


def _own_turn(ctx: Context, turn: Turn, ranked: Ranking) -> Html:
    view, made = turn.decision.view, turn.decision.move
    moves = ranked_moves(
        ctx, view, ranked, move_code(made), ctx.say("review.made"), not turn.is_slip
    )
    if not turn.is_slip:
        verdict = (
            "forced"
            if not turn.decision.had_choice
            else "best"
            if turn.made.equal_to_best
            else "fine"
        )
        said = ctx.say(f"review.verdict.{verdict}", move=move_name(made, view.rules))
        return join(h("p", said, id=VERDICT_ID), len(ranked.moves) > 1 and moves)
    better = ctx.say("review.better", move=move_name(turn.better, view.rules))
    slip = notice(
        h("p", h("strong", ctx.phrase(cost(turn))), " · ", better),
        explained(ctx, compared(view, turn.moves[0], turn.made)),
        turn.finding and h("div", _line_buttons(ctx, turn), class_="lx-practice-onward"),
        tone="bad",
        id=VERDICT_ID,
    )
    return join(slip, moves)


def _line_buttons(ctx: Context, turn: Turn, but: str | None = None) -> list[Html]:
    return [
        button(
            ctx.say(f"review.line.{line}"),
            id=f"practice-line-{line}",
            **on("follow", line=line, fork=turn.at),
        )
        for line in LINES
        if line != but
    ]


def _on_a_line(ctx: Context, game: Game, moment: Moment) -> Html:
    assert moment.turn and moment.turn.finding, "a line belongs to a finding"
    finding, rules = moment.turn.finding, game.view.rules
    better, made = (
        signed(line.settle().net[game.seat]) for line in (finding.better_line, finding.made_line)
    )
    ends = ctx.say(
        "review.line.ends",
        better=move_name(finding.better, rules),
        made=move_name(finding.decision.move, rules),
        better_chips=better,
        made_chips=made,
    )
    back = button(
        ctx.say("review.line.leave"), id="practice-line-leave", **on("walk", move=moment.fork)
    )
    return join(
        _what_happened(ctx, game, moment),
        notice(
            h("p", ends),
            h(
                "div",
                _line_buttons(ctx, moment.turn, moment.line),
                back,
                class_="lx-practice-onward",
            ),
        ),
    )


def _ways_on(ctx: Context, game: Game, moment: Moment) -> Html:
    state, links = moment.state, []
    if state.turn == game.seat and not state.is_over and not moment.line:
        again = ctx.say("review.try_again")
        address = analysis_url(ctx, state.view(game.seat))
        links = [
            position_link(ctx, game, state, again, id="practice-again", class_="lx-button"),
            h(
                "a",
                ctx.say("review.analyse"),
                href=address,
                id="practice-analyse",
                class_="lx-button",
            ),
        ]
    back = button(ctx.say("review.to_result"), id="practice-to-result", **on("result"))
    return h("div", links, back, id="practice-ways", class_="lx-practice-onward")
