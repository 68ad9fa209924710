"""What a reader has solved and how their drills have gone."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .course import EXERCISES
from .exercise import Exercise, Stage

UNAIDED, AIDED = "unaided", "aided"
RECENT = 10
_LAST_COUNTED = 200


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
    tried: frozenset[str] = frozenset()
    """The unsolved exercises that have had a wrong answer or help."""
    counted: tuple[str, ...] = ()
    """The latest drill questions answered, oldest first."""

    def attempting(self, exercise: Exercise, is_solved: bool, is_unaided: bool) -> Progress:
        """The first try decides the mark, in whichever tab or visit it was made."""
        id = exercise.id
        if id in self.solved:
            return self
        if not is_solved:
            return self if is_unaided else replace(self, tried=self.tried | {id})
        mark = UNAIDED if is_unaided and id not in self.tried else AIDED
        return replace(self, solved={**self.solved, id: mark}, tried=self.tried - {id})

    def answering(self, question: str, topic: str, right: bool) -> Progress:
        if question in self.counted:
            return self
        old = self.drills.get(topic, Record())
        new = Record(old.asked + 1, old.right + right, f"{old.recent}{right:d}"[-RECENT:])
        counted = (*self.counted, question)[-_LAST_COUNTED:]
        return replace(self, drills={**self.drills, topic: new}, counted=counted)

    def marks(self, stage: Stage) -> dict[str, str]:
        return {e.id: self.solved[e.id] for e in stage.exercises if e.id in self.solved}

    def without(self, gone: Progress) -> Progress:
        solved = {id: mark for id, mark in self.solved.items() if id not in gone.solved}
        drills = {topic: r for topic, r in self.drills.items() if topic not in gone.drills}
        return replace(self, solved=solved, drills=drills, tried=self.tried - gone.tried)

    def after(self, earlier: Progress) -> Progress:
        """Both together: the better mark of each exercise, and the answers of both."""
        stars = {id: mark for id, mark in earlier.solved.items() if mark == UNAIDED}
        drills = {**earlier.drills}
        for topic, new in self.drills.items():
            old = drills.get(topic, Record())
            recent = (old.recent + new.recent)[-RECENT:]
            drills[topic] = Record(old.asked + new.asked, old.right + new.right, recent)
        solved = {**earlier.solved, **self.solved, **stars}
        tried = (earlier.tried | self.tried).difference(solved)
        return replace(self, solved=solved, drills=drills, tried=tried)

    def resume(self) -> Exercise | None:
        """The first unsolved exercise from the last one on, going round; None if all are solved."""
        ids = list(EXERCISES)
        at = ids.index(self.last) if self.last in ids else 0
        return next((EXERCISES[id] for id in ids[at:] + ids[:at] if id not in self.solved), None)
