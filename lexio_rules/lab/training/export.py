"""The trained weights as whole numbers, in the module that the engine ships."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from math import ceil
from struct import pack
from textwrap import fill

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

_WIDTH = 96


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


def module(weights: Weights, odds: Sequence[Sequence[int]]) -> str:
    first, second = layers(weights)
    parts = [
        '"""Written by `make train`. The modules that read it give the forms."""',
        "# fmt: off",
        f"GREED_ODDS = (\n{_numbers(greed_odds(weights))}\n)",
        "ODDS = (\n" + "".join(f"    (\n{_numbers(style)}\n    ),\n" for style in odds) + ")",
        f'FIRST_LAYER = """\n{_text(first)}\n"""',
        f'SECOND_LAYER = """\n{_text(second)}\n"""',
    ]
    return "\n\n".join(parts) + "\n"


def _numbers(values: Sequence[int]) -> str:
    indent = " " * 8
    text = " ".join(f"{value}," for value in values)
    return fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent)


def _text(data: bytes) -> str:
    text = b64encode(data).decode()
    return "\n".join(text[at : at + _WIDTH] for at in range(0, len(text), _WIDTH))
