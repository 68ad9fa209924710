"""Holds what comes from the page to the annotations of an event or a session."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

_JSON_TYPES = (bool, dict, float, int, list, str, NoneType)


def _outer_types(annotation: object, name: str) -> tuple[type, ...]:
    """`list[str] | None` gives `list` and `NoneType`."""
    outer = get_origin(annotation) or annotation
    if outer in (Union, UnionType):
        return tuple(kind for one in get_args(annotation) for kind in _outer_types(one, name))
    if not isinstance(outer, type) or outer not in _JSON_TYPES:
        raise TypeError(f"{name} needs an annotation that JSON can carry, such as int or list[str]")
    # JavaScript writes 1.0 as 1.
    return (float, int) if outer is float else (outer,)


@cache
def argument_types(event: Callable[..., None]) -> dict[str, tuple[type, ...]]:
    """By name, apart from the widget, which comes first."""
    code, hints = event.__code__, get_type_hints(event)
    names = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount]
    return {name: _outer_types(hints.get(name), f"{name} of {event.__name__}") for name in names}


def check_arguments(event: Callable[..., None], given: Mapping[str, object]) -> None:
    """A mismatch is a fault in a view, never the reader's."""
    expected = argument_types(event)
    for name, value in given.items():
        if type(value) not in expected.get(name, ()):
            raise TypeError(f"{event.__name__} does not take {name}={value!r}")


@cache
def _field_types(session_class: Any) -> dict[str, tuple[type, ...]]:
    hints, names = get_type_hints(session_class), (field.name for field in fields(session_class))
    return {n: _outer_types(hints[n], f"{n} of {session_class.__name__}") for n in names}


def read_session(session_class: Any, data: Mapping[str, object]) -> Any:
    """A tab may outlive a release, so whatever no longer fits takes its default."""
    expected = _field_types(session_class)
    fitting = {name: value for name, value in data.items() if type(value) in expected.get(name, ())}
    return session_class(**fitting)
