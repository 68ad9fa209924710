"""Printing on any console, whatever its encoding."""

from __future__ import annotations

import codecs
import io
import json
import sys

from ..text.json_forms import Json

_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "±": "+/-", "·": "|", "→": "->", "…": "..."}
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‘’", "'")
)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return plain.encode("ascii", "backslashreplace").decode(), error.end


def use_plain_signs() -> None:
    """Write `-` for a `−` that the console lacks, and so on. Any other such letter is escaped."""
    codecs.register_error("lexio_plain_signs", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lexio_plain_signs")


def json_line(data: Json) -> str:
    """With JSON's own escapes where the console lacks a letter, so that no value changes."""
    line = json.dumps(data, ensure_ascii=False)
    try:
        line.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return json.dumps(data)
    return line
