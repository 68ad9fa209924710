"""Choosing a move by the value that the network gives to what it leaves."""

from __future__ import annotations

from collections.abc import Sequence

from ...rules.combinations import SIZES
from ..compact import Play
from ..plan import HandPlan
from ..playout import Position
from .features import Scene
from .network import trained

_SHORT_PLAN = 4
_NEARLY_OUT = 2


def values(plan: HandPlan, position: Position, moves: Sequence[Play | None]) -> list[int]:
    """The chips to expect after each move, in `ONE_CHIP_EACH`. None of them may go out."""
    network, scene = trained(), Scene(plan, position)
    begun = network.begin(scene.shared)
    return [network.value(begun, scene.after(plan.after(m) if m else plan, m)) for m in moves]


def learned(plan: HandPlan, position: Position) -> Play | None:
    """The playout policy: the best of the likely moves."""
    moves = likely_moves(plan, position)
    if len(moves) == 1:
        return moves[0]
    found = values(plan, position, moves)
    return moves[found.index(max(found))]


def likely_moves(plan: HandPlan, position: Position) -> Sequence[Play | None]:
    """The few that a playout has time to weigh; only the move that goes out, if there is one."""
    if previous := position.previous:
        answers = plan.beating(previous.size, previous.strength)
        if answers and answers[0].mask == plan.mask:
            return answers
        if len(answers) > 2:
            answers = [min(reversed(answers[1:]), key=plan.cost_after), answers[0]]
        return [*answers, None]
    held = position.counts[position.turn]
    if held in SIZES and (whole := plan.beating(held)):
        return whole
    if len(plan.plays) <= _SHORT_PLAN:
        return plan.plays
    moves = [*{play.size: play for play in reversed(plan.plays)}.values()]
    if min(position.rival_counts()) <= _NEARLY_OUT and plan.plays[-1] not in moves:
        moves.append(plan.plays[-1])
    return moves
