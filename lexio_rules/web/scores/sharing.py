"""A score sheet as a link and as a file, and the matches in any file of ours."""

from __future__ import annotations

import json
import re
from functools import reduce
from typing import Any

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.settlement import Settlement, settle
from ..backup.envelope import BACKUP
from ..frame.files import pack, unpack
from ..frame.stored import MALFORMED, Data, Format, parse_json
from .kept_match import KeptMatch
from .merging import merge
from .saved import SCORES, Place, SavedScores
from .score_sheet import ScoreSheet
from .score_sheet_data import (
    CONTENT,
    SHEET_VERSION,
    read_sheet,
    sheet_from_version_2,
    write_sheet,
)
from .stored_copy import StoredCopy

LARGEST_UNPACKED = 32_000
"""Bytes; about twice the largest sheet."""

_LINK = re.compile(r"sheet(\d{1,9})(?:\.([\w-]*))?", re.ASCII)
_LINK_FIELDS = {1: CONTENT[:-1], 2: CONTENT, 3: (*CONTENT, "id", "history")}


def link_in(text: str) -> str | None:
    """The fragment of a sheet's link, if the text holds one and is no file."""
    link = re.search(f"#({_LINK.pattern})", text, re.ASCII)
    return link[1] if link and "{" not in text else None


def to_fragment(sheet: ScoreSheet) -> str:
    data = write_sheet(sheet)
    values = [data[name] for name in _LINK_FIELDS[SHEET_VERSION]]
    text = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
    return f"sheet{SHEET_VERSION}.{pack(text)}"


def from_fragment(fragment: str) -> ScoreSheet:
    """Whatever follows the sheet, such as a sentence's full stop, is ignored."""
    link = _LINK.match(fragment)
    if link and int(link[1]) > SHEET_VERSION:
        raise LexioError("data_newer")
    if not link or int(link[1]) not in _LINK_FIELDS or not link[2]:
        raise LexioError("scores_broken_link")
    try:
        values = parse_json(unpack(link[2], LARGEST_UNPACKED))
        return read_sheet(dict(zip(_LINK_FIELDS[int(link[1])], values, strict=True)))
    except LexioError:
        raise
    except MALFORMED as error:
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


FILE = Format(
    "lexio-score-sheet",
    SHEET_VERSION,
    lambda data: read_sheet(data, _read_round),
    lambda sheet: write_sheet(sheet, _write_round),
    migrations={1: dict, 2: sheet_from_version_2},
)


def to_file(sheet: ScoreSheet) -> tuple[str, str]:
    """A file's name and text, with one setting or round on each line."""

    def shown(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    data = FILE.data(sheet)
    rounds = ",".join(f"\n    {shown(settled)}" for settled in data.pop("rounds"))
    settings = "".join(f"  {shown(name)}: {shown(value)},\n" for name, value in data.items())
    time = sheet.started.replace("T", "-").replace(":", "")
    return f"lexio-{time or 'scores'}.json", f'{{\n{settings}  "rounds": [{rounds}\n  ]\n}}\n'


def alone(sheet: ScoreSheet) -> SavedScores:
    """What a device would store if it had only this sheet."""
    saved = SavedScores()
    saved.place = Place("sheet", saved.add(KeptMatch((StoredCopy.of(sheet),))))
    return saved


def matches_in(file: Data) -> SavedScores:
    """Of a sheet file, “Save all” or a backup. Our other files have none."""
    if file["format"] == FILE.name:
        return alone(FILE.from_data(file))
    slots = [file] if file["format"] == SCORES.name else []
    if file["format"] == BACKUP.name:
        slots = BACKUP.from_data(file)["slots"].get("scores", [])
    first, *others = [SCORES.from_data(s) for s in slots if not isinstance(s, str)] or [
        SavedScores()
    ]
    return reduce(lambda here, there: merge(here, there).value, others, first)
