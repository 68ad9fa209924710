"""What runs in the page: one folder a widget, and what they share. The wheel leaves it out."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..text.language import add_catalogues

if TYPE_CHECKING:
    from .frame.widget import Widget

WIDGETS = ("judge", "scores", "learn", "practice", "analysis", "puzzles", "backup")
"""Each is a package here whose `main.py` names its class `WIDGET`."""

BUNDLED = (*WIDGETS, "examples")
"""All that the browser can load. The examples have no page of their own, and store nothing."""

add_catalogues(f"{__package__}.messages")


def widget_class(name: str) -> type[Widget[Any, Any]]:
    """Imported on demand, as the browser has only the code of the widgets that were opened."""
    found: type[Widget[Any, Any]] = import_module(f"{__package__}.{name}.main").WIDGET
    return found
