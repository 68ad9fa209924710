"""Mistakes in a page. The build reports each as one message, under the page's file and line."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

_Value = TypeVar("_Value")
_MOST_LISTED = 12


class PageError(Exception):
    """Its text tells the page's author the cause, in whole sentences."""


class QuotedError(PageError):
    """In text quoted from another page, under which the same slip is reported already."""


def unknown(what: str, name: object, names: Iterable[object]) -> PageError:
    """For a name that is none of `names`. It offers the nearest, or else lists a short set."""
    known = {str(one): repr(one) for one in names}
    problem = f"There is no {what} {name!r}."
    if nearest := get_close_matches(str(name).lower(), known, n=1):
        return PageError(f"{problem} Did you mean {known[nearest[0]]}?")
    if len(known) <= _MOST_LISTED:
        return PageError(f"{problem} Choose from {', '.join(known.values())}.")
    (nearest_of_all,) = get_close_matches(str(name), known, n=1, cutoff=0)
    return PageError(f"{problem} The nearest is {known[nearest_of_all]}.")


def pick(what: str, name: str, choices: Mapping[str, _Value]) -> _Value:
    """The choice that a page asked for by name."""
    if name not in choices:
        raise unknown(what, name, choices)
    return choices[name]
