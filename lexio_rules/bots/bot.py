"""The levels behind one interface."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..rules.errors import LexioError, is_whole
from ..rules.round import SeatView
from ..rules.ruleset import check_choice
from ..rules.tiles import Tiles
from .appraisal import check_to_move
from .compact import Play
from .expert import expert
from .greedy import greedy
from .master import master
from .plan import planner
from .playout import Policy, Position
from .steady import Steady

POLICIES: dict[str, Policy] = {"greedy": greedy, "steady": Steady().choose}
"""The levels that need no sampling, in the form that a playout takes."""

_SEARCHES: dict[str, Callable[[SeatView, int], Play | None]] = {"expert": expert, "master": master}

BOT_NAMES = (*POLICIES, *_SEARCHES)
"""Weakest first."""

_MOVES_PER_SEED = 1000


@dataclass(frozen=True)
class Bot:
    """A player with no memory: its choice depends on its name, its seed and the view alone."""

    name: str
    seed: int = 0

    def __post_init__(self) -> None:
        check_choice("bot", self.name, BOT_NAMES)
        if not is_whole(self.seed):
            raise LexioError("not_a_whole_number", part=str(self.seed))

    def choose(self, view: SeatView) -> Tiles | None:
        """The tiles to play, or None to pass. It must be this seat's turn."""
        check_to_move(view)
        if policy := POLICIES.get(self.name):
            play = policy(planner(view.rules).plan(view.hand), Position.of(view))
        else:
            play = _SEARCHES[self.name](view, self.seed * _MOVES_PER_SEED + len(view.moves))
        return play.tiles if play else None


def make_bot(name: str, seed: int = 0) -> Bot:
    """The bot of one of `BOT_NAMES`. Only `expert` and `master` draw on the seed."""
    return Bot(name, seed)
