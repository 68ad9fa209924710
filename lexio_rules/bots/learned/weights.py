"""What `make train` learned. The modules that read each part give its form.

`weights.bin` holds a line of JSON, and then the two layers' bytes.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from pkgutil import get_data
from typing import NamedTuple

FILE = "weights.bin"


class Trained(NamedTuple):
    greed_odds: Sequence[int]
    odds: Sequence[Sequence[int]]
    first_layer: bytes
    second_layer: bytes

    def to_bytes(self) -> bytes:
        line = json.dumps([self.greed_odds, self.odds, len(self.first_layer)])
        return f"{line}\n".encode() + self.first_layer + self.second_layer

    @classmethod
    def from_bytes(cls, data: bytes) -> Trained:
        line, _, layers = data.partition(b"\n")
        greed_odds, odds, first_size = json.loads(line)
        return cls(greed_odds, odds, layers[:first_size], layers[first_size:])


GREED_ODDS, ODDS, FIRST_LAYER, SECOND_LAYER = Trained.from_bytes(get_data(__name__, FILE) or b"")
