"""Answers for every example on a page. It keeps nothing: each request holds the whole example."""

from __future__ import annotations

from dataclasses import dataclass

from ...rules.ruleset import Rules
from ...rules.tiles import from_codes
from ..frame.pictures import verdict_image
from ..frame.widget import Widget
from ..views.html import join
from . import comparison, settlement
from .drawing import Drawing


@dataclass
class Session:
    """Empty, so that a reload gives the page as it was written."""


class Examples(Widget[None, Session]):
    TOPICS, SESSION = ("example", "settle"), Session

    def draw(self) -> None:
        """The parts go in the reply's `extra`."""

    def show(self, drawing: Drawing) -> None:
        self.reply.extra, self.reply.announce = drawing._asdict(), drawing.summary


@Examples.unguarded_event
def compare(
    examples: Examples,
    hands: list[str],
    start: list[str],
    rules: dict[str, str],
    table: dict[str, str],
    brief: bool,
    image: bool = False,
) -> None:
    """`start` has the hands as the page wrote them, and `table` the rules that the page shows."""
    ctx = examples.ctx
    judgement = comparison.judged_tiles(tuple(map(from_codes, hands)), Rules.from_params(rules))
    drawing = comparison.draw(ctx, judgement, tuple(map(from_codes, start)), brief)
    note = comparison.table_note(ctx, judgement, Rules.from_params(table))
    examples.show(drawing._replace(parts=drawing.parts | {"note": join(note)}))
    if image and judgement.verdict:
        examples.reply.download = verdict_image(examples.request, judgement.verdict)


@Examples.unguarded_event
def settle(
    examples: Examples,
    left: list[int],
    twos: list[int],
    seats: str,
    rules: dict[str, str],
    table: dict[str, str],
    follows: list[str],
) -> None:
    """The counts are the losers'. `follows` names the options that the page's `table` decides."""
    used = Rules.from_params(rules | {name: table[name] for name in follows})
    examples.show(settlement.draw(examples.ctx, [0, *left], [0, *twos], seats, used))


WIDGET = Examples
