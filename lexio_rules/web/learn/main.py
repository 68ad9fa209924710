"""The widget with its events. It stands apart so that others can import the model alone."""

from . import events
from .opening import prerendered
from .widget import Course as WIDGET

__all__ = ["WIDGET", "events", "prerendered"]
