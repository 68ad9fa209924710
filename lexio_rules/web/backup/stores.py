"""What the widgets store, as they themselves declare it."""

from __future__ import annotations

from typing import Any

from ..frame.stored import Stored
from ..learn.widget import Course
from ..practice.widget import Practice
from ..puzzles.saved import PUZZLE_PROGRESS
from ..scores.widget import Scorekeeper

STORES: dict[str, Stored[Any]] = {
    stored.name: stored
    for stored in (Scorekeeper.STORED, Course.STORED, Practice.STORED, PUZZLE_PROGRESS)
    if stored
}
"""By their names on the device."""
