"""What the page sends to a widget's handler and gets back; `types.d.ts` mirrors it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..views.context import Context

DOWNLOAD_KEPT = "download_kept"
"""The one event that every widget with stored data shares."""


@dataclass(frozen=True)
class Request:
    ctx: Context
    event: str = "open"
    """`open` on arrival, `refresh` when another tab saved, or the name given to `on`."""
    args: dict[str, Any] = field(default_factory=dict)
    """The arguments given to `on`. A field adds its `name` and `value`; a file adds its `text`."""
    fields: dict[str, str] = field(default_factory=dict)
    """The widget's named form fields when the event happened."""
    session: Any = None
    """The last reply's `session`: this tab's own state, gone on reload."""
    stored: list[str] = field(default_factory=list)
    """What the device holds for this widget, read just now. Open it with `stored.Format`."""
    preferred: dict[str, str] = field(default_factory=dict)
    """The reader's remembered rules. Read them with `preferences.preferred_rules`."""
    query: dict[str, str] = field(default_factory=dict)
    fragment: str = ""
    address: str = ""
    """The page's absolute address, without query or fragment."""
    now: str = ""
    """The reader's local time, as `2026-01-31T20:15`."""
    seed: int = 0
    """A fresh random number for each request."""


@dataclass
class Reply:
    """Whatever is left as None stays as it is."""

    html: str | None = None
    session: Any = None
    save: tuple[int, str] | None = None
    """From `stored.Opened.saving`."""
    preferred: dict[str, str] | None = None
    """Rules to remember across the site. Set it only when the reader chose them."""
    location: str | None = None
    """A new query and fragment for the address bar, such as `?step=3`; empty to clear them."""
    announce: str | None = None
    """Spoken by a screen reader."""
    toast: str | None = None
    """Shown briefly, and spoken."""
    focus: str | None = None
    """The id of an element to focus and bring into view."""
    copy: str | None = None
    download: tuple[str, str] | None = None
    """A file's name and text."""
    later: tuple[int, str] | None = None
    """Send this event after so many milliseconds, unless a reply with new HTML comes first."""
    extra: Any = None
    """For a widget with a script of its own."""
