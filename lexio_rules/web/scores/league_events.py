"""Taps on the standings across matches."""

from __future__ import annotations

from .league import tallies
from .views.league import league_csv, league_text
from .widget import Scorekeeper


@Scorekeeper.event
def pick(keeper: Scorekeeper, match_id: int, name: str, value: str) -> None:
    others = [other for other in keeper.picked if other != match_id]
    keeper.session.picked = [*others, match_id] if value else others


@Scorekeeper.event
def pick_all(keeper: Scorekeeper) -> None:
    keeper.session.picked = None


@Scorekeeper.event
def pick_none(keeper: Scorekeeper) -> None:
    keeper.session.picked = []


@Scorekeeper.event
def copy_league(keeper: Scorekeeper) -> None:
    sheets = list(keeper.picked.values())
    keeper.reply.copy = league_text(keeper.ctx, sheets, tallies(sheets))


@Scorekeeper.event
def save_league(keeper: Scorekeeper) -> None:
    text = league_csv(keeper.ctx, tallies(keeper.picked.values()))
    keeper.reply.download = f"lexio-standings-{keeper.request.now.partition('T')[0]}.csv", text
