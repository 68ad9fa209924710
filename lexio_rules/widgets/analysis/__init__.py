"""The analysis board: what a hand can play, and what each move is worth."""

from . import events
from .widget import Board as WIDGET

__all__ = ["WIDGET", "events"]
