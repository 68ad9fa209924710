"""Runs a Python file's `choose(view)` as a program, so that its crash or hang harms nobody."""

from __future__ import annotations

import json
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from ..rules.errors import LexioError
from ..rules.round import SeatView
from ..rules.ruleset import Rules
from ..text.hands import read_hand
from ..text.json_forms import Json, tiles_json
from .protocol import view_of


def serve(path: Path) -> None:
    # The replies keep the real output, and whatever the bot prints goes to the error stream.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, str(path.parent))
    for line in sys.stdin:
        asked = json.loads(line)
        view = view_of(asked)
        try:
            choose = _loaded(path)
            random.seed(asked["seed"])
            reply = _reply(choose(view), view.rules)
        except Exception as error:
            reply = {"error": _from_the_file(error, path)}
        print(json.dumps(reply), file=replies, flush=True)


@cache
def _loaded(path: Path) -> Callable[[SeatView], object]:
    spec = spec_from_file_location("lexio_bot", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    choose: Callable[[SeatView], object] = module.choose
    return choose


def _reply(move: object, rules: Rules) -> Json:
    """What is no move is passed on as it is, for the arena to report."""
    if isinstance(move, str):
        try:
            return {"tiles": tiles_json(read_hand(move, rules))}
        except LexioError:
            return {"tiles": [move]}
    if isinstance(move, Iterable):
        return {"tiles": tiles_json(move)}
    return {"tiles": None if move is None else repr(move)}


def _from_the_file(error: Exception, path: Path) -> str:
    """The traceback without the frames that led to the bot's file."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != str(path):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).strip()


if __name__ == "__main__":
    serve(Path(sys.argv[1]).resolve())
