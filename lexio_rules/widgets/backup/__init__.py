"""One file that holds and restores all that the site keeps on a device."""

from . import events
from .parts import MODULES as IMPORTED_BY_NAME
from .widget import Backup as WIDGET

__all__ = ["IMPORTED_BY_NAME", "WIDGET", "events"]
