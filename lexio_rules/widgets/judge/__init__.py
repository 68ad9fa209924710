"""The hand judge."""

from . import events
from .widget import Judge as WIDGET

__all__ = ["WIDGET", "events"]
