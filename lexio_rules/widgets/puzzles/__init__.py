"""Puzzles: one a day, an endless run, and the reader's own mistakes."""

from . import events
from .widget import Puzzles as WIDGET

__all__ = ["WIDGET", "events"]
