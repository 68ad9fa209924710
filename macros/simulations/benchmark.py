"""How each bot fares against a table of weaker ones, in the arena."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from lexio_rules import Rules
from lexio_rules.arena import Contest

from .study import Study, Trial

ROUNDS = 2000
_SEED = 100_000
"""The bots were tuned on seeds of 1,000,000 and above."""


class Pairing(NamedTuple):
    players: int
    bot: str
    opponents: str


def _trial(pairing: Pairing, seed: int) -> Trial:
    (deal,) = Contest((pairing.bot, pairing.opponents), Rules(pairing.players)).play([seed])
    totals = {"chips": deal.chips[pairing.bot], "wins": deal.wins[pairing.bot]}
    return Trial(totals, " ".join(deal.records))


def _study(pairing: Pairing) -> Study:
    return Study(
        name=f"benchmark-{pairing.players}-{pairing.bot}-{pairing.opponents}",
        method=(
            f"One {pairing.bot} bot against {pairing.players - 1} {pairing.opponents} bots under "
            "the standard rules. Each deal is played once from every seat, with the deal's seed "
            "as the bots' seed. Net chips and rounds won, a round."
        ),
        trial=partial(_trial, pairing),
        seed=_SEED,
        deals=-(-ROUNDS // pairing.players),
        per_deal=pairing.players,
        replayed=2 if pairing.bot == "expert" else 10,
    )


BENCHMARKS = {
    pairing: _study(pairing)
    for players in (4, 3, 5)
    for pairing in (
        Pairing(players, "steady", "greedy"),
        Pairing(players, "expert", "greedy"),
        Pairing(players, "expert", "steady"),
    )
}
