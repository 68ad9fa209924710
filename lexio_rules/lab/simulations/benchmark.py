"""How each bot fares against a table of weaker ones, in the arena."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import NamedTuple

from ... import Rules, from_record
from ...arena import Contest
from ...bots.solver import solve
from ...teaching.review import decisions
from .study import Study, Trial

_SEED = 100_000
"""The bots were tuned on seeds of 1,000,000 and above."""
_REPLAYED = {"steady": 10, "expert": 2, "master": 1}


class Pairing(NamedTuple):
    """The bot holds `seats` seats: one, or every other one of four."""

    players: int
    bot: str
    opponents: str
    seats: int = 1

    @property
    def contest(self) -> Contest:
        return Contest((self.bot, self.opponents) * self.seats, Rules(self.players))

    @property
    def rounds_per_deal(self) -> int:
        return len(self.contest.seatings)


WITH_CERTAIN_WINS = Pairing(4, "master", "steady")
"""The pairing in which the solver also checks the bot's every choice."""

_ROUNDS = {
    **{
        Pairing(players, bot, opponents): 2000
        for players in (4, 3, 5)
        for bot, opponents in (("steady", "greedy"), ("expert", "greedy"), ("expert", "steady"))
    },
    Pairing(4, "master", "greedy"): 6000,
    WITH_CERTAIN_WINS: 4000,
    Pairing(4, "master", "expert", seats=2): 600,
    **{
        Pairing(players, "master", opponents): 400
        for players in (3, 5, 2)
        for opponents in ("greedy", "steady")
    },
}


def certain_wins(record: str, seat: int) -> Counter[str]:
    """The seat's choices at which the solver proves a win, and those that took no proven move."""
    found = Counter(certain=0, given_up=0)
    for decision in decisions(from_record(record).view(seat)):
        solver = solve(decision.view)
        if solver.wins:
            found.update(certain=1, given_up=solver.outcome(decision.move) != "proven")
    return found


def _trial(pairing: Pairing, seed: int) -> Trial:
    contest = pairing.contest
    (deal,) = contest.play([seed])
    totals = Counter(chips=deal.chips[pairing.bot], wins=deal.wins[pairing.bot])
    if pairing == WITH_CERTAIN_WINS:
        for seating, record in zip(contest.seatings, deal.records, strict=True):
            totals.update(certain_wins(record, seating.index(pairing.bot)))
    return Trial(totals, " ".join(deal.records))


def _method(pairing: Pairing) -> str:
    players, bot, opponents, seats = pairing
    table = f"One {bot} bot" if seats == 1 else f"{seats} {bot} bots, sitting apart,"
    checked = " Also its choices with a proven win, and those at which it gave the win up."
    return (
        f"{table} against {players - seats} {opponents} bots under "
        "the standard rules. Each deal is played once from every seat, with the deal's seed "
        "as the bots' seed. Net chips and rounds won, a round."
    ) + checked * (pairing == WITH_CERTAIN_WINS)


BENCHMARKS = {
    pairing: Study(
        name=f"benchmark-{pairing.players}-{pairing.bot}-{pairing.opponents}",
        method=_method(pairing),
        trial=partial(_trial, pairing),
        seed=_SEED,
        deals=-(-rounds // pairing.rounds_per_deal),
        per_deal=pairing.players,
        replayed=_REPLAYED[pairing.bot],
    )
    for pairing, rounds in _ROUNDS.items()
}
