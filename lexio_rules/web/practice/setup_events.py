"""Choosing what is on the table: a new match, a linked deal, and the settings."""

from __future__ import annotations

from dataclasses import replace

from .game import Game
from .saved import read_link
from .widget import SETUP, Practice


@Practice.event
def new(practice: Practice) -> None:
    practice.arrive(SETUP)


@Practice.event
def rules(practice: Practice, name: str, value: str) -> None:
    practice.prefer(name, value)


@Practice.event
def draft(practice: Practice, name: str, value: str) -> None:
    practice.session.draft = practice.session.draft | {name: value}


@Practice.event
def start(practice: Practice) -> None:
    draft, old = practice.draft, practice.saved.match
    practice.session.draft = {}
    match = Game(draft.terms, (), 0, draft.bots).dealt_again(practice.request.seed)
    practice.saved = practice.saved.switching(match)
    practice.arrive(practice.match_screen)
    if old and not old.match.is_over:
        practice.offer_undo("practice.replaced", bring_back, replaced=old.stamp)


@Practice.unguarded_event
def bring_back(practice: Practice, replaced: str) -> None:
    """The two matches change places, so this loses nothing either."""
    if match := next((game for game in practice.saved.replaced if game.stamp == replaced), None):
        practice.saved = practice.saved.switching(match)
        practice.arrive(practice.match_screen)


@Practice.event
def visit(practice: Practice, link: dict[str, str]) -> None:
    """Opens a link's position afresh."""
    practice.offer_to_resume(link)
    practice.keep(read_link(link))
    practice.arrive(link)


@Practice.event
def restart(practice: Practice) -> None:
    visit(practice, practice.screen)


@Practice.event
def leave(practice: Practice) -> None:
    practice.session.draft = {}
    practice.arrive(practice.match_screen)


@Practice.event
def setting(practice: Practice, name: str, value: str) -> None:
    chosen = {"sort": value or "number", "pace": value}.get(name, bool(value))
    settings = replace(practice.saved.settings, **{name: chosen})  # type: ignore[arg-type]
    practice.saved = replace(practice.saved, settings=settings)
