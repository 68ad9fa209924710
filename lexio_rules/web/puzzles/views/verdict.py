"""What a move was worth and why, and where to go next."""

from __future__ import annotations

from ....rules.plays import plays_of_size
from ....rules.round import SeatView
from ....text.language import signed
from ....text.phrase import Phrase
from ...views.comparison import move_made, plays, side_by_side, why
from ...views.context import Context
from ...views.controls import button, notice, timer
from ...views.html import Html, h, join, on
from ...views.positions import analysis_url
from ..model import defence
from ..model.puzzle import Choice
from . import words
from .sitting import Sitting

VERDICT_ID = "puzzles-verdict"
_TONES = {"solved": "good", "failed": "bad", "shown": "info"}


def verdict(ctx: Context, sitting: Sitting) -> Html:
    title = h(
        "p",
        h("strong", ctx.say(f"puzzles.verdict.{sitting.status}")),
        _move(ctx, sitting.view, sitting.move),
        _rating(ctx, sitting),
        class_="lx-puzzles-title",
    )
    body = _explained(ctx, sitting) if sitting.is_done else _faulted(ctx, sitting)
    step = [sitting.stamp, sitting.measuring.worked]
    waiting = h("p", ctx.say("coach.thinking"), timer(0, "measure", when=step))
    said = None if sitting.comparison else waiting
    return notice(title, said, body, tone=_TONES[sitting.status], id=VERDICT_ID, tabindex=-1)


def onward(ctx: Context, sitting: Sitting) -> Html:
    if not sitting.is_done:
        again = on("again", when=sitting.stamp)
        return _actions(button(ctx.say("puzzles.again"), primary=True, id="puzzles-again", **again))
    address = analysis_url(ctx, sitting.view)
    board = h("a", ctx.say("puzzles.board"), href=address, id="puzzles-board", class_="lx-button")
    share = button(ctx.say("puzzles.share"), primary=True, id="puzzles-share", **on("share"))
    label, event = "puzzles.next", on("run", when=sitting.stamp)
    if sitting.mistake:
        due = sitting.progress.due(sitting.today)
        label, event = (label, on("mistake", id=due[0])) if due else ("puzzles.home", on("home"))
    following = button(ctx.say(label), primary=not sitting.day, id="puzzles-next", **event)
    return _actions(board, sitting.day and share, following)


def evidence(ctx: Context, sitting: Sitting) -> Html:
    """Below the buttons: a wrong move's line, or the answer beside a wrong move."""
    view, comparison = sitting.view, sitting.comparison
    if failure := sitting.failure:
        return _line(ctx, "puzzles.losing_line", view, failure.scenes[-1])
    sides = comparison and side_by_side(ctx, comparison)
    if not (sitting.is_done and sitting.puzzle.is_proven):
        return join(sides)
    attempt = sitting.attempt
    end = attempt.views[-1] if attempt.status == "solved" else defence.won(view, sitting.move)
    return join(sides, _line(ctx, "puzzles.winning_line", view, end))


def _line(ctx: Context, title: str, start: SeatView, end: SeatView) -> Html:
    label = h("p", ctx.say(title), class_="lx-label")
    return h("div", label, plays(ctx, end, len(start.moves)), id="puzzles-line")


def _actions(*controls: object) -> Html:
    return h("div", controls, class_="lx-puzzles-onward")


def _move(ctx: Context, view: SeatView, move: Choice) -> Html:
    return move_made(ctx, next(plays_of_size(move, len(move), view.rules)) if move else None)


def _rating(ctx: Context, sitting: Sitting) -> Html | None:
    """Beside the verdict that changed it, and so not after a second try."""
    progress = sitting.progress
    if not sitting.is_rated or [*progress.answers][-1:] != [sitting.puzzle.id]:
        return None
    before, rating = progress.ratings[-2:]
    label = h("span", ctx.say("puzzles.rating"), " ", class_="lx-unseen")
    return h("span", label, rating, " ", h("b", signed(rating - before)), id="puzzles-change")


def _explained(ctx: Context, sitting: Sitting) -> Html:
    puzzle, view, move = sitting.puzzle, sitting.view, sitting.move
    facts: list[object] = []
    if mistake := sitting.mistake:
        made = _move(ctx, view, mistake.made)
        facts.append(ctx.say("puzzles.you_played", move=made))
        back = mistake.due and Phrase("puzzles.back", when=words.when(mistake.due, sitting.today))
        facts.append(ctx.phrase(back or Phrase("puzzles.learnt")))
    else:
        facts.append(h("b", ctx.say(f"puzzles.theme.{puzzle.theme}")))
        if puzzle.behind and move == puzzle.answers[0]:
            facts.append(ctx.say("puzzles.ahead", chips=min(puzzle.behind.values())))
    if others := [_move(ctx, view, answer) for answer in puzzle.answers if answer != move]:
        listed = join(others[0], ((" / ", other) for other in others[1:]))
        facts.append(ctx.say("puzzles.also", moves=listed))
    reason = sitting.comparison and why(ctx, sitting.comparison)
    return join(reason, h("p", (join(fact, " ") for fact in facts), class_="lx-tags"))


def _faulted(ctx: Context, sitting: Sitting) -> Html | None:
    said = [join(ctx.phrase(phrase), ctx.space) for phrase in words.explanation(sitting)]
    return h("p", said) if said else None
