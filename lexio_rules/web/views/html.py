"""Building HTML in which text stays text: everything is escaped unless it is already `Html`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})
WHEN = "when"


class Html(str):
    """Markup that is safe to insert as it is."""

    __slots__ = ()


def escape(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")


def join(*children: object) -> Html:
    """Children one after another. Iterables are flattened; None and False are left out."""
    return Html(_markup(children))


def _markup(children: Iterable[object]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is not None and child is not False:
            parts.append(_markup(child) if hasattr(child, "__iter__") else escape(str(child)))
    return "".join(parts)


def h(tag: str, /, *children: object, **attributes: object) -> Html:
    """An element. `class_` gives `class` and `aria_label` gives `aria-label`.

    None leaves an attribute out. A bool is `true` or `false` for ARIA, and otherwise switches the
    attribute on or off. A list gives its true items, spaced, which suits `class_`.
    """
    opening = tag
    for key, value in attributes.items():
        if isinstance(value, list):
            opening += _attribute(key, " ".join(filter(None, value)))
        elif value is not None:
            opening += _attribute(key, value if isinstance(value, bool) else str(value))
    return Html(f"<{opening}>" if tag in _VOID else f"<{opening}>{_markup(children)}</{tag}>")


def _attribute(key: str, value: str | bool) -> str:
    name = key.rstrip("_").replace("_", "-")
    if isinstance(value, str):
        return f' {name}="{escape(value)}"'
    if name.startswith("aria-"):
        return f' {name}="{str(value).lower()}"'
    return f" {name}" if value else ""


def on(event: str, /, **arguments: object) -> dict[str, Any]:
    """Attributes that make a button, link, form or field send an event to its widget.

    `when` is not passed on: it names the situation that the control is for, so that a tap from an
    earlier one is known.
    """
    packed = json.dumps(arguments, ensure_ascii=False, separators=(",", ":"))
    return {"data_event": event, "data_args": packed}


def offers(view: str, event: str, arguments: Mapping[str, object]) -> bool:
    """Whether a view has a control that sends exactly this."""
    sent = on(event, **arguments)
    return f'data-event="{escape(event)}" data-args="{escape(sent["data_args"])}"' in view
