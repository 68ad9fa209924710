"""A contest's figures. The rounds of one deal are not independent, so intervals are over deals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..bots.appraisal import ERRORS_IN_95_PERCENT, mean_and_error
from .contest import Contest, PlayedDeal


class Standing(NamedTuple):
    """Net chips and the share of wins, for one seat and round, each with its 95% margin."""

    bot: str
    chips: float
    chips_margin: float
    wins: float
    wins_margin: float


def standings(contest: Contest, deals: Sequence[PlayedDeal]) -> list[Standing]:
    """One for each different bot, the richest first. One deal alone gives infinite margins."""
    found = []
    for bot in dict.fromkeys(contest.bots):
        rounds = contest.rounds_per_deal(bot)
        chips = _estimate([deal.chips[bot] for deal in deals], rounds)
        found.append(Standing(bot, *chips, *_estimate([deal.wins[bot] for deal in deals], rounds)))
    return sorted(found, key=lambda standing: -standing.chips)


def _estimate(totals: list[int], rounds: int) -> tuple[float, float]:
    mean, error = mean_and_error(totals)
    return mean / rounds, ERRORS_IN_95_PERCENT * error / rounds
