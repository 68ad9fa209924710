"""The widget with its events. It stands apart so that others can import the model alone."""

from . import events
from .parts import MODULES as IMPORTED_BY_NAME
from .widget import Backup as WIDGET

__all__ = ["IMPORTED_BY_NAME", "WIDGET", "events"]
