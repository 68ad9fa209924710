"""The hand judge."""

from .events import first_view, handle

__all__ = ["first_view", "handle"]
