"""A position for each piece of advice, in which following it clearly changes the chips."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ... import Round, SeatView, to_record
from ...bots import BOT_NAMES, make_bot
from ...bots.appraisal import Appraisal, appraise
from ...bots.plan import planner
from ...bots.playout import Policy, Position
from ...bots.splitting import fewest_plays
from ...rules.ruleset import DOUBLING_NUMBER
from ...rules.tiles import Tiles, codes
from ...teaching.ranking import best_move
from ...web.practice.game import Game
from .advice import ADVICE, RULES, Tip
from .study import Estimate, load, matches, store
from .tactics import ALARM_HAND

SAMPLES = 1000
_SEEDS = range(400_000, 410_000)
_HAND_SIZES = range(3, 8)
_SEARCH_SAMPLES = 200
_CLEAR_CHIPS = 1.0
_CLEAR_ERRORS = 3


@dataclass(frozen=True)
class TipPosition:
    """A search for a position in which one reading of the advice is right, or is wrong."""

    advice: Tip
    reading: str
    advice_is_right: bool
    shows: Callable[[SeatView, Tiles | None], bool]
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
                and self.shows(view, better)
                and _is_clear(view, better, worse)
                and set(best_move(view) or ()) == set(better or ())
                and _pays_at_the_table(state, better, worse)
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
                "for the reason that the strategy page gives, and whose real deal agrees when it "
                "is played out at the practice table. "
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


def _pays_at_the_table(state: Round, better: Tiles | None, worse: Tiles | None) -> bool:
    """Whether the real deal agrees at every level, whether the reader then takes hints or not."""
    return all(
        _chips(state, better, bots, reader) > _chips(state, worse, bots, reader)
        for reader in (make_bot("steady").choose, best_move)
        for bots in BOT_NAMES
    )


def _chips(
    state: Round, move: Tiles | None, bots: str, reader: Callable[[SeatView], Tiles | None]
) -> int:
    game = Game.from_position(state, state.turn, bots).after(move)
    while not game.state.is_over:
        game = game.after(reader(game.view)) if game.readers_turn else game.after_bot()
    return game.state.settle().net[game.seat]


def _is_sure_once_counted(view: SeatView, move: Tiles | None) -> bool:
    """A single that only tiles already played would beat, with one play left after it."""
    if not move or len(move) > 1:
        return False
    rest = [tile for tile in view.hand if tile not in move]
    sure = max(view.unseen) < move[0] < max(view.played)
    return sure and len(fewest_plays(rest, view.rules)) == 1


def _shuts_out_a_last_tile(view: SeatView, move: Tiles | None) -> bool:
    return 1 in view.counts and not view.previous and len(move or ()) > 1


def _spends_a_two_in_time(view: SeatView, move: Tiles | None) -> bool:
    fewest = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    return [tile.number for tile in move or ()] == [DOUBLING_NUMBER] and fewest <= ALARM_HAND


def lets_the_next_player_out(view: SeatView, move: Tiles | None) -> bool:
    """A single that most unseen tiles beat, laid just before a player with one tile."""
    following = view.counts[(view.seat + 1) % len(view.counts)]
    if not move or not len(move) == following == 1:
        return False
    return sum(tile > move[0] for tile in view.unseen) > 0.75 * len(view.unseen)


EXAMPLES = {
    example.advice.name: example
    for example in (
        TipPosition(ADVICE["counting"], "twos", advice_is_right=True, shows=_is_sure_once_counted),
        TipPosition(
            ADVICE["watching"], "counts", advice_is_right=True, shows=_shuts_out_a_last_tile
        ),
        TipPosition(
            ADVICE["helping"], "no_block", advice_is_right=True, shows=lets_the_next_player_out
        ),
        TipPosition(
            ADVICE["saving"], "to_the_end", advice_is_right=False, shows=_spends_a_two_in_time
        ),
    )
}
