"""What the page sends to a widget and gets back; `types.d.ts` mirrors it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..views.context import Context

Screen = dict[str, str]
"""What a tab shows, and what Back returns to. Each widget chooses its own keys."""


@dataclass(frozen=True)
class Request:
    ctx: Context
    event: str = "open"
    """`open` on arrival and after Back, `refresh` when another tab saved, or a widget's own."""
    args: dict[str, Any] = field(default_factory=dict)
    """The arguments given to `on`."""
    fields: dict[str, str] = field(default_factory=dict)
    """The widget's named form fields when the event happened."""
    changed: dict[str, str] = field(default_factory=dict)
    """For an event from a field: its `name` and `value`, and a file's `text`."""
    session: Any = None
    """The last reply's `session`: this tab's own state."""
    stored: dict[str, str] = field(default_factory=dict)
    """What the device holds under the names that the widget reads."""
    screen: Screen | None = None
    """For `open`: the screen of this history entry, if the tab has been here before."""
    query: dict[str, str] = field(default_factory=dict)
    fragment: str = ""
    address: str = ""
    """The page's absolute address, without query or fragment."""
    now: str = ""
    """The reader's local time, as `2026-01-31T20:15`."""
    seed: int = 0
    """A fresh random number for each request."""
    files: dict[str, str | None] = field(default_factory=dict)
    """The data files that this event's earlier replies wanted; None if one could not be had."""


@dataclass
class Reply:
    """Whatever is left as None stays as it is."""

    wants: str | None = None
    """A data file. Nothing was done, and the request is to be sent again with it."""
    html: str | None = None
    session: Any = None
    save: dict[str, str] | None = None
    """Text to store, by name."""
    worth_keeping: bool | None = None
    """What was saved would be missed, so the page may suggest a backup."""
    screen: Screen | None = None
    location: str | None = None
    """The query for the address bar, such as `?exercise=first-3`; empty to clear it."""
    pushes: bool | None = None
    """The screen is a new one, so Back returns to the last."""
    announce: str | None = None
    """Spoken by a screen reader."""
    toast: str | None = None
    """Shown briefly, and spoken."""
    undo: dict[str, Any] | None = None
    """The `event` and `args` of an Undo button in the toast."""
    reveal: str | None = None
    """The id of the element that answers the event, to bring into view."""
    focus: str | None = None
    """The id of an element to focus and bring into view."""
    copy: str | None = None
    download: tuple[str, str] | None = None
    """A file's name and text. For a `.png` the text is an SVG, which the page converts."""
    extra: Any = None
    """For a widget with a script of its own."""
