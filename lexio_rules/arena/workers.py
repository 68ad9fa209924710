"""Work shared among processes, which Ctrl-C stops at once and quietly."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_JOBS_AHEAD = 8
"""For each worker: enough that one slow job leaves none idle."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: int
) -> Generator[Result, None, None]:
    """The results, in the order of the jobs."""
    pool = ProcessPoolExecutor(workers, initializer=_Worker.start)
    waiting: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            waiting.append(pool.submit(_Worker.do, work, job))
            if len(waiting) > _JOBS_AHEAD * workers:
                yield waiting.popleft().result()
        for future in waiting:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    """Ctrl-C reaches every process. A stock worker would then take its next job, or die if idle."""

    is_busy = is_interrupted = False

    @classmethod
    def start(cls) -> None:
        signal.signal(signal.SIGINT, cls._interrupt)

    @classmethod
    def _interrupt(cls, *_: object) -> None:
        cls.is_interrupted = True
        if cls.is_busy:
            cls.is_busy = False
            raise KeyboardInterrupt

    @classmethod
    def do(cls, work: Callable[[Job], Result], job: Job) -> Result:
        cls.is_busy = True
        try:
            if cls.is_interrupted:
                raise KeyboardInterrupt
            return work(job)
        finally:
            cls.is_busy = False
