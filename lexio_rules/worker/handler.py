"""The worker's one entry point: a JSON request in, a JSON reply out."""

from __future__ import annotations

import json
from importlib import import_module

from ..rules.errors import LexioError
from ..views.context import Context
from ..widgets.protocol import DOWNLOAD_KEPT, Reply, Request

WIDGETS = ("judge", "scores", "learn", "practice")
"""Each is a module or package here, with `handle(request)` and `first_view(ctx)`."""


def handle(widget: str, message: str) -> str:
    fields = json.loads(message)
    request = Request(Context(fields.pop("lang"), fields.pop("base")), **fields)
    try:
        if request.event == DOWNLOAD_KEPT:
            from ..widgets.stored import download_kept  # Late, since the judge stores nothing.

            reply = download_kept(widget, request)
        else:
            reply = import_module(f"lexio_rules.widgets.{widget}").handle(request)
    except LexioError as error:
        reply = Reply(toast=error.message(request.ctx.lang))
    return json.dumps({name: value for name, value in vars(reply).items() if value is not None})
