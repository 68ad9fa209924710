"""The widget with its events. It stands apart so that others can import the model alone."""

from . import review_events, setup_events, table_events
from .widget import Practice as WIDGET

__all__ = ["WIDGET", "review_events", "setup_events", "table_events"]
