"""A bot that runs in a process of its own."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from ..bots import BOT_NAMES
from ..rules.errors import LexioError
from ..rules.round import SeatView
from .protocol import CrashError, move_in, request

START_UP_SECONDS = 10
"""Added to the time for a process's first move."""

_EXIT_SECONDS = 1
_LONGEST_LINE = 1 << 16
# A bot's file must import this very engine, installed or not.
_HOST = (
    f"import runpy, sys; sys.path[0] = {str(Path(__file__).parents[2])!r}; "
    f"runpy.run_module('{__package__}.host', run_name='__main__')"
)


def command_for(bot: str) -> list[str]:
    """What starts a bot that is given as a Python file, a program or a command line."""
    if bot.endswith(".py") and os.path.isfile(bot):  # noqa: PTH113 (Path raises on a long name)
        return [sys.executable, "-c", _HOST, bot]
    with suppress(ValueError):
        words = [bot] if shutil.which(bot) else shlex.split(bot, posix=os.name == "posix")
        if words and shutil.which(words[0]):
            return words
    raise LexioError("arena_unknown_bot", bot=bot, choices=BOT_NAMES)


class Program:
    """Starts at its first move. `choose` raises `TimeoutError` or one of the protocol's errors."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._process: Popen[bytes] | None = None
        self._is_thinking = False

    def choose(self, view: SeatView, seed: int) -> str | None:
        seconds = self._timeout + (0 if self._process else START_UP_SECONDS)
        process = self._process = self._process or self._started()
        replies: SimpleQueue[bytes] = SimpleQueue()
        line = json.dumps(request(view, seed)).encode() + b"\n"
        self._is_thinking = True
        # Writing can block as well as reading, so a thread does both.
        Thread(target=lambda: replies.put(_exchange(process, line)), daemon=True).start()
        try:
            reply = replies.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        self._is_thinking = False
        if not reply:
            with suppress(TimeoutExpired):
                raise CrashError(f"exit {process.wait(_EXIT_SECONDS)}")
            raise CrashError("EOF")
        return move_in(reply.decode("utf-8-sig", "replace").strip())

    def close(self) -> None:
        """End its input, and then whatever is left of it and of the processes that it started."""
        if not (process := self._process):
            return
        assert process.stdin and process.stdout
        if not self._is_thinking:
            with suppress(OSError, TimeoutExpired):
                process.stdout.close()
                process.stdin.close()
                process.wait(_EXIT_SECONDS)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()

    def _started(self) -> Popen[bytes]:
        try:
            return Popen(self._command, stdin=PIPE, stdout=PIPE, start_new_session=True)
        except OSError as error:
            raise CrashError(str(error)) from None


def _exchange(process: Popen[bytes], line: bytes) -> bytes:
    assert process.stdin and process.stdout
    with suppress(OSError):  # It may have answered and gone.
        process.stdin.write(line)
        process.stdin.flush()
    return process.stdout.readline(_LONGEST_LINE)
