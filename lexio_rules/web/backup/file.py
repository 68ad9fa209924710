"""The backup file, and the site's other files and links as backups of one thing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...rules.errors import LexioError
from ..frame.files import parse_file
from ..frame.stored import Data
from ..scores import sharing
from .contents import Contents
from .envelope import BACKUP
from .stores import STORES

_LONGEST_TIME = 30


def to_file(contents: Contents) -> tuple[str, str]:
    """Its name and text, which is one line of ASCII and so survives being pasted."""
    slots = {
        name: [
            *map(stored.format.data, contents.values.get(name, ())),
            *contents.unreadable.get(name, ()),
        ]
        for name, stored in STORES.items()
    }
    data = {
        "made": contents.made,
        "preferences": contents.preferences,
        "scheme": contents.scheme,
        "slots": {name: held for name, held in slots.items() if held},
    }
    return f"lexio-backup-{contents.made.partition('T')[0]}.json", BACKUP.dumps(data)


def from_file(text: str) -> Contents:
    if link := sharing.link_in(text):
        return Contents({"scores": [sharing.alone(sharing.from_fragment(link))]})
    data = parse_file(text, LexioError("backup_not_a_backup"), LexioError("backup_cut_short"))
    if data["format"] == BACKUP.name:
        return _read_backup(BACKUP.from_data(data))
    if data["format"] == sharing.FILE.name:
        return Contents({"scores": [_read("scores", sharing.matches_in, data)]})
    for name, stored in STORES.items():
        if data["format"] == stored.format.name:
            return Contents({name: [_read(name, stored.format.from_data, data)]})
    raise LexioError("backup_unknown_part", part=data["format"])


def _read_backup(data: Data) -> Contents:
    made = data["made"][:_LONGEST_TIME]
    contents = Contents(preferences=data["preferences"], scheme=data["scheme"], made=made)
    for name, slots in data["slots"].items():
        if name not in STORES:
            raise LexioError("backup_unknown_part", part=name)
        for slot in slots:
            if isinstance(slot, str):
                contents.add_slot(name, slot)
            else:
                contents.add(name, _read(name, STORES[name].format.from_data, slot))
    return contents


def _read(name: str, read: Callable[[Any], object], source: object) -> object:
    try:
        return read(source)
    except LexioError as error:
        error.details["stored"] = name
        raise
