"""The backup file, and the site's other files as backups of one thing."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from ...rules.errors import LexioError, is_whole
from ..frame.stored import MALFORMED, Data, Format, parse_json
from ..scores.merging import from_sheet_file
from ..scores.sharing import FILE
from .contents import Contents
from .parts import PARTS

_LONGEST_TIME = 30


def _write(contents: Contents) -> Data:
    slots = {
        name: [
            *map(part.format.data, contents.values.get(name, ())),
            *contents.unreadable.get(name, ()),
        ]
        for name, part in PARTS.items()
    }
    kept = {name: held for name, held in slots.items() if held}
    return {"made": contents.made, "preferences": contents.preferences, "slots": kept}


def _read(data: Data) -> Contents:
    for name, kind in {"made": str, "preferences": dict, "slots": dict}.items():
        if not isinstance(data.get(name), kind):
            raise LexioError("backup_bad_field", part=name)
    contents = Contents(preferences=data["preferences"], made=data["made"][:_LONGEST_TIME])
    for name, slots in data["slots"].items():
        if name not in PARTS:
            raise LexioError("backup_unknown_part", part=name)
        if not isinstance(slots, list):
            raise LexioError("backup_bad_field", part=name)
        for slot in slots:
            if isinstance(slot, str):
                contents.add_slot(name, slot)
            else:
                contents.add(name, _read_part(name, PARTS[name].format.from_data, slot))
    return contents


BACKUP = Format("lexio-backup", 1, _read, _write)


def to_file(contents: Contents) -> tuple[str, str]:
    """Its name and text, which is one line of ASCII and so survives being pasted."""
    return f"lexio-backup-{contents.made.partition('T')[0]}.json", BACKUP.dumps(contents)


def from_file(text: str) -> Contents:
    # A chat or a note may put words around it.
    text = text[max(text.find("{"), 0) : text.rfind("}") + 1 or None]
    data = _parsed(text)
    kind = data.get("format") if isinstance(data, dict) else None
    if not isinstance(kind, str) or not kind.startswith("lexio-"):
        raise LexioError("backup_not_a_backup")
    if not is_whole(data.get("version")):
        raise LexioError("backup_bad_field", part="version")
    if kind == BACKUP.name:
        return BACKUP.from_data(data)
    for name, part in PARTS.items():
        if kind == part.format.name:
            return Contents({name: [_read_part(name, part.format.from_data, data)]})
    if kind == FILE.name:
        return Contents({"scores": [_read_part("scores", from_sheet_file, text)]})
    raise LexioError("backup_unknown_part", part=kind)


def _read_part(name: str, read: Callable[[Any], object], source: object) -> object:
    try:
        return read(source)
    except LexioError as error:
        error.details["stored"] = name
        raise


def _parsed(text: str) -> Any:
    def number(written: str) -> float:
        """Some programs write 3 as 3.0."""
        return int(value) if (value := float(written)).is_integer() else value

    try:
        return parse_json(text, parse_float=number)
    except MALFORMED as error:
        if isinstance(error, json.JSONDecodeError) and "lexio-" in text:
            raise LexioError("backup_cut_short") from error
        raise LexioError("backup_not_a_backup") from error
