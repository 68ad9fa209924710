"""Two devices' progress as one."""

from __future__ import annotations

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
    both = here.after(there)
    solved = {**here.solved, **both.solved}
    questions = (*(id for id in there.counted if id not in here.counted), *here.counted)
    drills = {**here.drills, **longer}
    return Merged(
        Progress(solved, here.last or there.last, drills, both.tried, questions),
        counted(
            "backup.change",
            solved=len(solved.items() - here.solved.items()),
            drills=len(longer),
            details=bool(both.tried - here.tried),
        ),
    )


def describe(progress: Progress) -> Phrase:
    answers = sum(record.asked for record in progress.drills.values())
    return Phrase("backup.holds.learn", solved=len(progress.solved), answers=answers)
