"""A chip, in a picture or as a button."""

from __future__ import annotations

from ...rules.chips import Chips
from .html import Html, h


def chip(chips: Chips, label: str) -> Html:
    return h("span", chips.value, class_=_classes(chips), role="img", aria_label=label)


def chip_button(chips: Chips, label: str, **attributes: object) -> Html:
    """Adds one such chip to an amount."""
    attributes |= {"type": "button", "class_": _classes(chips), "aria_label": label}
    return h("button", f"+{chips.value}", **attributes)


def _classes(chips: Chips) -> str:
    return f"lx-chip lx-chip-{chips.colour}"
