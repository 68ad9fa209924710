"""A sheet as a link and as a file."""

from __future__ import annotations

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from ...rules.errors import LexioError, is_whole
from ...rules.ruleset import Rules
from ...rules.settlement import Settlement, settle
from ..frame.stored import MALFORMED, Data, Format, parse_json
from .library import LIBRARY
from .score_sheet import Sheet
from .sheet_data import OPTIONS, SHEET_VERSION, read_sheet, version_needed, write_sheet

LARGEST_UNPACKED = 32_000
"""Bytes; about twice the largest sheet."""

_LINK = re.compile(r"sheet(\d{1,9})(?:\.([\w-]*))?", re.ASCII)
_FIRST_FIELDS = (
    "started", "names", "start", "chips", "doubling", "ending", "round_limit", "agreed",
    "overtime", "rounds",
)  # fmt: skip
_LINK_FIELDS = {1: _FIRST_FIELDS, 2: (*_FIRST_FIELDS, OPTIONS)}


def is_link(fragment: str) -> bool:
    return _LINK.match(fragment) is not None


def to_fragment(sheet: Sheet) -> str:
    data = write_sheet(sheet)
    version = version_needed(data)
    values = [data.get(name, {}) for name in _LINK_FIELDS[version]]
    packed = zlib.compress(
        json.dumps(values, ensure_ascii=False, separators=(",", ":")).encode(), 9
    )
    # With zeros at its end a link ends in a letter, never in a sign that a chat would cut off.
    packed += bytes(3 - len(packed) % 3)
    return f"sheet{version}.{urlsafe_b64encode(packed).decode()}"


def from_fragment(fragment: str) -> Sheet:
    """Whatever follows the sheet, such as a sentence's full stop, is ignored."""
    link = _LINK.match(fragment)
    if link and int(link[1]) > SHEET_VERSION:
        raise LexioError("data_newer")
    if not link or int(link[1]) not in _LINK_FIELDS or not link[2]:
        raise LexioError("scores_broken_link")
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode(link[2] + "A" * (-len(link[2]) % 4))
        text = unpacker.decompress(packed, LARGEST_UNPACKED)
        if len(text) == LARGEST_UNPACKED:
            raise LexioError("scores_link_too_big")
        # The stream ends in a checksum, so only a whole, unaltered link reaches its end.
        if not unpacker.eof:
            raise LexioError("scores_broken_link")
        values = parse_json(text.decode())
        return read_sheet(dict(zip(_LINK_FIELDS[int(link[1])], values, strict=True)))
    except LexioError:
        raise
    except (zlib.error, *MALFORMED) as error:
        raise LexioError("scores_broken_link") from error


def _write_round(settled: Settlement) -> Data:
    return {"left": settled.left, "twos": settled.twos}


def _read_round(data: Any, rules: Rules) -> Settlement:
    for name in ("left", "twos"):
        if not isinstance(data, dict) or not isinstance(data.get(name), list):
            raise LexioError("scores_bad_field", field=name)
    if len(data["left"]) != rules.players:
        raise LexioError("round_from_other_table")
    return settle(data["left"], data["twos"], rules=rules)


def _write_file(sheet: Sheet) -> Data:
    data = write_sheet(sheet, _write_round)
    return {"version": version_needed(data), **data}


FILE = Format(
    "lexio-score-sheet",
    SHEET_VERSION,
    lambda data: read_sheet(data, _read_round),
    _write_file,
    migrations={1: dict},
)


def to_file(sheet: Sheet) -> tuple[str, str]:
    """A file's name and text, with one setting or round on each line."""

    def shown(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    data = FILE.data(sheet)
    rounds = ",".join(f"\n    {shown(entry)}" for entry in data.pop("rounds"))
    settings = "".join(f"  {shown(name)}: {shown(value)},\n" for name, value in data.items())
    time = sheet.started.replace("T", "-").replace(":", "")
    return f"lexio-{time or 'scores'}.json", f'{{\n{settings}  "rounds": [{rounds}\n  ]\n}}\n'


def from_file(text: str) -> list[Data]:
    """The sheet in a file, or each in a copy of the stored data, oldest first, as plain data."""
    data = _parsed(text.removeprefix("\ufeff"))
    name = data.get("format") if isinstance(data, dict) else None
    if name not in (FILE.name, LIBRARY.name):
        raise LexioError("scores_not_a_sheet")
    if not is_whole(data.get("version")):
        raise LexioError("scores_bad_field", field="version")
    if name == FILE.name:
        return [write_sheet(FILE.from_data(data))]
    if not (ledgers := LIBRARY.from_data(data).ledgers):
        raise LexioError("scores_not_a_sheet")
    return [ledgers.written[match_id]["sheet"] for match_id in sorted(ledgers)]


def _parsed(text: str) -> Any:
    def number(written: str) -> float:
        """Some programs write 3 as 3.0."""
        value = float(written)
        return int(value) if value.is_integer() else value

    try:
        return parse_json(text, parse_float=number)
    except MALFORMED as error:
        if isinstance(error, json.JSONDecodeError) and (FILE.name in text or LIBRARY.name in text):
            raise LexioError("scores_bad_json", line=error.lineno) from error
        raise LexioError("scores_not_a_sheet") from error
