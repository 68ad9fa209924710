"""The widget with its events. It stands apart so that others can import the model alone."""

from . import league_events, match_events, offer_events, round_events
from .widget import Scorekeeper as WIDGET

__all__ = ["WIDGET", "league_events", "match_events", "offer_events", "round_events"]
