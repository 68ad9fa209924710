"""The course and the drills."""

from .events import handle
from .opening import first_view, prerendered

__all__ = ["first_view", "handle", "prerendered"]
