"""Two devices' progress as one."""

from __future__ import annotations

from dataclasses import replace

from ...text.phrase import Phrase
from ..frame.backup_part import Part
from .progress import Progress
from .widget import Course


def _merge(here: Progress, there: Progress) -> tuple[Progress, int]:
    """Of a drill's two records the longer stays: their sum would count shared answers twice."""
    longer = {
        topic: record
        for topic, record in there.drills.items()
        if topic not in here.drills or record.asked > here.drills[topic].asked
    }
    solved = {**here.solved, **here.after(there).solved}
    drills = {**here.drills, **longer}
    return replace(here, solved=solved, last=here.last or there.last, drills=drills), 0


def _describe(progress: Progress) -> Phrase:
    answers = sum(record.asked for record in progress.drills.values())
    return Phrase("backup.holds.learn", solved=len(progress.solved), answers=answers)


assert Course.STORED
PART = Part(Course.STORED, _merge, _describe)
