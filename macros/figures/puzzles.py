"""The make-up of the puzzle set."""

from __future__ import annotations

from collections.abc import Sequence

from lexio_rules.lab.mining import store
from lexio_rules.rules.ruleset import PLAYER_COUNTS
from lexio_rules.teaching.reasons import THEMES
from lexio_rules.text.record import rules_in
from lexio_rules.web.puzzles.model.puzzle import Puzzle
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html
from lexio_rules.web.views.tables import prose_table


def puzzle_table(ctx: Context) -> Html:
    """How many there are of each theme at each player count."""
    puzzles = list(store.load().values())

    def row(theme: str, among: Sequence[Puzzle]) -> list[object]:
        players = [rules_in(puzzle.record).players for puzzle in among]
        return [ctx.say(f"puzzles.theme.{theme}"), *map(players.count, PLAYER_COUNTS), len(among)]

    rows = (row(theme, [p for p in puzzles if p.theme == theme]) for theme in THEMES)
    head = [ctx.say("puzzles.theme"), *PLAYER_COUNTS, "Σ"]
    return prose_table(head, [*rows, row("all", puzzles)])


PAGE_MACROS = [puzzle_table]
