"""How often the review flags a sound move, and how often it finds a planted mistake."""

from __future__ import annotations

from collections.abc import Sequence

from ... import Round, Rules, SeatView
from ...bots import make_bot
from ...bots.race import Race
from ...bots.solver import solve
from ...rules.chance import Chance
from ...rules.tiles import Tiles
from ...teaching.review import Decision, decisions, examine
from .study import Study, Trial

REFERENCE_DEALS = 1000
LEAST_LOSSES = (0, 1, 2, 4)
"""In chips: where each band of planted mistakes begins."""
SOUND = "sound"


def played(seed: int, first: str, players: int = 4) -> Round:
    """A finished round in which `first` holds seat 0 and steady bots the rest."""
    state = Round.deal(Rules(players=players), seed)
    while not state.is_over:
        bot = make_bot(first if state.turn == 0 else "steady", seed)
        state = state.move(bot.choose(state.view(state.turn)))
    return state


def _loss(view: SeatView, move: Tiles | None, rivals: Sequence[Tiles | None], seed: int) -> float:
    race = Race(view, solve(view), seed)
    race.enter([move, *rivals])
    race.deal_to(REFERENCE_DEALS)
    return max(0, *(race.gap(rival, move)[0] for rival in rivals))


def _trial(seed: int) -> Trial:
    chance, state = Chance(seed), played(seed, "steady")
    view = chance.pick([one.view for seat in range(4) for one in decisions(state.view(seat))])
    sound = make_bot("master", seed).choose(view)
    legal = [*(play.tiles for play in view.legal_plays()), *[None] * view.can_pass]
    planted = chance.pick([move for move in legal if set(move or ()) != set(sound or ())])
    own, other = (examine(Decision(view, move)) for move in (sound, planted))
    loss = _loss(view, planted, [sound, other.better], seed)
    band = max(least for least in LEAST_LOSSES if loss >= least)
    totals = {f"{SOUND}.tried": 1, f"{SOUND}.flagged": int(own.is_slip)}
    for least in LEAST_LOSSES:
        totals[f"{least}.tried"] = int(least == band)
        totals[f"{least}.flagged"] = int(least == band and other.is_slip)
    return Trial(totals, f"{loss:.3f} {own.made.chips} {other.made.behind}")


ACCURACY = Study(
    "review-accuracy",
    "One random turn with a choice from each four-player round among steady bots. The review "
    "examines the master's move there, and a random other legal move. That move's loss is measured "
    f"on {REFERENCE_DEALS} further deals, against the master's move or the review's better one.",
    _trial,
    seed=700_000,
    deals=100,
    per_deal=1,
    replayed=2,
)
