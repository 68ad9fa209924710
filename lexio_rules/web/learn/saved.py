"""The stored form of a reader's progress."""

from __future__ import annotations

from ...rules.errors import is_whole
from ..frame.stored import Data, Format
from .progress import AIDED, RECENT, UNAIDED, Progress, Record


def _read(data: Data) -> Progress:
    solved, last = dict(data["solved"].items()), data["last"]
    if not set(solved.values()) <= {AIDED, UNAIDED} or not isinstance(last, str | None):
        raise ValueError(data)
    return Progress(solved, last, {topic: _record(r) for topic, r in data["drills"].items()})


def _record(data: Data) -> Record:
    record = Record(data["asked"], data["right"], data["recent"])
    counted = (
        is_whole(record.asked) and is_whole(record.right) and 0 <= record.right <= record.asked
    )
    if not counted or record.recent.strip("01") or len(record.recent) > RECENT:
        raise ValueError(data)
    return record


def _write(progress: Progress) -> Data:
    drills = {topic: record._asdict() for topic, record in progress.drills.items()}
    return {"solved": dict(progress.solved), "last": progress.last, "drills": drills}


PROGRESS = Format("lexio-learn", 1, _read, _write)
