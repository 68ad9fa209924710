"""The course of training, in stages that are saved as they end."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from .helper import WEIGHTS, fingerprint, helper


@dataclass(frozen=True)
class Schedule:
    """The rate falls in a straight line to nothing. Shares are as `Helper.train` takes them."""

    stages: int = 400
    steps: int = 500
    rate: float = 0.0025
    seed: int = 1
    deals: tuple[int, ...] = (5, 5, 12, 58, 7, 13)
    styles: tuple[int, ...] = (35, 44, 7, 14)
    read_rounds: int = field(default=2500, repr=False)
    read_passes: int = field(default=14, repr=False)
    """For the odds, which follow the stages and so have no part in their file's name."""

    def run(self, folder: Path, watch: Callable[[range], Iterable[int]] = iter) -> array[float]:
        """The trained weights. It goes on from the last stage that `folder` holds."""
        name = sha256(f"{self} {fingerprint()}".encode()).hexdigest()[:16]
        saved = folder / f"{name}.stage"
        done, learner = 0, helper().new_learner(self.seed)
        if saved.exists():
            data = saved.read_bytes()
            done, learner = int.from_bytes(data[:4]), array("f", data[4:])
        folder.mkdir(parents=True, exist_ok=True)
        for stage in watch(range(done, self.stages)):
            rate = self.rate * (1 - (stage + 0.5) / self.stages)
            seed = (self.seed << 32) + stage
            helper().train(learner, seed, self.steps, rate, self.deals, self.styles)
            unfinished = saved.with_suffix(".part")
            unfinished.write_bytes((stage + 1).to_bytes(4) + learner.tobytes())
            unfinished.replace(saved)
        return learner[:WEIGHTS]
