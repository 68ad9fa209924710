"""The network's sizes, and where each group of its inputs starts. Training reads them too."""

from __future__ import annotations

FIRST = 192
SECOND = 32
"""The units of the two hidden layers."""
CHIPS_PER_UNIT = 5
"""An output of 1 stands for this many chips from each opponent."""

# Where `ranking.score` puts a play's kind and its first measure.
KIND_SHIFT, NUMBER_SHIFT, STRAIGHT = 24, 20, 4

# A play's grade tells its size and how much that is unseen can beat it; singles start at 0.
PAIR_GRADES = 14
TRIPLE_GRADES = 26
FIVE_GRADES = 34
_GRADES = 54
_SLOTS = 4

_widths: list[int] = []


def _group(width: int) -> int:
    _widths.append(width)
    return sum(_widths) - width


# Each opponent.
RIVAL_COUNT = _group(_SLOTS * 15)
RIVAL_TOP = _group(_SLOTS * 2 * 7)
RIVAL_DENIED = _group(_SLOTS * 6)
RIVAL_PAIR = _group(_SLOTS * 6)
RIVAL_FIVE = _group(_SLOTS * 3)
RIVAL_LED = _group(_SLOTS * 6)
RIVAL_LOWEST = _group(_SLOTS * 2 * 8)
RIVAL_ROOM = _group(_SLOTS * 8)
RIVAL_GREED = _group(_SLOTS * 8)

# The round.
DEAL = _group(6)
SETTING = _group(4)
FEWEST = _group(15)
STAGE = _group(2 * 15)
TWOS_OUT = _group(5)
ONES_OUT = _group(5)
DISOWNED = _group(4)
GREED = _group(12)

# The hand that the move leaves.
HELD = _group(_GRADES)
WEAKEST = _group(14)
NEXT_WEAKEST = _group(14)
BEST_PAIR = _group(12)
BEST_TILES = _group(3 * 14)
SHAPE = _group(8 * 4)
PLAYS = _group(10)
BEATABLE = _group(2 * 8)
STAKE = _group(4 * 15)
COST = _group(20)
PAIRED = _group(7)
TOP_PAIR = _group(12)
HIGH_TILES = _group(8)
OVER_BEST = _group(_SLOTS * 2 * 4)

# The play that it leaves on the table.
BACKUP = _group(_GRADES + 1)
ANSWERS = _group(4 * 4)
OWNER = _group(4 * _SLOTS)
OWNER_COUNT = _group(8)
LAID = _group(_GRADES)
PASSED_ON = _group(_GRADES)
THREATS = _group(4 * 2 * 5)
GOES_OUT = _group(4 * 2 * 2)
OVER_SINGLE = _group(_SLOTS * 2 * 4)

INPUTS = sum(_widths)

MOVE_KINDS = 4 * 3 * 2 * 10 * 3
"""The kinds of move that greed.py knows apart."""
GREED_SCALE = 64

FIRST_SCALE = 512
SECOND_SCALE = 1024
"""The stored weights of each layer are the trained ones times this, rounded."""
