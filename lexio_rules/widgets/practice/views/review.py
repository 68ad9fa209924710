"""The review of a round: its progress, then each costly decision in its position."""

from __future__ import annotations

from ....rules.round import SeatView
from ....teaching.coach import contrast, opponents
from ....teaching.practice_game import Game, rewound
from ....teaching.review import CONFIRMING_DEALS, LEAST_ERRORS, LEAST_LOSS, Finding, Review
from ....text.phrase import Phrase
from ....views.context import Context
from ....views.html import Html, h, join
from ....views.tiles import hand
from . import words
from .links import position_link


def review_section(ctx: Context, game: Game, review: Review) -> Html:
    return h(
        "div",
        h("h3", ctx.say("coach.review")),
        _findings(ctx, game, review) if review.is_done else _progress(ctx, review),
        id="practice-review",
        aria_busy=not review.is_done,
    )


def _progress(ctx: Context, review: Review) -> Html:
    label = ctx.say("coach.review.progress", done=review.examined, count=review.decisions)
    bar = h("progress", value=review.examined, max=review.decisions)
    return h("label", label, bar, class_="lx-practice-progress")


def _findings(ctx: Context, game: Game, review: Review) -> Html:
    method = ctx.say(
        "coach.review.method", deals=CONFIRMING_DEALS, chips=LEAST_LOSS, errors=LEAST_ERRORS
    )
    return join(
        h("p", ctx.phrase(words.review_summary(review))),
        (_finding(ctx, game, finding) for finding in review.findings),
        review.decisions > 0 and h("p", method, class_="lx-remark"),
    )


def _finding(ctx: Context, game: Game, finding: Finding) -> Html:
    view = finding.decision.view
    made, better = (
        ctx.phrase(words.move_name(move, view.rules))
        for move in (finding.decision.move, finding.better)
    )
    facts = {
        "table": ctx.phrase(words.laid(view) or Phrase("coach.fact.leading")),
        "counts": _counts(ctx, view),
        "hand": hand(ctx, view.hand, small=True),
        "made": made,
        "better": h("strong", better),
    }
    turn = 1 + sum(move.seat == view.seat for move in view.moves)
    title = ctx.say("coach.finding", turn=turn, loss=f"{finding.loss:.1f}")
    margin = ctx.say("coach.margin", margin=f"{finding.margin:.1f}")
    rows = (
        h("div", h("dt", ctx.say(f"coach.fact.{name}")), h("dd", fact))
        for name, fact in facts.items()
    )
    remarks = contrast(view, finding.decision.move, finding.better)
    position = rewound(game.state, len(view.moves))
    return h(
        "div",
        h("h4", title, " ", h("span", margin, class_="lx-label")),
        h("dl", rows, class_="lx-practice-facts"),
        (h("p", ctx.phrase(remark)) for remark in remarks),
        position_link(ctx, game, position, ctx.say("coach.try_again"), class_="lx-link"),
        class_="lx-card lx-practice-finding",
    )


def _counts(ctx: Context, view: SeatView) -> str:
    return " · ".join(
        ctx.text("coach.count", number=seat + 1, count=view.counts[seat])
        for seat in opponents(view)
    )
