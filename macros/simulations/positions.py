"""A position for each piece of advice, in which following it clearly changes the chips."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lexio_rules import Round, SeatView, to_record
from lexio_rules.bots import make_bot
from lexio_rules.bots.appraisal import Appraisal, appraise
from lexio_rules.bots.plan import planner
from lexio_rules.bots.playout import Policy, Position
from lexio_rules.rules.tiles import Tiles, codes

from .advice import ADVICE, RULES, Advice
from .study import Estimate, load, matches, store

SAMPLES = 1000
_SEEDS = range(400_000, 410_000)
_HAND_SIZES = range(3, 8)
_SEARCH_SAMPLES = 200
_CLEAR_CHIPS = 1.0
_CLEAR_ERRORS = 3


@dataclass(frozen=True)
class Example:
    """A search for a position in which one reading of the advice is right, or is wrong."""

    advice: Advice
    reading: str
    advice_is_right: bool
    shows: Callable[[SeatView, Tiles | None], bool] | None = None
    """Whether the better move is better for the reason that the page gives."""

    @property
    def name(self) -> str:
        return f"position-{self.advice.name}"

    def run(self, watch: Callable[[range], Iterable[int]] = iter) -> None:
        store(self.name, next(filter(None, map(self._search, watch(_SEEDS)))))

    def is_current(self) -> bool:
        """Whether the stored deal still leads to the stored position and figures."""
        found = matches(self.name, {}) and self._search(load(self.name)["seed"])
        return bool(found and matches(self.name, found))

    def _search(self, seed: int) -> dict[str, Any] | None:
        state, bot = Round.deal(RULES, seed), make_bot("steady")
        while not state.is_over:
            view = state.view(state.turn)
            followed = _move(self.advice.readings[self.reading], view)
            ignored = _move(self.advice.control, view)
            better, worse = (followed, ignored) if self.advice_is_right else (ignored, followed)
            if (
                better != worse
                and len(view.hand) in _HAND_SIZES
                and (self.shows is None or self.shows(view, better))
                and _is_clear(view, better, worse)
            ):
                return self._describe(state, seed, better, worse)
            state = state.move(bot.choose(view))
        return None

    def _describe(
        self, state: Round, seed: int, better: Tiles | None, worse: Tiles | None
    ) -> dict[str, Any]:
        # Fresh samples, since those that picked the position flatter it.
        found = _appraised(state.view(state.turn), seed, SAMPLES, better, worse)
        gains = [a - b for a, b in zip(found[better].values, found[worse].values, strict=True)]
        side = "best" if self.advice_is_right else "clearly worse than the best"
        return {
            "method": (
                f"The first position among steady bots, from seed {_SEEDS.start} up, where the "
                f"move of the reading {self.reading} differs from the control's and is {side}, "
                "for the reason that the strategy page gives. "
                f"The gain is the paired difference over {SAMPLES} fresh samples of hidden tiles."
            ),
            "seed": seed,
            "record": to_record(state),
            "better": better and codes(better),
            "worse": worse and codes(worse),
            "gain": Estimate.of(gains)._asdict(),
        }


def _move(policy: Policy, view: SeatView) -> Tiles | None:
    play = policy(planner(view.rules).plan(view.hand), Position.of(view))
    return play.tiles if play else None


def _appraised(
    view: SeatView, seed: int, samples: int, *moves: Tiles | None
) -> dict[Tiles | None, Appraisal]:
    return {found.move: found for found in appraise(view, seed, samples, moves)}


def _is_clear(view: SeatView, better: Tiles | None, worse: Tiles | None) -> bool:
    found = _appraised(view, 0, _SEARCH_SAMPLES, better, worse)
    gain, error = found[better].gain_over(found[worse])
    is_best = found[better].mean == max(appraisal.mean for appraisal in found.values())
    return is_best and gain > max(_CLEAR_CHIPS, _CLEAR_ERRORS * error)


def lets_the_next_player_out(view: SeatView, move: Tiles | None) -> bool:
    """A single that most unseen tiles beat, laid just before a player with one tile."""
    following = view.counts[(view.seat + 1) % len(view.counts)]
    if not move or not len(move) == following == 1:
        return False
    return sum(tile > move[0] for tile in view.unseen) > 0.75 * len(view.unseen)


EXAMPLES = {
    example.advice.name: example
    for example in (
        Example(ADVICE["counting"], "twos", advice_is_right=True),
        Example(ADVICE["watching"], "counts", advice_is_right=True),
        Example(
            ADVICE["helping"], "no_block", advice_is_right=True, shows=lets_the_next_player_out
        ),
        Example(ADVICE["saving"], "to_the_end", advice_is_right=False),
    )
}
