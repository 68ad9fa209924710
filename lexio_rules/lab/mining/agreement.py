"""Whether a puzzle says what the analysis board shows when its link is opened."""

from __future__ import annotations

from dataclasses import replace

from ...teaching.advice import ranking
from ...teaching.position import Described
from ...teaching.ranking import LEAST_LOSS, Ranking
from ...teaching.reasons import Comparison
from ...web.analysis.typed_position import TypedPosition, linked_rules
from ...web.puzzles.model.puzzle import Puzzle, choice
from ...web.views.positions import analysis_query
from .proving import LEAST_LEAD


def on_the_board(puzzle: Puzzle) -> Ranking:
    query = analysis_query("en", puzzle.view)
    position = TypedPosition.from_query(query, linked_rules(query)).position
    assert isinstance(position, Described), position
    return ranking(position.view).last()


def restated(puzzle: Puzzle) -> Puzzle | None:
    """With the board's figures, order and reason. None if it is no puzzle there."""
    moves = {choice(move.tiles): move for move in on_the_board(puzzle).moves}
    answers = tuple(move for move in moves if move in puzzle.answers)
    wrong = {move: rated for move, rated in moves.items() if move not in answers}
    reason = Comparison(puzzle.view, moves[answers[0]], moves[puzzle.trap]).reason
    puzzle = replace(puzzle, answers=answers, theme=reason.theme if reason else puzzle.theme)
    if puzzle.is_proven:
        is_settled = all(rated.outcome == "refuted" for rated in wrong.values())
        is_sound = is_settled and all(moves[move].certain_win for move in answers)
        return puzzle if is_sound else None
    last = moves[answers[-1]].behind
    is_clear = all(m.is_costly and round(m.behind - last, 1) >= LEAST_LEAD for m in wrong.values())
    if not is_clear or last >= LEAST_LOSS or moves[answers[0]].certain_win:
        return None
    return replace(puzzle, behind={move: m.behind for move, m in wrong.items()})
