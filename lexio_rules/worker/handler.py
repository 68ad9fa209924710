"""The worker's one entry point: a JSON request in, a JSON reply out."""

from __future__ import annotations

import json

from ..views.context import Context
from ..widgets import widget_class
from ..widgets.protocol import Request


def handle(widget: str, message: str) -> str:
    fields = json.loads(message)
    request = Request(Context(fields.pop("lang"), fields.pop("base")), **fields)
    reply = widget_class(widget).handle(request)
    return json.dumps({name: value for name, value in vars(reply).items() if value is not None})


def handle_as_bytes(widget: str, message: str) -> bytes:
    """Pyodide passes a string to JavaScript a character at a time, and bytes at once."""
    return handle(widget, message).encode()
