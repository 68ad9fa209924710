"""What a move was worth and why, and where to go next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from ....rules.plays import plays_of_size
from ....rules.round import Move, SeatView
from ....teaching.coach import faults
from ....text.language import signed
from ....text.phrase import Phrase
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.positions import analysis_url
from ...views.table_words import seat_name
from ...views.tiles import hand
from ..model import defence
from ..model.puzzle import Choice, choice
from ..model.themes import explanation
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
    return notice(title, body, tone=_TONES[sitting.status], id=VERDICT_ID, tabindex=-1)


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


def winning_line(ctx: Context, sitting: Sitting) -> Html:
    attempt, view = sitting.attempt, sitting.view
    end = attempt.views[-1] if attempt.status == "solved" else defence.won(view, sitting.move)
    label = h("p", ctx.say("puzzles.winning_line"), class_="lx-label")
    return h("div", label, plays(ctx, view, end.moves[len(view.moves) :]), id="puzzles-line")


def plays(ctx: Context, view: SeatView, moves: Sequence[Move]) -> Html:
    """Who laid what. The others' passes go without saying."""
    items = (
        h("li", ctx.phrase(seat_name(view, seat)), " ", _move(ctx, view, choice(play)))
        for seat, play in moves
        if play or seat == view.seat
    )
    return h("ol", items, class_="lx-puzzles-plays")


def _actions(*controls: object) -> Html:
    return h("div", controls, class_="lx-puzzles-onward")


def _move(ctx: Context, view: SeatView, move: Choice) -> Html:
    if not move:
        return h("span", ctx.say("felt.move.pass"), class_="lx-puzzles-pass")
    return hand(ctx, next(plays_of_size(move, len(move), view.rules)), small=True)


def _rating(ctx: Context, sitting: Sitting) -> Html | None:
    """Beside the verdict that changed it, and so not after a second try."""
    progress = sitting.progress
    latest = [(id, answer.is_right) for id, answer in progress.answers.items()][-1:]
    if sitting.mistake or latest != [(sitting.puzzle.id, sitting.status == "solved")]:
        return None
    before, rating = progress.ratings[-2:]
    label = h("span", ctx.say("puzzles.rating"), " ", class_="lx-unseen")
    return h("span", label, rating, " ", h("b", signed(rating - before)), id="puzzles-change")


def _sentences(ctx: Context, phrases: Iterable[Phrase]) -> Html:
    return h("p", (join(ctx.phrase(phrase), ctx.space) for phrase in phrases))


def _explained(ctx: Context, sitting: Sitting) -> Html:
    puzzle, view, move = sitting.puzzle, sitting.view, sitting.move
    why = explanation(view, move, puzzle.trap, puzzle.is_proven, partial(seat_name, view))
    facts: list[object] = []
    if mistake := sitting.mistake:
        made = _move(ctx, view, mistake.made)
        facts.append(ctx.say("puzzles.you_played", move=made, chips=mistake.loss))
        back = mistake.due and Phrase("puzzles.back", when=words.when(mistake.due, sitting.today))
        facts.append(ctx.phrase(back or Phrase("puzzles.learnt")))
    else:
        facts.append(h("b", ctx.say(f"puzzles.theme.{puzzle.theme}")))
        if puzzle.behind:
            facts.append(ctx.say("puzzles.ahead", chips=min(puzzle.behind.values())))
    if others := [_move(ctx, view, answer) for answer in puzzle.answers if answer != move]:
        listed = join(others[0], ((" / ", other) for other in others[1:]))
        facts.append(ctx.say("puzzles.also", moves=listed))
    return join(_sentences(ctx, why), h("p", (join(f, " ") for f in facts), class_="lx-tags"))


def _faulted(ctx: Context, sitting: Sitting) -> Html:
    puzzle, view, move = sitting.puzzle, sitting.view, sitting.move
    if puzzle.is_proven:
        lost = defence.solved(view).line(move)[1:]
        return join(_sentences(ctx, [Phrase("puzzles.refuted")]), plays(ctx, view, lost))
    fault = [*faults(view, move, puzzle.answers[0], partial(seat_name, view))][:1]
    return _sentences(ctx, [Phrase("puzzles.behind", chips=puzzle.behind[move]), *fault])
