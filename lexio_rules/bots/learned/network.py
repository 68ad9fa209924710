"""The network, in whole numbers. A layer's units lie side by side in one long integer, so that
one addition serves them all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct

from . import weights
from .layout import CHIPS_PER_UNIT, FIRST, FIRST_SCALE, SECOND, SECOND_SCALE

ONE_CHIP_EACH = FIRST_SCALE * SECOND_SCALE // CHIPS_PER_UNIT
"""The value of one chip from each opponent."""

_FIRST_BITS, _SECOND_BITS = 16, 30
_LEVELS = Struct(f"<{FIRST}H")


def _packed(values: Iterable[int], bits: int) -> int:
    return sum(value << bits * unit for unit, value in enumerate(values))


# Each unit starts at the middle of its range, so its top bit tells whether its sum is negative.
_FIRST_TOPS = _packed([1 << _FIRST_BITS - 1] * FIRST, _FIRST_BITS)
_SECOND_TOPS = _packed([1 << _SECOND_BITS - 1] * SECOND, _SECOND_BITS)
_SECOND_FULL = (1 << _SECOND_BITS) - 1


class Network:
    """`first` holds for each input a step and then a byte a unit, 128 standing for 0.

    `second` holds 16-bit rows: one for each unit of the first layer, the biases, and the sign of
    each unit's output weight, whose size is already in its other weights.
    """

    def __init__(self, first: bytes, second: bytes) -> None:
        wide, zero, rows = bytearray(_LEVELS.size), _FIRST_TOPS >> 8, []
        for at in range(0, len(first), FIRST + 1):
            wide[::2] = first[at + 1 : at + 1 + FIRST]
            rows.append((int.from_bytes(wide, "little") - zero) * first[at])
        self._row = rows.__getitem__
        *onward, biases, signs = Struct(f"<{SECOND}h").iter_unpack(second)
        self._onward = [_packed(row, _SECOND_BITS) for row in onward]
        self._biases = _SECOND_TOPS + FIRST_SCALE * _packed(biases, _SECOND_BITS)
        self._gains = _packed((_SECOND_FULL * (sign > 0) for sign in signs), _SECOND_BITS)

    def begin(self, inputs: Sequence[int]) -> int:
        """The first layer's sums over inputs that several positions share."""
        return sum(map(self._row, inputs), _FIRST_TOPS)

    def value(self, begun: int, inputs: Sequence[int]) -> int:
        sums = sum(map(self._row, inputs), begun)
        active = sums & _FIRST_TOPS
        sums &= active - (active >> _FIRST_BITS - 1)
        levels = _LEVELS.unpack(sums.to_bytes(_LEVELS.size, "little"))
        sums = sum(map(mul, filter(None, levels), compress(self._onward, levels)), self._biases)
        active = sums & _SECOND_TOPS
        sums &= active - (active >> _SECOND_BITS - 1)
        # As with casting out nines, the remainder is the sum of the units.
        return 2 * ((sums & self._gains) % _SECOND_FULL) - sums % _SECOND_FULL


@cache
def trained() -> Network:
    return Network(weights.FIRST_LAYER, weights.SECOND_LAYER)
