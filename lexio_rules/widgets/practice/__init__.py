"""The practice table: matches against bots, with hints and a review of each round."""

from . import review_events, setup_events, table_events
from .widget import Practice as WIDGET

__all__ = ["WIDGET", "review_events", "setup_events", "table_events"]
