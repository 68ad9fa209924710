"""The review of a finished round, and the walk through it."""

from __future__ import annotations

from ...teaching.review import review_steps
from ..views.table_words import last_move, turn
from .moment import WALK_KEYS
from .views import words
from .views.walk import VERDICT_ID, WALK_ID
from .widget import Practice


def _at(practice: Practice, **place: object) -> dict[str, str]:
    rest = {key: value for key, value in practice.screen.items() if key not in WALK_KEYS}
    return rest | {key: str(value) for key, value in place.items()}


def _say_where(practice: Practice) -> None:
    view = practice.moment.state.view(practice.shown_game.seat)
    practice.announce(*([last_move(view)] if view.moves else []), turn(view))


def _show(practice: Practice, move: object) -> None:
    """Steps leave no trail, so Back leaves the walk."""
    practice.screen = practice.screen | {"move": str(move)}
    _say_where(practice)


@Practice.event
def review(practice: Practice) -> None:
    game, session = practice.shown_game, practice.session
    worked = review_steps(game.view, game.given).worked
    session.review_steps = max(session.review_steps + 1, worked - 1)
    if (found := practice.review(game)).is_done:
        practice.announce(words.review_summary(found))
        practice.note_reviewed(game, found)


@Practice.event
def rank(practice: Practice) -> None:
    if steps := practice.turn_ranking:
        steps.advance()


@Practice.event
def walk(practice: Practice, move: int) -> None:
    practice.go(_at(practice, move=move), WALK_ID)
    _say_where(practice)


@Practice.event
def follow(practice: Practice, line: str, fork: int) -> None:
    practice.go(_at(practice, move=fork + 1, line=line, **{"from": fork}), WALK_ID)
    practice.reply.reveal = VERDICT_ID
    _say_where(practice)


@Practice.event
def step(practice: Practice, by: int) -> None:
    _show(practice, practice.moment.stepped(by))


@Practice.event
def skip(practice: Practice, by: int) -> None:
    _show(practice, practice.moment.next_turn_of(practice.shown_game.seat, by))


@Practice.event
def scrub(practice: Practice, name: str, value: str) -> None:
    _show(practice, value)


@Practice.event
def reveal(practice: Practice) -> None:
    practice.session.reveals = not practice.session.reveals


@Practice.event
def result(practice: Practice) -> None:
    practice.arrive(_at(practice))
