"""The stored formats, as the widgets themselves declare them."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import Any

from .. import WIDGETS
from ..frame.backup_part import Part


def _merging(widget: str) -> ModuleType | None:
    try:
        return import_module(f"lexio_rules.web.{widget}.merging")
    except ModuleNotFoundError as error:
        # A widget that stores nothing has none, and is not even sent to the browser.
        if (error.name or "").removesuffix(".merging") != f"lexio_rules.web.{widget}":
            raise
        return None


DECLARED = {widget: module for widget in WIDGETS if (module := _merging(widget))}
MODULES = tuple(module.__name__ for module in DECLARED.values())
PARTS: dict[str, Part[Any]] = {m.PART.stored.name: m.PART for m in DECLARED.values()}
"""By their names on the device."""
