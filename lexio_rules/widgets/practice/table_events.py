"""What happens at the table. Each event names its position, so one that comes late is ignored."""

from __future__ import annotations

from collections.abc import Callable
from urllib.parse import urlencode

from ...rules.errors import LexioError
from ...rules.tiles import Tiles
from ...teaching.coach import reasons, suggest
from ...teaching.practice_game import Game
from ...text.errors import cause
from ...text.phrase import Phrase
from .sitting import Sitting
from .views import words
from .views.links import position_query
from .views.own_hand import PLAY_ID, TILE_FIELD


def _is_current(sitting: Sitting, game: Game) -> bool:
    return bool(sitting.request.args.get("at") == game.stamp)


def _may_move(sitting: Sitting, game: Game) -> bool:
    if _is_current(sitting, game) and game.bots_turn:
        sitting.announce([words.turn(game.view)])
    return _is_current(sitting, game) and game.readers_turn


def _pick(sitting: Sitting, game: Game) -> None:
    fields = sitting.request.fields
    sitting.tab.picked = [value for name, value in fields.items() if name.startswith(TILE_FIELD)]


def _clear(sitting: Sitting, game: Game) -> None:
    sitting.tab.picked = []
    sitting.announce([Phrase("practice.said.cleared")])


def _play(sitting: Sitting, game: Game) -> None:
    if _may_move(sitting, game):
        _pick(sitting, game)
        if not sitting.picked:
            _refuse(sitting, LexioError("practice_nothing_picked"))
        elif _move(sitting, game, sitting.picked):
            # Enter may have been pressed on a tile that is now gone.
            sitting.reply.focus = PLAY_ID


def _pass(sitting: Sitting, game: Game) -> None:
    if _may_move(sitting, game) and _move(sitting, game, None):
        sitting.tab.picked = []


def _move(sitting: Sitting, game: Game, move: Tiles | None) -> bool:
    try:
        after = game.after(move)
    except LexioError as error:
        _refuse(sitting, error)
        return False
    _moved(sitting, after)
    return True


def _refuse(sitting: Sitting, error: LexioError) -> None:
    sitting.refused = error
    sitting.announce([cause(error)])


def _moved(sitting: Sitting, game: Game) -> None:
    sitting.keep(game)
    # Between two bots, the play itself says enough.
    needs_more = not game.bots_turn or game.state.previous is None
    sitting.announce([words.last_move(game.view), *(words.situation(game) if needs_more else ())])


def _bot(sitting: Sitting, game: Game) -> None:
    if _is_current(sitting, game) and game.bots_turn:
        _moved(sitting, game.after_bot())


def _hint(sitting: Sitting, game: Game) -> None:
    if _may_move(sitting, game):
        move = suggest(game.view)
        sitting.tab.hinted = True
        sitting.tab.picked = list(map(str, move or ()))
        advice = Phrase("coach.said.hint", move=words.move_name(move, game.view.rules))
        sitting.announce([advice, *reasons(game.view, move)])


def _undo(sitting: Sitting, game: Game) -> None:
    if game.undone and _is_current(sitting, game.undone):
        sitting.keep(game.undone)
        sitting.announce([Phrase("practice.said.undone"), *words.situation(game.undone)])


def _next_round(sitting: Sitting, game: Game) -> None:
    if _is_current(sitting, game) and game.state.is_over and not game.match.is_over:
        sitting.keep(game.dealt_again(sitting.request.seed))
        sitting.arrive()


def _review(sitting: Sitting, game: Game) -> None:
    if _is_current(sitting, game) and game.state.is_over:
        sitting.tab.review_steps += 1


def _restart(sitting: Sitting, game: Game) -> None:
    if sitting.link:
        sitting.keep(sitting.link)
        sitting.arrive()


def _copy(sitting: Sitting, game: Game) -> None:
    position = game.state.start if sitting.request.args.get("what") == "deal" else game.state
    query = position_query(position, game.seat, game.bots)
    sitting.reply.copy = f"{sitting.request.address}?{urlencode(query)}"


TABLE_EVENTS: dict[str, Callable[[Sitting, Game], None]] = {
    "pick": _pick,
    "clear": _clear,
    "play": _play,
    "pass": _pass,
    "bot": _bot,
    "hint": _hint,
    "undo": _undo,
    "next": _next_round,
    "review": _review,
    "restart": _restart,
    "copy": _copy,
}
