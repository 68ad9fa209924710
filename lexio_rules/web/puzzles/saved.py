"""Puzzle progress as the device keeps it. The practice table writes to it too."""

from __future__ import annotations

import re
from datetime import date, datetime
from functools import lru_cache
from typing import Any, TypeVar

from ...bots import BOT_NAMES
from ...rules.errors import LexioError
from ...teaching.reasons import THEMES
from ..frame.stored import Data, Format, Stored
from . import merging
from .model.mistakes import PAUSES, Mistake
from .model.progress import Answer, Day, Progress, Reviewed, Unreviewed
from .model.puzzle import choices, id_of, read, view_of, written
from .model.results import RoundResult

T = TypeVar("T")

_HIGHEST_RATING, _LARGEST_LOSS = 5000, 100_000
_YEARS = range(1970, 9000)


def _check(holds: object) -> None:
    if not holds:
        raise LexioError("data_damaged")


def _of(kind: type[T], value: Any) -> T:
    _check(type(value) is kind)
    found: T = value
    return found


def _whole(value: object, most: int) -> int:
    _check(0 <= (number := _of(int, value)) <= most)
    return number


def _chips(value: Any) -> float:
    _check(type(value) in (int, float) and 0 <= value <= _LARGEST_LOSS)
    return float(value)


@lru_cache(maxsize=4096)
def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    _check(time.tzinfo is None and time.year in _YEARS)
    return time


def _date(text: str) -> date:
    return _time(text).date()


def _stamp(time: datetime) -> str:
    return time.isoformat(timespec="minutes")


def _answer(time: str, theme: str, rating: int, is_right: bool) -> Answer:
    return Answer(
        _time(time), _of(str, theme), _whole(rating, _HIGHEST_RATING), _of(bool, is_right)
    )


def _day(id: str, tries: str, is_late: bool) -> Day:
    _check(re.fullmatch("0*[-01]", tries))
    return Day(_of(str, id), tries, _of(bool, is_late))


@lru_cache(maxsize=1024, typed=True)
def _mistake(
    record: str, made: str, better: str, loss: float, seen: str, step: int, theme: str
) -> Mistake:
    moves = read(made), read(better)
    _check(made != better and set(moves) <= set(choices(view_of(record))))
    _check(theme in ("", *THEMES))
    return Mistake(record, *moves, _chips(loss), _date(seen), _whole(step, len(PAUSES)), theme)


def _result(time: str, bots: str, chips: int) -> RoundResult:
    _check(bots in BOT_NAMES and abs(_of(int, chips)) <= _LARGEST_LOSS)
    return RoundResult(_time(time), bots, chips)


@lru_cache(maxsize=1024, typed=True)
def _unreviewed(time: str, record: str, seat: int, since: int) -> Unreviewed:
    view = view_of(record)
    _check(view.is_over)
    place = _whole(seat, view.rules.players - 1), _whole(since, len(view.moves))
    return Unreviewed(_time(time), record, *place)


def _read(data: Data) -> Progress:
    mistakes = [_mistake(*row) for row in _of(list, data["mistakes"])]
    unreviewed = [_unreviewed(*row) for row in _of(list, data["unreviewed"])]
    _check(data["theme"] in ("", *THEMES))
    return Progress(
        {id: _answer(*row) for id, row in data["answers"].items()},
        {_date(day): _day(*row) for day, row in data["days"].items()},
        {id_of(mistake.record): mistake for mistake in mistakes},
        {key: Reviewed(_time(time), _chips(loss)) for key, (time, loss) in data["rounds"].items()},
        {waiting.key: waiting for waiting in unreviewed},
        data["theme"],
        {deal: _result(*row) for deal, row in data["results"].items()},
        tuple(_of(str, deal) for deal in _of(list, data["helped"])),
    )


def _write(progress: Progress) -> Data:
    return {
        "answers": {id: [_stamp(time), *rest] for id, (time, *rest) in progress.answers.items()},
        "days": {str(day): list(result) for day, result in progress.days.items()},
        "mistakes": [
            [m.record, written(m.made), written(m.better), m.loss, str(m.seen), m.step, m.theme]
            for m in progress.in_order().mistakes.values()
        ],
        "rounds": {key: [_stamp(time), loss] for key, (time, loss) in progress.rounds.items()},
        "unreviewed": [[_stamp(time), *rest] for time, *rest in progress.unreviewed.values()],
        "theme": progress.theme,
        "results": {key: [_stamp(time), *rest] for key, (time, *rest) in progress.results.items()},
        "helped": list(progress.helped),
    }


def _from_version_1(data: Data) -> Data:
    """A streak stays as it was shown."""
    days = {day: [*row, False] for day, row in data["days"].items()}
    mistakes = [[*row, ""] for row in _of(list, data["mistakes"])]
    return data | {"days": days, "mistakes": mistakes, "results": {}, "helped": []}


_FORMAT = Format("lexio-puzzles", 2, _read, _write, {1: _from_version_1})
PUZZLE_PROGRESS = Stored("puzzles", _FORMAT, Progress, merging.merge, merging.describe)
