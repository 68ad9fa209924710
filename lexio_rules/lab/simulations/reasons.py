"""How often the coach can name a difference between the best move and a worse one."""

from __future__ import annotations

from ... import Rules
from ...rules.chance import Chance
from ...teaching.advice import ranking
from ...teaching.ranking import LEAST_LOSS
from ...teaching.reasons import Comparison
from ...teaching.review import decisions
from .review import played
from .study import Study, Trial

_PLAYERS = (4, 3, 5, 4, 2)


def _trial(seed: int) -> Trial:
    rules = Rules(_PLAYERS[seed % len(_PLAYERS)])
    state = played(seed, "steady", rules.players)
    turns = [one for seat in range(rules.players) for one in decisions(state.view(seat))]
    view = Chance(seed).pick(turns).view
    best, *others = ranking(view).last().moves
    worse = [Comparison(view, best, move) for move in others if move.behind >= LEAST_LOSS]
    totals = {}
    for name, some in (("all", worse), ("nearest", worse[:1])):
        totals[f"{name}.compared"] = len(some)
        totals[f"{name}.explained"] = sum(one.reason is not None for one in some)
    return Trial(totals, " ".join(one.sentence.key for one in worse))


REASONS = Study(
    "reasons",
    "One random turn with a choice from each round among two to five steady bots. Its best move "
    f"is compared with each ranked move that trails by {LEAST_LOSS} chip or more, and with the "
    "nearest of those.",
    _trial,
    seed=710_000,
    deals=150,
    per_deal=1,
    replayed=2,
)
