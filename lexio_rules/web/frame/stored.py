"""Versioned data on the reader's device. What cannot be read is reported and never overwritten.

A widget's data is in slots. The first that can be read is used, and if none can, a free one, so
damaged or newer data stays where it is. An old tab or a full storage can leave further slots that
are readable; those are merged into the one in use.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count
from typing import Any, Generic, TypeVar

from ...rules.errors import LexioError, is_whole
from ...text.errors import cause
from ...text.phrase import Phrase
from ..views.context import Context
from ..views.controls import button
from ..views.html import Html, h, join, on

T = TypeVar("T")
Data = dict[str, Any]

MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
_DEEPEST = 32
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(code for code in range(256) if code not in _STEPS)
LARGEST_FILE = 24_000_000
"""Bytes; room for the most matches of the most rounds, even in UTF-16."""
DOWNLOAD_KEPT = "download_kept"
FREE = ""
"""Saved under a name, it removes what the device has there."""


def parse_json(text: str, **options: Any) -> Any:
    """`json.loads`, but deep nesting is a `ValueError`: in the browser it would kill the engine."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(None, _NOT_BRACKETS)
    if max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > _DEEPEST:
        raise ValueError("nested too deeply")
    return json.loads(text, **options)


@dataclass(frozen=True)
class Format(Generic[T]):
    """A JSON format. `migrations[n]` turns version n into version n + 1."""

    name: str
    version: int
    read: Callable[[Data], T]
    """Checks everything; any ordinary exception means that the data is damaged."""
    write: Callable[[T], Data]
    migrations: Mapping[int, Callable[[Data], Data]] = field(default_factory=dict)

    def data(self, value: T) -> Data:
        return {"format": self.name, "version": self.version, **self.write(value)}

    def dumps(self, value: T) -> str:
        return json.dumps(self.data(value), separators=(",", ":"))

    def loads(self, text: str) -> T:
        """Raises `data_newer`, `data_damaged`, or the `LexioError` with which `read` refused it."""
        try:
            data = parse_json(text)
        except MALFORMED as error:
            raise LexioError("data_damaged") from error
        return self.from_data(data)

    def from_data(self, data: Data) -> T:
        try:
            if data["format"] != self.name or not is_whole(data["version"]):
                raise LexioError("data_damaged")
            if data["version"] > self.version:
                raise LexioError("data_newer")
            for version in range(data["version"], self.version):
                data = self.migrations[version](data)
            return self.read(data)
        except LexioError:
            raise
        except MALFORMED as error:
            raise LexioError("data_damaged") from error


@dataclass(frozen=True)
class Merged(Generic[T]):
    """The device's value after taking in another, and what to tell the reader beforehand."""

    value: T
    changes: Sequence[Phrase] = ()
    left_out: Sequence[Phrase] = ()
    """What did not fit, and how to make room for it."""
    remarks: Sequence[Phrase] = ()
    """Why something changes nothing."""


def counted(prefix: str, **counts: int) -> list[Phrase]:
    """For each count that is not zero, the message of that name."""
    return [Phrase(f"{prefix}.{name}", count=n) for name, n in counts.items() if n]


@dataclass(frozen=True)
class Stored(Generic[T]):
    """What a widget keeps on the device, in slots called `name`, `name.1` and so on."""

    name: str
    format: Format[T]
    blank: Callable[[], T]
    merge: Callable[[T, T], Merged[T]]
    """Takes the second into the first. It alters neither, drops nothing of the first, and a
    second time changes nothing."""
    describe: Callable[[T], Phrase]
    """What a value holds, in a line."""

    def slot(self, number: int) -> str:
        return f"{self.name}.{number}" if number else self.name

    def taken_slots(self, device: Mapping[str, str]) -> list[str]:
        own = (name for name in device if name.partition(".")[0] == self.name and device[name])
        return sorted(own, key=lambda name: (len(name), name))

    def free_slot(self, device: Mapping[str, str]) -> str:
        return next(name for name in map(self.slot, count()) if not device.get(name))


class Slots(Generic[T]):
    """A widget's slots, with the `value` that the readable ones make together."""

    def __init__(self, stored: Stored[T], device: Mapping[str, str]) -> None:
        self._stored = stored
        self._merged: list[str] = []
        self.apart: dict[str, Sequence[Phrase]] = {}
        """The slots that are not in `value`, and why."""
        self.value = stored.blank()
        for name in stored.taken_slots(device):
            self._take(name, device[name])
        self._in_use = self._merged[0] if self._merged else stored.free_slot(device)

    def _take(self, name: str, text: str) -> None:
        try:
            value = self._stored.format.loads(text)
        except LexioError as error:
            is_newer = error.code == "data_newer"
            self.apart[name] = [cause(error if is_newer else LexioError("data_damaged"))]
            return
        merged = self._stored.merge(self.value, value) if self._merged else Merged(value)
        # All or nothing: a slot taken in by halves would bring back whatever is deleted for room.
        if merged.left_out:
            self.apart[name] = merged.left_out
        else:
            self.value = merged.value
            self._merged.append(name)

    def saving(self, value: T) -> dict[str, str]:
        """A free slot stays free until there is something to keep."""
        text = self._stored.format.dumps(value)
        if not self._merged and text == self._stored.format.dumps(self._stored.blank()):
            return {}
        return {self._in_use: text} | dict.fromkeys(self._merged[1:], FREE)

    def report(self, ctx: Context) -> Html:
        """A notice for each slot that is not in use."""
        return join(
            h(
                "details",
                h("summary", ctx.say("page.kept")),
                h(
                    "p",
                    ((ctx.phrase(why), ctx.space) for why in causes),
                    ctx.say("page.kept_detail"),
                ),
                button(ctx.say("page.kept_download"), **on(DOWNLOAD_KEPT, name=name)),
                class_="lx-details lx-notice lx-warning",
                open=not self._merged,
            )
            for name, causes in self.apart.items()
        )
