"""The stored form of a reader's progress."""

from __future__ import annotations

from ...rules.errors import is_whole
from ..frame.stored import Data, Format
from .progress import AIDED, RECENT, UNAIDED, Progress, Record


def _read(data: Data) -> Progress:
    solved, last = dict(data["solved"].items()), data["last"]
    if not set(solved.values()) <= {AIDED, UNAIDED} or not isinstance(last, str | None):
        raise ValueError(data)
    drills = {topic: _record(record) for topic, record in data["drills"].items()}
    return Progress(solved, last, drills, frozenset(_ids(data["tried"])), _ids(data["counted"]))


def _ids(data: object) -> tuple[str, ...]:
    if not isinstance(data, list) or not all(isinstance(id, str) for id in data):
        raise ValueError(data)
    return tuple(data)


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
    return {
        "solved": dict(progress.solved),
        "last": progress.last,
        "drills": drills,
        "tried": sorted(progress.tried),
        "counted": list(progress.counted),
    }


def _from_version_1(data: Data) -> Data:
    return data | {"tried": [], "counted": []}


PROGRESS = Format("lexio-learn", 2, _read, _write, {1: _from_version_1})
