"""Two pieces of advice that the steady bot does not follow, as policies built on it."""

from __future__ import annotations

from ...bots.compact import FIVE, TWOS, Play
from ...bots.plan import HandPlan
from ...bots.playout import Position
from ...bots.steady import Steady

LOW_HAND = 4
FINISHING_HAND = 2
HEAVY_HAND = 8
STRONG_PLAYS = 2
ALARM_HAND = 4

STEADY = Steady()
UNWATCHFUL = Steady(watches_counts=False)


def help_by_not_blocking(plan: HandPlan, position: Position) -> Play | None:
    """When it could help, plays on as though no one were about to finish."""
    return (UNWATCHFUL if _could_help(plan, position) else STEADY).choose(plan, position)


def help_by_passing(plan: HandPlan, position: Position) -> Play | None:
    """When it could help, passes, or leads its weakest single."""
    if not _could_help(plan, position):
        return STEADY.choose(plan, position)
    return None if position.previous else plan.beating(1)[-1]


def _could_help(plan: HandPlan, position: Position) -> bool:
    """Low with no 2 and no sure finish, while one rival is nearly out and another is far behind."""
    rivals = position.rival_counts()
    return (
        position.counts[position.turn] <= LOW_HAND
        and not plan.mask & TWOS
        and min(rivals) <= FINISHING_HAND
        and max(rivals) >= HEAVY_HAND
        and not _starts_run(STEADY.choose(plan, position), plan, position)
    )


def save_to_the_end(plan: HandPlan, position: Position) -> Play | None:
    """With a strong hand, never answers with a strong play or a five until it can run out."""
    play = STEADY.choose(plan, position)
    saves = (
        play
        and position.previous
        and (play.is_strong or play.size == FIVE)
        and _is_strong_hand(plan)
        and not _starts_run(play, plan, position)
    )
    return None if saves else play


def save_until_alarm(plan: HandPlan, position: Position) -> Play | None:
    """Saves likewise, but only while every rival is far from finishing."""
    calm = min(position.rival_counts()) > ALARM_HAND
    return save_to_the_end(plan, position) if calm else STEADY.choose(plan, position)


def _is_strong_hand(plan: HandPlan) -> bool:
    """Several plays that can win the lead, and no more weak small plays than those."""
    strong = sum(play.is_strong for play in plan.plays)
    weak = sum(not play.is_strong and play.size != FIVE for play in plan.plays)
    return strong >= max(STRONG_PLAYS, weak)


def _starts_run(play: Play | None, plan: HandPlan, position: Position) -> bool:
    if play is None:
        return False
    return play.mask == plan.mask or (
        STEADY.is_sure(play, plan, position)
        and STEADY.can_run_out(plan.after(play), plan, position)
    )
