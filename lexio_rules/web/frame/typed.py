"""Holds what comes from the page to the annotations of an event or a session."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any

_JSON_TYPES = {kind.__name__: kind for kind in (bool, dict, float, int, list, str)}


@cache
def _types(annotation: str) -> tuple[type, ...]:
    """The outer types of `list[str] | None`. One that JSON cannot carry is a `KeyError`."""
    outer = re.sub(r"\[.*\]", "", annotation).split(" | ")
    return tuple(type(None) if name == "None" else _JSON_TYPES[name] for name in outer)


def argument_types(event: Callable[..., None]) -> dict[str, tuple[type, ...]]:
    """By name, apart from the widget, which comes first."""
    widget = event.__code__.co_varnames[0]
    annotations = event.__annotations__.items()
    return {name: _types(kind) for name, kind in annotations if name not in (widget, "return")}


def check_arguments(event: Callable[..., None], given: Mapping[str, object]) -> None:
    """A mismatch is a fault in a view, never the reader's."""
    expected = argument_types(event)
    for name, value in given.items():
        if type(value) not in expected.get(name, ()):
            raise TypeError(f"{event.__name__} does not take {name}={value!r}")


def read_session(session_class: Any, data: Mapping[str, object]) -> Any:
    """A tab may outlive a release, so whatever no longer fits takes its default."""
    fitting = (f.name for f in fields(session_class) if _fits(data, f.name, str(f.type)))
    return session_class(**{name: data[name] for name in fitting})


def _fits(data: Mapping[str, object], name: str, annotation: str) -> bool:
    expected = _types(annotation)
    return name in data and type(data[name]) in expected
