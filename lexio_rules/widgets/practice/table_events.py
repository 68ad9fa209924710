"""What happens at the table: the reader's moves, the bots', hints and the review."""

from __future__ import annotations

from urllib.parse import urlencode

from ...rules.errors import LexioError
from ...rules.tiles import Tiles
from ...teaching.coach import reasons, suggest
from ...teaching.practice_game import Game
from ...text.errors import cause
from ...text.phrase import Phrase
from .views import words
from .views.felt import FELT_ID
from .views.links import position_query
from .views.own_hand import NOTE_ID, PLAY_ID, TILE_FIELD
from .views.result import RESULT_ID
from .widget import Practice


def _game(practice: Practice) -> Game:
    game = practice.game
    assert game, "only a table offers these events"
    return game


def _on_readers_turn(practice: Practice) -> Game | None:
    game = _game(practice)
    if not game.readers_turn:
        practice.reply.toast = words.turn(game.view).text(practice.ctx.lang)
    return game if game.readers_turn else None


@Practice.event
def pick(practice: Practice, name: str = "", value: str = "") -> None:
    fields = practice.request.fields
    practice.session.picked = [fields[field] for field in fields if field.startswith(TILE_FIELD)]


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
    practice.announce(words.last_move(game.view), *(words.situation(game) if needs_more else ()))
    if game.state.is_over:
        practice.reply.focus = RESULT_ID


@Practice.event
def bot(practice: Practice) -> None:
    _moved(practice, _game(practice).after_bot())


@Practice.event
def hint(practice: Practice) -> None:
    if game := _on_readers_turn(practice):
        move = suggest(game.view)
        practice.session.hinted = True
        practice.session.picked = list(map(str, move or ()))
        advice = Phrase("coach.said.hint", move=words.move_name(move, game.view.rules))
        practice.announce(advice, *reasons(game.view, move))
        practice.reply.reveal = NOTE_ID


@Practice.event
def undo(practice: Practice) -> None:
    if undone := _game(practice).undone:
        practice.keep(undone)
        practice.announce(Phrase("practice.said.undone"), *words.situation(undone))
        practice.reply.reveal = FELT_ID


@Practice.event
def next_(practice: Practice) -> None:
    """After Back, or in a second tab, the next round has been dealt already."""
    if practice.screen == practice.match_screen:
        practice.keep(_game(practice).dealt_again(practice.request.seed))
    practice.arrive(practice.match_screen)


@Practice.event
def review(practice: Practice) -> None:
    practice.session.review_steps += 1
    if (found := practice.review(_game(practice))).is_done:
        practice.announce(words.review_summary(found))


@Practice.event
def copy(practice: Practice, what: str) -> None:
    game = _game(practice)
    query = position_query(game.state.start if what == "deal" else game.state, game.seat, game.bots)
    practice.reply.copy = f"{practice.request.address}?{urlencode(query)}"
