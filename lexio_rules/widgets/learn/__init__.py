"""The course and the drills."""

from . import events
from .opening import prerendered
from .widget import Course as WIDGET

__all__ = ["WIDGET", "events", "prerendered"]
