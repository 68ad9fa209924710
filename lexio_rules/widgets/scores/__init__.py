"""The scorekeeper."""

from . import library_events, round_events
from .widget import Scorekeeper as WIDGET

__all__ = ["WIDGET", "library_events", "round_events"]
