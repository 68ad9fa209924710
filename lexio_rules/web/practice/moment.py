"""A moment in the walk through a finished round, and the keys of the screen that name it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from ...rules.round import Round
from ...teaching.review import Review, Turn
from ..frame.protocol import Screen
from .game import Game, rewound

WALK_KEYS = ("move", "line", "from")
LINES = ("better", "made")

_rewound = lru_cache(maxsize=64)(rewound)


@dataclass(frozen=True)
class Moment:
    """After `move` moves of `whole`: the round as played, or a `line` that leaves it at `fork`."""

    whole: Round
    move: int
    turn: Turn | None
    """The reader's turn that is due now, or on a line the one at its fork."""
    line: str | None = None
    fork: int = 0

    @classmethod
    def read(cls, screen: Screen, game: Game, review: Review) -> Moment:
        """A line that the review has not found, or not yet, gives way to its fork."""
        move, fork = (_whole(screen.get(key, "")) for key in ("move", "from"))
        turns = {turn.at: turn for turn in review.turns}
        if (line := screen.get("line")) in LINES:
            if fork in turns and (finding := turns[fork].finding):
                whole = finding.better_line if line == "better" else finding.made_line
                return cls(whole, max(fork, min(move, len(whole.moves))), turns[fork], line, fork)
            move = fork
        move = min(move, len(game.state.moves))
        return cls(game.state, move, turns.get(move))

    @property
    def state(self) -> Round:
        return _rewound(self.whole, self.move)

    @property
    def last(self) -> int:
        return len(self.whole.moves)

    def stepped(self, by: int) -> int:
        return max(self.fork, min(self.move + by, self.last))

    def next_turn_of(self, seat: int, by: int) -> int:
        """The seat's nearest turn after this moment or before it; failing that, the round's end."""
        end = self.last if by > 0 else self.fork
        between = range(self.move + by, end, by)
        return next((at for at in between if self.whole.moves[at].seat == seat), end)


def _whole(text: str) -> int:
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text) else 0
