"""Versioned data on the reader's device. What cannot be read is reported and never overwritten.

A widget's data is a list of slots. The first that can be read is used, and if none can, the next
free one, so damaged or newer data stays where it is. An update can make an earlier slot readable
again; the slots after it are then kept and reported too.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Generic, TypeVar

from ..rules.errors import LexioError, is_whole
from ..text.errors import cause
from ..views.context import Context
from ..views.controls import button
from ..views.html import Html, h, join, on
from .protocol import DOWNLOAD_KEPT, Reply, Request

T = TypeVar("T")
Data = dict[str, Any]

MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
_DEEPEST = 32
_NOT_BRACKETS = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+', re.DOTALL)


def parse_json(text: str, **options: Any) -> Any:
    """`json.loads`, but deep nesting is a `ValueError`: in the browser it would kill the engine."""
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    if max(accumulate(steps), default=0) > _DEEPEST:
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

    def open(self, request: Request) -> Opened[T]:
        problems: list[LexioError] = []
        for text in request.stored:
            try:
                return Opened(self, self.loads(text), problems, len(request.stored))
            except LexioError as error:
                problems.append(error if error.code == "data_newer" else LexioError("data_damaged"))
        return Opened(self, None, problems, len(request.stored))


@dataclass(frozen=True)
class Opened(Generic[T]):
    format: Format[T]
    value: T | None
    """None if nothing readable is stored."""
    problems: list[LexioError]
    """Why each earlier slot was passed over."""
    slots: int = 0

    def saving(self, value: T) -> tuple[int, str]:
        """For `Reply.save`."""
        return len(self.problems), self.format.dumps(value)

    def report(self, ctx: Context) -> Html:
        """A notice for each slot that is not in use; show it above the widget."""
        causes = {slot: ctx.phrase(cause(error)) for slot, error in enumerate(self.problems)}
        return join(
            h(
                "details",
                h("summary", ctx.say("page.kept")),
                h("p", causes.get(slot), " ", ctx.say("page.kept_detail")),
                button(ctx.say("page.kept_download"), **on(DOWNLOAD_KEPT, slot=slot)),
                class_="lx-details lx-notice lx-warning",
                open=self.value is None,
            )
            for slot in range(self.slots)
            if slot != len(self.problems)
        )


def download_kept(widget: str, request: Request) -> Reply:
    kept = request.stored[request.args["slot"] :][:1]
    return Reply(download=(f"lexio-{widget}-kept.json", kept[0])) if kept else Reply()
