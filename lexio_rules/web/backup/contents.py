"""What a device or a backup holds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...rules.errors import LexioError
from ..frame import preferences
from ..frame.stored import MALFORMED, Data, Slots, parse_json
from .envelope import SCHEMES
from .stores import STORES

SCHEME = "scheme"
"""The name on the device of the choice of light or dark, which `scheme.js` keeps."""


@dataclass
class Contents:
    """`values` and `unreadable` are by the name on the device, with an item for each slot."""

    values: dict[str, list[Any]] = field(default_factory=dict)
    unreadable: dict[str, list[str]] = field(default_factory=dict)
    preferences: Data = field(default_factory=dict)
    scheme: str = ""
    made: str = ""

    def __bool__(self) -> bool:
        return bool(self.values or self.unreadable or self.preferences or self.scheme)

    def add(self, name: str, value: object) -> None:
        self.values.setdefault(name, []).append(value)

    def add_slot(self, name: str, text: str) -> None:
        try:
            self.add(name, STORES[name].format.loads(text))
        except LexioError:
            self.unreadable.setdefault(name, []).append(text)


def on_device(device: Mapping[str, str], now: str = "") -> Contents:
    scheme = device[SCHEME] if device.get(SCHEME) in SCHEMES else ""
    contents = Contents(preferences=preferences_on(device), scheme=scheme, made=now)
    for name, stored in STORES.items():
        slots = Slots(stored, device)
        if len(slots.apart) < len(stored.taken_slots(device)):
            contents.add(name, slots.value)
        for slot in slots.apart:
            contents.add_slot(name, device[slot])
    return contents


def preferences_on(device: Mapping[str, str]) -> Data:
    try:
        return dict(parse_json(device.get(preferences.NAME, "")).items())
    except MALFORMED:
        return {}
