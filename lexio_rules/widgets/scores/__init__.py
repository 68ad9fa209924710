"""The scorekeeper."""

from . import league_events, library_events, round_events
from .widget import Scorekeeper as WIDGET

__all__ = ["WIDGET", "league_events", "library_events", "round_events"]
