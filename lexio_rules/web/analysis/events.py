"""The board's events. Each is an edit or more thought about the position, so few need a guard."""

from __future__ import annotations

from dataclasses import replace
from urllib.parse import urljoin

from ...rules.errors import LexioError
from ...rules.round import Round
from ...rules.tiles import Tile, from_codes
from ...text.language import typed
from ...text.phrase import Phrase
from ..frame.preferences import with_setting
from ..views.moves import move_code
from ..views.table_words import move_name
from .typed_position import TILE_FIELDS, TypedPosition
from .views.answer import ANSWER_ID, MOVES_ID, reason_for
from .views.form import COUNT_FIELD, FORM_ID, PALETTE_FIELD
from .widget import Board


def _edit(board: Board, **texts: str) -> None:
    """Who laid the play to beat outlasts its tiles, which a correction may take away first."""
    asked, session = board.entered, board.session
    if asked.on.strip():
        session.passes = asked.passes
    asked = asked.edited(**{"passes": session.passes} | texts)
    board.entered = asked if asked.on.strip() else replace(asked, passes="")
    if isinstance(error := board.entered.position, LexioError):
        board.announce(reason_for(error))


@Board.unguarded_event
def type_(board: Board, name: str, value: str) -> None:
    _edit(board, **{name: value})
    if name in TILE_FIELDS:
        board.session.target = name


@Board.unguarded_event
def count(board: Board, name: str, value: str) -> None:
    counts = [
        value if name == f"{COUNT_FIELD}{place}" else given
        for place, given in enumerate(board.entered.each_count)
    ]
    _edit(board, counts=",".join(counts) if any(counts) else "")


@Board.unguarded_event
def aim(board: Board, name: str, value: str) -> None:
    board.session.target = value


@Board.unguarded_event
def pick(board: Board, name: str, value: str) -> None:
    """Puts a tile in the palette's field, taking it from any other, or else takes it out."""
    asked, target, lang = board.entered, board.session.target, board.ctx.lang
    [tile] = from_codes(name.removeprefix(PALETTE_FIELD))
    texts = {
        field: typed(lang, (other for other in tiles if other != tile))
        for field in TILE_FIELDS
        if tile in (tiles := asked.tiles(field) or ())
    }
    held = asked.tiles(target)
    if value and held is None:
        texts[target] = f"{getattr(asked, target)} {typed(lang, [tile])}"
    elif value and held is not None:
        kept = [other for other in held if other != tile]
        # A number that was typed without its suit gets this one.
        if Tile(tile.number) in kept:
            kept.remove(Tile(tile.number))
        texts[target] = typed(lang, sorted([*kept, tile]))
    _edit(board, **texts)


@Board.unguarded_event
def setting(board: Board, name: str, value: str) -> None:
    asked = board.entered
    board.prefer(name, value)
    board.session.passes = ""
    board.entered = asked.under(with_setting(asked.rules, name, value, board.request.stored))


@Board.event
def seat(board: Board, players: int, deal: str) -> None:
    """For this position alone, so the remembered table stays."""
    asked = board.entered
    board.entered = asked.under(asked.rules.with_options(players=players, deal=deal))
    board.session.is_linked, board.reply.focus = True, ANSWER_ID


@Board.unguarded_event
def clear(board: Board) -> None:
    asked = board.entered
    if asked.texts:
        board.offer_undo("page.cleared", restore, texts=asked.texts)
    board.entered, board.session.target = TypedPosition(asked.rules), "hand"
    board.session.passes, board.reply.reveal = "", FORM_ID


@Board.unguarded_event
def restore(board: Board, texts: dict[str, str]) -> None:
    _edit(board, **texts)


@Board.event
def example(board: Board) -> None:
    dealt = Round.deal(board.entered.rules, board.request.seed)
    board.entered = TypedPosition(dealt.rules, typed(board.ctx.lang, dealt.hands[dealt.turn]))
    board.reply.focus = ANSWER_ID


@Board.unguarded_event
def refine(board: Board) -> None:
    if (view := board.view) is None:
        return
    board.session.steps = max(board.session.steps + 1, board.steps(view).worked)
    if (ranked := board.ranking(view)).is_done:
        board.announce(
            Phrase("analysis.said.best", move=move_name(ranked.moves[0].tiles, view.rules))
        )


@Board.event
def rate(board: Board, move: str) -> None:
    session, view = board.session, board.view
    assert view, "only an answer offers this"
    if move not in (move_code(rated.tiles) for rated in board.ranking(view).moves):
        session.added, session.steps = move, 0
    session.chosen = move
    board.reply.reveal = MOVES_ID if session.steps == 0 else f"lx-move-{move}"


@Board.event
def spread(board: Board, group: int) -> None:
    session = board.session
    session.opened, session.pages = None if session.opened == group else group, 1


@Board.event
def more(board: Board) -> None:
    board.session.pages += 1


@Board.unguarded_event
def copy_link(board: Board) -> None:
    board.reply.copy = urljoin(board.request.address, board.ctx.url("analysis/", board.screen))
