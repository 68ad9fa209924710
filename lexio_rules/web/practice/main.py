"""The widget with its events. It stands apart so that others can import the model alone."""

from . import play_events, review_events, setup_events
from .widget import Practice as WIDGET

__all__ = ["WIDGET", "play_events", "review_events", "setup_events"]
