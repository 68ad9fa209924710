"""The screen after an event, and the work to follow it: a bot's move or a step of the review."""

from __future__ import annotations

from itertools import islice
from time import monotonic

from ...teaching.coach import suggest
from ...teaching.practice_game import Game
from ...teaching.review import review_steps
from ...views.html import Html, h, join
from .sitting import Sitting
from .views import words
from .views.choices import PAUSES_MS
from .views.own_hand import hint_note, own_hand, refusal_note
from .views.result import RESULT_ID, result
from .views.screens import bad_link_screen, setup_screen, table_screen

TAKEOVER_MS = 4000
"""A tab that sees another tab move waits this much longer, so it drives only if that one stops."""


def draw(sitting: Sitting) -> Html:
    ctx, saved, game = sitting.ctx, sitting.saved, sitting.game
    if sitting.bad_link:
        return bad_link_screen(ctx, sitting.bad_link, saved.match is not None)
    if game is None:
        return setup_screen(ctx, sitting.draft, saved.match)
    below = _result(sitting, game) if game.state.is_over else _hand(sitting, game)
    return table_screen(ctx, game, saved.settings, saved.match is not None, below)


def _hand(sitting: Sitting, game: Game) -> Html:
    ctx, note = sitting.ctx, None
    if game.bots_turn:
        _schedule_bot(sitting, game)
    elif sitting.refused:
        note = refusal_note(ctx, game, sitting.refused)
    elif sitting.tab.hinted:
        note = hint_note(ctx, game, suggest(game.view))
    tiles = own_hand(ctx, game, sitting.saved.settings, sitting.picked)
    return join(tiles, h("div", note, id="practice-note"))


def _schedule_bot(sitting: Sitting, game: Game) -> None:
    """Every new view cancels the page's timer, so it is set again for the time that is left."""
    pause = PAUSES_MS[sitting.saved.settings.pace]
    if pause is None:
        return
    now = monotonic() * 1000
    if sitting.tab.due is None:
        sitting.tab.due = now + pause + (TAKEOVER_MS if sitting.request.event == "refresh" else 0)
    # The clock starts anew if the engine is restarted.
    left = min(max(sitting.tab.due - now, 0), pause + TAKEOVER_MS)
    sitting.reply.later = round(left), f"bot:{game.stamp}"


def _result(sitting: Sitting, game: Game) -> Html:
    event, reply = sitting.request.event, sitting.reply
    *_, review = islice(review_steps(game.view, game.given), sitting.tab.review_steps + 1)
    if not review.is_done:
        reply.later = 0, f"review:{game.stamp}"
    elif event == "review":
        sitting.announce([words.review_summary(review)])
    if reply.focus or event == "bot":
        reply.focus = RESULT_ID
    return result(sitting.ctx, game, review, sitting.saved.match is not None)
