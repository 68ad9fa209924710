"""The trained weights as whole numbers, as the engine ships them."""

from __future__ import annotations

from math import ceil
from struct import pack

from ...bots.learned.layout import (
    FIRST,
    FIRST_SCALE,
    GREED_SCALE,
    INPUTS,
    MOVE_KINDS,
    SECOND,
    SECOND_SCALE,
)
from .helper import Weights


def layers(weights: Weights) -> tuple[bytes, bytes]:
    """What `Network` takes."""
    first = bytearray()
    for at in range(0, INPUTS * FIRST, FIRST):
        row = [weight * FIRST_SCALE for weight in weights[at : at + FIRST]]
        step = max(1, ceil(max(map(abs, row)) / 127))
        first += bytes([step, *(128 + round(weight / step) for weight in row)])
    onward, out = (
        weights[INPUTS * FIRST : -SECOND - MOVE_KINDS],
        weights[-SECOND - MOVE_KINDS : -MOVE_KINDS],
    )
    second = [round(w * abs(out[at % SECOND]) * SECOND_SCALE) for at, w in enumerate(onward)]
    second += [1 if weight > 0 else -1 for weight in out]
    return bytes(first), pack(f"<{len(second)}h", *second)


def greed_odds(weights: Weights) -> list[int]:
    """What `observed` takes."""
    return [max(1, int(odds * GREED_SCALE + 0.5)) for odds in weights[-MOVE_KINDS:]]
