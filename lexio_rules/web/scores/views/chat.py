"""A sheet as plain text for a chat, where columns would not line up."""

from __future__ import annotations

import re

from ....text.language import balance, signed
from ...views.context import Context
from ..score_sheet import ScoreSheet
from .names import player_names
from .parts import start_time

MOST_ROUNDS_LISTED = 20

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")


def chat_text(ctx: Context, sheet: ScoreSheet) -> str:
    match = sheet.match
    names = [isolated(str(name)) for name in player_names(ctx, sheet)]
    played = len(match.rounds)
    title = ctx.text("scores.chat.final" if match.is_over else "scores.chat.so_far", count=played)
    lines = [" · ".join(filter(None, (title, start_time(sheet.started))))]
    lines += (
        ctx.text(
            "scores.chat.standing",
            place=place,
            name=names[seat],
            chips=balance(chips),
            gain=signed(chips - match.start),
        )
        for place, seat, chips in match.standings
    )
    lines.append("")
    skipped = max(played - MOST_ROUNDS_LISTED, 0)
    if skipped:
        lines.append(ctx.text("scores.chat.latest", count=MOST_ROUNDS_LISTED))
    for number, settled in enumerate(match.rounds[skipped:], skipped + 1):
        gains = [f"{name} {signed(net)}" for name, net in zip(names, settled.net, strict=True)]
        lines.append(ctx.text("scores.chat.round", number=number, gains=gains))
    return "\n".join(lines).rstrip()


def isolated(name: str) -> str:
    """Without isolation, a right-to-left name would swap places with the numbers beside it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name
