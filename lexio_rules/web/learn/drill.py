"""An endless run of questions that depends only on what its link holds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from ...rules.chance import Chance
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from .drill_topics import TOPICS, DrillQuestion
from .progress import Progress, Record

MIXED = "mixed"
SET_LENGTH = 10
HEAVIEST = 6
_LONGEST_NUMBER = 15

Mix = tuple[tuple[str, int], ...]
"""Topics with their weights."""


@dataclass(frozen=True)
class Drill:
    """One question of a drill, counted from 1."""

    mix: Mix
    seed: int
    number: int
    rules: Rules

    @classmethod
    def from_params(cls, params: Mapping[str, str]) -> Drill:
        seed, number = _whole(params, "seed", 0), _whole(params, "question", 1)
        return cls(_read_mix(params["drill"]), seed, number, Rules.from_params(params))

    def to_params(self) -> dict[str, str]:
        place = {"seed": str(self.seed), "question": str(self.number)}
        return {"drill": write_mix(self.mix), **place, **self.rules.to_params()}

    @property
    def topic(self) -> str:
        return self._chance("topic").pick([t for t, weight in self.mix for _ in range(weight)])

    @cached_property
    def question(self) -> DrillQuestion:
        return TOPICS[self.topic](self._chance(self.topic), self.rules)

    @property
    def set_numbers(self) -> range:
        """The questions of the set that this one is in."""
        first = self.number - (self.number - 1) % SET_LENGTH
        return range(first, first + SET_LENGTH)

    def _chance(self, purpose: str) -> Chance:
        return Chance(crc32(f"{self.seed} {self.number} {purpose}".encode()))


def mix_for(progress: Progress) -> Mix:
    """Every topic, weighted by one more for each of its recent misses."""
    misses = {topic: progress.drills.get(topic, Record()).recent.count("0") for topic in TOPICS}
    return tuple((topic, min(1 + count, HEAVIEST)) for topic, count in misses.items())


def write_mix(mix: Mix) -> str:
    """Such as `singles.flushes-3`, where a weight of 1 is left out."""
    return ".".join(topic if weight == 1 else f"{topic}-{weight}" for topic, weight in mix)


def _read_mix(text: str) -> Mix:
    mix = {}
    for part in text.split("."):
        topic, dash, weight = part.partition("-")
        if topic not in TOPICS or (dash and weight not in map(str, range(1, HEAVIEST + 1))):
            raise LexioError("learn_bad_link", name="drill", part=part)
        mix[topic] = int(weight or 1)
    return tuple(mix.items())


def _whole(params: Mapping[str, str], name: str, least: int) -> int:
    text = params.get(name, str(least))
    if not text.isdecimal() or len(text) > _LONGEST_NUMBER or int(text) < least:
        raise LexioError("learn_bad_link", name=name, part=text)
    return int(text)
