"""The live tools: one folder a widget, and the frame that they share."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from .frame import Widget

WIDGETS = ("judge", "scores", "learn", "practice", "analysis", "puzzles", "backup")
"""Each is a package here that names its class `WIDGET`."""


def widget_class(name: str) -> type[Widget[Any, Any]]:
    """Imported on demand, as the browser has only the code of the widgets that were opened."""
    found: type[Widget[Any, Any]] = import_module(f"{__package__}.{name}").WIDGET
    return found
