"""Versioned data on the reader's device. What cannot be read is reported and never overwritten.

A widget's data is a list of slots. The first that can be read is used, and if none can, the next
free one, so damaged or newer data stays where it is. An update can make an earlier slot readable
again; the slots after it are then kept and reported too.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, count, takewhile
from typing import Any, Generic, TypeVar

from ...rules.errors import LexioError, is_whole
from ...text.errors import cause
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
class Stored(Generic[T]):
    """What a widget keeps on the device, in slots called `name`, `name.1` and so on."""

    name: str
    format: Format[T]
    blank: Callable[[], T]

    def slot(self, number: int) -> str:
        return f"{self.name}.{number}" if number else self.name


class Slots(Generic[T]):
    """A widget's slots, with the `value` of the one in use."""

    def __init__(self, stored: Stored[T], device: Mapping[str, str]) -> None:
        self._stored = stored
        self._taken = list(takewhile(device.__contains__, map(stored.slot, count())))
        self._problems: dict[str, LexioError] = {}
        self.value = stored.blank()
        for name in self._taken:
            try:
                self.value = stored.format.loads(device[name])
                break
            except LexioError as error:
                is_newer = error.code == "data_newer"
                self._problems[name] = error if is_newer else LexioError("data_damaged")
        self._in_use = stored.slot(len(self._problems))

    def saving(self, value: T) -> dict[str, str]:
        """A free slot stays free until there is something to keep."""
        text = self._stored.format.dumps(value)
        is_free = self._in_use not in self._taken
        if is_free and text == self._stored.format.dumps(self._stored.blank()):
            return {}
        return {self._in_use: text}

    def report(self, ctx: Context) -> Html:
        """A notice for each slot that is not in use."""
        causes = {name: ctx.phrase(cause(error)) for name, error in self._problems.items()}
        return join(
            h(
                "details",
                h("summary", ctx.say("page.kept")),
                h("p", causes.get(name), ctx.space, ctx.say("page.kept_detail")),
                button(ctx.say("page.kept_download"), **on(DOWNLOAD_KEPT, name=name)),
                class_="lx-details lx-notice lx-warning",
                open=self._in_use not in self._taken,
            )
            for name in self._taken
            if name != self._in_use
        )
