"""What a reader has solved and how their drills have gone."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .course import EXERCISES
from .exercise import Exercise, Stage

UNAIDED, AIDED = "unaided", "aided"
RECENT = 10


class Record(NamedTuple):
    """First answers in one drill topic. `recent` is the last few, oldest first; `1` is right."""

    asked: int = 0
    right: int = 0
    recent: str = ""


@dataclass(frozen=True)
class Progress:
    """Exercises and topics that this version does not know are carried along untouched."""

    solved: Mapping[str, str] = field(default_factory=dict)
    last: str | None = None
    """The exercise that was last answered or moved to."""
    drills: Mapping[str, Record] = field(default_factory=dict)

    def solving(self, exercise: Exercise, unaided: bool) -> Progress:
        """A mark is never lowered."""
        best = unaided or self.solved.get(exercise.id) == UNAIDED
        return replace(self, solved={**self.solved, exercise.id: UNAIDED if best else AIDED})

    def answering(self, topic: str, right: bool) -> Progress:
        old = self.drills.get(topic, Record())
        new = Record(old.asked + 1, old.right + right, f"{old.recent}{right:d}"[-RECENT:])
        return replace(self, drills={**self.drills, topic: new})

    def marks(self, stage: Stage) -> dict[str, str]:
        return {e.id: self.solved[e.id] for e in stage.exercises if e.id in self.solved}

    def without(self, gone: Progress) -> Progress:
        solved = {id: mark for id, mark in self.solved.items() if id not in gone.solved}
        drills = {topic: r for topic, r in self.drills.items() if topic not in gone.drills}
        return replace(self, solved=solved, drills=drills)

    def after(self, earlier: Progress) -> Progress:
        """Both together: the better mark of each exercise, and the answers of both."""
        stars = {id: mark for id, mark in earlier.solved.items() if mark == UNAIDED}
        drills = {**earlier.drills}
        for topic, new in self.drills.items():
            old = drills.get(topic, Record())
            recent = (old.recent + new.recent)[-RECENT:]
            drills[topic] = Record(old.asked + new.asked, old.right + new.right, recent)
        return replace(self, solved={**earlier.solved, **self.solved, **stars}, drills=drills)

    def resume(self) -> Exercise | None:
        """The first unsolved exercise from the last one on, going round; None if all are solved."""
        ids = list(EXERCISES)
        at = ids.index(self.last) if self.last in ids else 0
        return next((EXERCISES[id] for id in ids[at:] + ids[:at] if id not in self.solved), None)
