"""Choosing what is on the table: a new match, a linked deal, and the settings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from ...teaching.practice_game import Game
from ..preferences import rules_from_fields
from .saved import read_link
from .sitting import Sitting


def _new_match(sitting: Sitting) -> None:
    sitting.set_up(sitting.draft)
    sitting.arrive()


def _rules(sitting: Sitting) -> None:
    if sitting.game is None:
        rules = rules_from_fields(sitting.request, sitting.draft.rules)
        sitting.set_up(replace(sitting.draft, rules=rules))
        sitting.reply.preferred = rules.to_params()


def _draft(sitting: Sitting) -> None:
    name, value = sitting.request.args["name"], sitting.request.args["value"]
    if sitting.game is None:
        sitting.set_up(replace(sitting.draft, **{name: value}))


def _start(sitting: Sitting) -> None:
    """Deals only over the match that the reader knew of, so a second tap cannot deal again."""
    match, draft = sitting.saved.match, sitting.draft
    if sitting.request.args.get("replaces") == (match and match.stamp):
        sitting.tab.draft = None
        sitting.keep(Game(draft.terms, (), 0, draft.bots).dealt_again(sitting.request.seed))
        sitting.arrive()


def _visit(sitting: Sitting) -> None:
    """Opens one of the page's own links from its beginning, without loading the engine again."""
    query = sitting.request.args
    sitting.keep(read_link(query))
    _go(sitting, query)


def _leave(sitting: Sitting) -> None:
    _go(sitting, {})


def _go(sitting: Sitting, query: dict[str, str]) -> None:
    sitting.tab.draft = None
    sitting.follow(query)
    sitting.reply.location = f"?{urlencode(query)}" if query else ""
    sitting.arrive()


def _setting(sitting: Sitting) -> None:
    name, value = sitting.request.args["name"], sitting.request.args["value"]
    chosen = {"sort": value or "number", "pace": value, "tracker": bool(value)}[name]
    settings = replace(sitting.saved.settings, **{name: chosen})
    if settings.pace != sitting.saved.settings.pace:
        sitting.tab.due = None
    sitting.save(replace(sitting.saved, settings=settings))


SETUP_EVENTS: dict[str, Callable[[Sitting], None]] = {
    "new": _new_match,
    "rules": _rules,
    "draft": _draft,
    "start": _start,
    "visit": _visit,
    "leave": _leave,
    "setting": _setting,
}
