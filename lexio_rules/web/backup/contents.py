"""What a device or a backup holds, and adding one to the other."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ..frame import preferences
from ..frame.stored import MALFORMED, Data, Merged, Slots, parse_json
from .parts import PARTS


@dataclass
class Contents:
    """`values` and `unreadable` are by the name on the device, with an item for each slot."""

    values: dict[str, list[Any]] = field(default_factory=dict)
    unreadable: dict[str, list[str]] = field(default_factory=dict)
    preferences: Data = field(default_factory=dict)
    made: str = ""

    def __bool__(self) -> bool:
        return bool(self.values or self.unreadable or self.preferences)

    def add(self, name: str, value: object) -> None:
        self.values.setdefault(name, []).append(value)

    def add_slot(self, name: str, text: str) -> None:
        try:
            self.add(name, PARTS[name].format.loads(text))
        except LexioError:
            self.unreadable.setdefault(name, []).append(text)


def on_device(device: Mapping[str, str], now: str = "") -> Contents:
    contents = Contents(preferences=_preferences(device), made=now)
    for name in PARTS:
        for text in _slots(name, device):
            contents.add_slot(name, text)
    return contents


def restored(device: Mapping[str, str], contents: Contents) -> tuple[dict[str, str], int]:
    """The device with these contents added, and how many games there was no room for."""
    after, left_out = dict(device), 0
    for name, values in contents.values.items():
        for value in values:
            left_out += _merge_into(after, name, value)
    for name, texts in contents.unreadable.items():
        for text in texts:
            if text not in _slots(name, after):
                after[PARTS[name].free_slot(after)] = text
    own = _preferences(device)
    if (chosen := _merged_preferences(own, contents.preferences)) != own:
        after[preferences.NAME] = json.dumps(chosen)
    return after, left_out


def _merge_into(device: dict[str, str], name: str, value: object) -> int:
    part = PARTS[name]
    slots, dumps = Slots(part, device), part.format.dumps
    before = dumps(slots.value)
    is_blank = before == dumps(part.blank())
    taken = Merged(value) if is_blank else part.merge(slots.value, value)
    merged, left_out = taken.value, len(taken.left_out)
    if json.loads(dumps(merged)) != json.loads(before):
        device |= slots.saving(merged)
    return left_out


def _slots(name: str, device: Mapping[str, str]) -> list[str]:
    return [device[slot] for slot in PARTS[name].taken_slots(device)]


def _preferences(device: Mapping[str, str]) -> Data:
    try:
        return dict(parse_json(device.get(preferences.NAME, "")).items())
    except MALFORMED:
        return {}


def _merged_preferences(own: Data, other: Data) -> Data:
    """What was chosen on this device stays chosen."""
    merged = other | own
    if "rules" in own and "rules" in other:
        try:
            rules = other["rules"] | own["rules"]
            Rules.from_params(rules)
        except (LexioError, *MALFORMED):
            return merged
        merged["rules"] = rules
    return merged
