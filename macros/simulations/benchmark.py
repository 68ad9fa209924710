"""How each bot fares against a table of weaker ones, through the public API."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from lexio_rules import Round, Rules, to_record
from lexio_rules.bots import make_bot

from .study import Study, Trial

ROUNDS = 2000
_SEED = 100_000
"""The bots were tuned on seeds of 1,000,000 and above."""


class Pairing(NamedTuple):
    players: int
    bot: str
    opponents: str


def _trial(pairing: Pairing, seed: int) -> Trial:
    deal = Round.deal(Rules(pairing.players), seed)
    bot, opponent = make_bot(pairing.bot, seed), make_bot(pairing.opponents, seed)
    chips, wins, records = 0, 0, []
    for seat in range(pairing.players):
        state = deal
        while not state.is_over:
            player = bot if state.turn == seat else opponent
            state = state.move(player.choose(state.view(state.turn)))
        chips += state.settle().net[seat]
        wins += state.winner == seat
        records.append(to_record(state))
    return Trial({"chips": chips, "wins": wins}, " ".join(records))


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
