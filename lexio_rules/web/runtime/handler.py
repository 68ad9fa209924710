"""The worker's one entry point: a JSON request in, a JSON reply out."""

from __future__ import annotations

import json

from .. import widget_class
from ..frame.protocol import Request
from ..views.context import Context


def handle(widget: str, message: str) -> str:
    fields = json.loads(message)
    request = Request(Context(fields.pop("lang"), fields.pop("base")), **fields)
    reply = widget_class(widget).handle(request)
    return json.dumps({name: value for name, value in vars(reply).items() if value is not None})


class Outbox:
    """Where JavaScript reads each reply in place.

    Pyodide would pass a string a character at a time, and wrap bytes in a new proxy.
    """

    def __init__(self) -> None:
        self.data = bytearray()

    def answer(self, widget: str, message: str) -> int:
        """The length of the reply, which begins `data`."""
        reply = handle(widget, message).encode()
        if len(reply) > len(self.data):
            # The old one cannot grow while JavaScript has a view of it.
            self.data = bytearray(2 * len(reply))
        self.data[: len(reply)] = reply
        return len(reply)
