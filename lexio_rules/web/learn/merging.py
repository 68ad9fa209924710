"""Two devices' progress as one."""

from __future__ import annotations

from dataclasses import replace

from ...text.phrase import Phrase
from ..frame.stored import Merged, counted
from .progress import Progress


def merge(here: Progress, there: Progress) -> Merged[Progress]:
    """Of a drill's two records the longer stays: their sum would count shared answers twice."""
    longer = {
        topic: record
        for topic, record in there.drills.items()
        if topic not in here.drills or record.asked > here.drills[topic].asked
    }
    solved = {**here.solved, **here.after(there).solved}
    drills = {**here.drills, **longer}
    return Merged(
        replace(here, solved=solved, last=here.last or there.last, drills=drills),
        counted(
            "backup.change", solved=len(solved.items() - here.solved.items()), drills=len(longer)
        ),
    )


def describe(progress: Progress) -> Phrase:
    answers = sum(record.asked for record in progress.drills.values())
    return Phrase("backup.holds.learn", solved=len(progress.solved), answers=answers)
