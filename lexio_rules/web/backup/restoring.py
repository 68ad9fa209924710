"""Adding a backup to a device, saying what that does, and taking it back."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...text.phrase import Phrase
from ..frame import preferences
from ..frame.stored import FREE, MALFORMED, Data, Slots, Stored
from .contents import SCHEME, Contents, on_device, preferences_on
from .stores import STORES


def under(name: str, phrases: Iterable[Phrase]) -> list[Phrase]:
    """Each after the name of its tool."""
    tool = Phrase(f"backup.name.{name}")
    return [Phrase("backup.in_part", name=tool, remark=phrase) for phrase in phrases]


class Restore:
    """The preview and the restore are this one computation, so they cannot disagree."""

    def __init__(self, device: Mapping[str, str], contents: Contents) -> None:
        self._device = dict(device)
        self.changes: list[Phrase] = []
        self.left_out: list[Phrase] = []
        self.remarks: list[Phrase] = []
        self.adds_work = False
        """Whether it brings more than settings."""
        for name, values in contents.values.items():
            for value in values:
                self._merge(STORES[name], value)
        for name, texts in contents.unreadable.items():
            for text in texts:
                self._keep_unread(STORES[name], text)
        self._add_settings(contents)
        self.saves = {name: text for name, text in self._device.items() if text != device.get(name)}

    def _merge(self, stored: Stored[Any], value: object) -> None:
        slots, dumps = Slots(stored, self._device), stored.format.dumps
        merged, before = stored.merge(slots.value, value), dumps(slots.value)
        fits_whole = before == dumps(stored.blank()) and not merged.left_out
        after = value if fits_whole else merged.value
        if json.loads(dumps(after)) != json.loads(before):
            self._device |= slots.saving(after)
            self.changes += under(stored.name, merged.changes or [Phrase("backup.change.details")])
        self.adds_work |= bool(merged.changes or merged.left_out)
        self.left_out += under(stored.name, merged.left_out)
        self.remarks += under(stored.name, merged.remarks)

    def _keep_unread(self, stored: Stored[Any], text: str) -> None:
        if text and text not in map(self._device.get, stored.taken_slots(self._device)):
            self._device[stored.free_slot(self._device)] = text
            self.changes += under(stored.name, [Phrase("backup.unreadable", slots=1)])
            self.adds_work = True

    def _add_settings(self, contents: Contents) -> None:
        """What was chosen on this device stays chosen."""
        own = preferences_on(self._device)
        if (chosen := _merged_preferences(own, contents.preferences)) != own:
            self._device[preferences.NAME] = json.dumps(chosen)
            self.changes.append(Phrase("backup.change.preferences"))
        if contents.scheme and not self._device.get(SCHEME):
            self._device[SCHEME] = contents.scheme
            self.changes.append(Phrase(f"backup.change.{contents.scheme}"))


def slots_beside(device: Mapping[str, str], slots: Iterable[str]) -> dict[str, str]:
    """What the device has in these slots, and in the others of the same names."""
    names = {slot.partition(".")[0] for slot in slots}
    return {s: text for s, text in device.items() if text and s.partition(".")[0] in names}


def undoing(
    device: Mapping[str, str], before: Mapping[str, str], after: Mapping[str, str]
) -> dict[str, str]:
    """What to save to take a restore back; nothing if that would lose work done since.

    `before` and `after` are the `slots_beside` those that the restore wrote.
    """
    now = slots_beside(device, after)
    if now != after and Restore(after, on_device(now)).adds_work:
        return {}
    chosen_since = {name for name in (preferences.NAME, SCHEME) if now.get(name) != after.get(name)}
    return {name: before.get(name, FREE) for name in (*before, *now) if name not in chosen_since}


def _merged_preferences(own: Data, other: Data) -> Data:
    merged = other | own
    if "rules" in own and "rules" in other:
        try:
            rules = other["rules"] | own["rules"]
            Rules.from_params(rules)
        except (LexioError, *MALFORMED):
            return merged
        merged["rules"] = rules
    return merged
