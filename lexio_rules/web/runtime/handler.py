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
