"""A seeded experiment, and its result as stored."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ...bots.appraisal import mean_and_error

RESULTS = Path(__file__).parent / "results"
_VERSION = 1
_ERRORS_FOR_95 = 1.96


class Trial(NamedTuple):
    """One deal's totals by name, and a trace of how it was played."""

    totals: dict[str, int]
    trace: str = ""


class Estimate(NamedTuple):
    """A mean and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, values: list[int], per: int = 1) -> Estimate:
        mean, error = mean_and_error(values)
        return cls(round(mean / per, 5), round(_ERRORS_FOR_95 * error / per, 5))

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin

    @property
    def sign(self) -> int:
        """1 or -1 when the whole interval is on that side of zero; otherwise 0."""
        return (self.low > 0) - (self.high < 0)


@dataclass(frozen=True)
class Study:
    """`trial` runs on `deals` seeds counted up from `seed`, and each covers `per_deal` cases.

    Intervals are taken over deals, since the cases of one deal are not independent.
    """

    name: str
    method: str
    trial: Callable[[int], Trial]
    seed: int
    deals: int
    per_deal: int
    replayed: int
    """How many of the first seeds the fingerprint covers."""

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.deals)

    @property
    def cases(self) -> int:
        return self.deals * self.per_deal

    def run(self, watch: Callable[[range], Iterable[int]] = iter) -> None:
        """Run every seed and store the result. `watch` may wrap the seeds in a progress bar."""
        columns = defaultdict(list)
        for seed in watch(self.seeds):
            for name, total in self.trial(seed).totals.items():
                columns[name].append(total)
        estimates = {
            name: Estimate.of(totals, self.per_deal)._asdict() for name, totals in columns.items()
        }
        store(self.name, {**self._identity(), "estimates": estimates})

    def is_current(self) -> bool:
        """Whether the stored result is of this method, and its first seeds still play alike."""
        return matches(self.name, self._identity())

    def estimates(self) -> dict[str, Estimate]:
        return {name: Estimate(**found) for name, found in load(self.name)["estimates"].items()}

    def _identity(self) -> dict[str, Any]:
        replay = json.dumps([self.trial(seed) for seed in self.seeds[: self.replayed]])
        return {
            "method": self.method,
            "seed": self.seed,
            "deals": self.deals,
            "per_deal": self.per_deal,
            "replayed": self.replayed,
            "fingerprint": sha256(replay.encode()).hexdigest()[:16],
        }


def store(name: str, result: dict[str, Any]) -> None:
    text = json.dumps({"version": _VERSION, **result}, indent=2)
    _path(name).write_text(text + "\n", encoding="utf-8")


def load(name: str) -> dict[str, Any]:
    result: dict[str, Any] = json.loads(_path(name).read_text(encoding="utf-8"))
    return result


def matches(name: str, expected: dict[str, Any]) -> bool:
    """Whether a result is stored under this name with all of these entries."""
    return _path(name).exists() and expected.items() <= load(name).items()


def _path(name: str) -> Path:
    return RESULTS / f"{name}.json"
