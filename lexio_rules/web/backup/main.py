"""The widget with its events. It stands apart so that others can import the model alone."""

from . import events
from .widget import Backup as WIDGET

__all__ = ["WIDGET", "events"]
