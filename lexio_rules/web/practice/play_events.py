"""What happens at the table: the reader's moves, the bots', and hints."""

from __future__ import annotations

from urllib.parse import urlencode

from ...rules.errors import LexioError
from ...rules.tiles import Tiles, codes
from ...teaching.reasons import forced
from ...text.errors import cause
from ...text.phrase import Phrase
from ..views.rack import picked_codes
from ..views.table_words import last_move, move_name, turn
from .game import Game
from .groups import regrouped, still_held
from .hint import Hint
from .views import words
from .views.felt import FELT_ID
from .views.links import position_query
from .views.own_hand import HINT_ID, PLAY_ID
from .views.result import RESULT_ID
from .widget import Practice


def _on_readers_turn(practice: Practice) -> Game | None:
    game = practice.shown_game
    if not game.readers_turn:
        practice.reply.toast = turn(game.view).text(practice.ctx.lang)
    return game if game.readers_turn else None


@Practice.event
def pick(practice: Practice, name: str = "", value: str = "") -> None:
    practice.session.picked = picked_codes(practice.request.fields)


@Practice.event
def group(practice: Practice) -> None:
    game = practice.shown_game
    if not (picked := practice.picked(game)):
        practice.reply.toast = practice.ctx.text("practice.group.how")
        return
    groups = regrouped(still_held(practice.saved.groups_in(game), game.view.hand), picked)
    practice.saved, practice.session.picked = practice.saved.grouping(game, groups), []
    practice.announce(Phrase(f"practice.said.{'grouped' if picked in groups else 'ungrouped'}"))


@Practice.event
def clear(practice: Practice) -> None:
    practice.session.picked = []
    practice.announce(Phrase("practice.said.cleared"))


@Practice.event
def play(practice: Practice) -> None:
    if game := _on_readers_turn(practice):
        pick(practice)
        # Enter may have been pressed on a tile that is about to go.
        _move(practice, game, practice.picked(game), focus=PLAY_ID)


@Practice.event
def pass_(practice: Practice) -> None:
    if game := _on_readers_turn(practice):
        _move(practice, game, None)
        practice.session.picked = []


def _move(practice: Practice, game: Game, move: Tiles | None, focus: str | None = None) -> None:
    try:
        if move == ():
            raise LexioError("practice_nothing_picked")
        after = game.after(move)
    except LexioError as error:
        practice.announce(cause(error))
        raise
    practice.reply.focus, practice.reply.reveal = focus, FELT_ID
    _moved(practice, after)


def _moved(practice: Practice, game: Game) -> None:
    practice.keep(game)
    # Between two bots, the play itself says enough.
    needs_more = not game.bots_turn or game.state.previous is None
    practice.announce(last_move(game.view), *(words.situation(game) if needs_more else ()))
    if game.state.is_over:
        practice.reply.focus = RESULT_ID
        practice.note_played(game)


@Practice.event
def bot(practice: Practice) -> None:
    _moved(practice, practice.shown_game.after_bot())


@Practice.event
def auto_pass(practice: Practice) -> None:
    _moved(practice, practice.shown_game.after(None))


@Practice.event
def hint(practice: Practice) -> None:
    if game := _on_readers_turn(practice):
        session = practice.session
        if session.hinted is None:
            session.hinted = codes(practice.picked(game))
            practice.note_helped(game)
        _show_hint(practice, game, Hint())
        practice.reply.reveal = HINT_ID


@Practice.event
def think(practice: Practice) -> None:
    game = practice.shown_game
    _show_hint(practice, game, practice.hint(game).latest)


def _show_hint(practice: Practice, game: Game, before: Hint) -> None:
    found = practice.hint(game).advance()
    if found.is_chosen and not before.is_chosen:
        practice.session.picked = list(map(str, found.move or ()))
    if found.is_done:
        advice = Phrase("coach.said.hint", move=move_name(found.move, game.view.rules))
        reason = found.comparison.sentence if found.comparison else forced(found.move)
        practice.announce(advice, reason)
        practice.reply.reveal = HINT_ID


@Practice.event
def undo(practice: Practice) -> None:
    if undone := practice.shown_game.undone:
        # An automatic pass would only be made again.
        while practice.saved.settings.auto_pass and undone.must_pass and undone.undone:
            undone = undone.undone
        practice.keep(undone)
        practice.note_helped(undone)
        practice.announce(Phrase("practice.said.undone"), *words.situation(undone))
        practice.reply.reveal = FELT_ID


@Practice.event
def next_(practice: Practice) -> None:
    """After Back, or in a second tab, the next round has been dealt already."""
    if practice.screen == practice.match_screen:
        practice.keep(practice.shown_game.dealt_again(practice.request.seed))
    practice.arrive(practice.match_screen)


@Practice.event
def copy(practice: Practice, what: str) -> None:
    game = practice.shown_game
    query = position_query(game.state.start if what == "deal" else game.state, game.seat, game.bots)
    practice.reply.copy = f"{practice.request.address}?{urlencode(query)}"
