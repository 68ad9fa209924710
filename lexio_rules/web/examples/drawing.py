"""What the page is given to show an example."""

from __future__ import annotations

from typing import NamedTuple

from ..views.html import Html


class Drawing(NamedTuple):
    outcome: str
    parts: dict[str, Html]
    """The content of each element of the example, by its `data-part`."""
    summary: str
    """For a screen reader."""
