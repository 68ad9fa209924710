"""A backup's outer fields, which a page can read without the code of every widget."""

from __future__ import annotations

from ...rules.errors import LexioError
from ..frame.stored import Data, Format

SCHEMES = ("light", "dark")
FILE_IN_LINK = "file."
"""Begins the fragment by which another page hands a packed file to the backup page."""


def _checked(data: Data) -> Data:
    for name, kind in {"made": str, "preferences": dict, "scheme": str, "slots": dict}.items():
        if not isinstance(data.get(name), kind):
            raise LexioError("backup_bad_field", part=name)
    if data["scheme"] not in ("", *SCHEMES):
        raise LexioError("backup_bad_field", part="scheme")
    for name, slots in data["slots"].items():
        if not isinstance(slots, list):
            raise LexioError("backup_bad_field", part=name)
    return data


BACKUP = Format("lexio-backup", 2, _checked, dict, {1: lambda data: data | {"scheme": ""}})
