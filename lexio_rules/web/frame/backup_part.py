"""What a widget that stores something declares, as `PART` in its `merging.py`, to be backed up."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ...text.phrase import Phrase
from .stored import Stored

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    stored: Stored[T]
    merge: Callable[[T, T], tuple[T, int]]
    """The device's value with a file's, and how many of the file's games there was no room for.

    It may change the first. Merging the same value again must change nothing.
    """
    describe: Callable[[T], Phrase]
    """What a value holds, in a line."""
    other_files: Mapping[str, Callable[[str], T]] = field(default_factory=dict)
    """Readers of the widget's other files, by their `format`."""
