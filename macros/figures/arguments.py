"""Reads what an author gives a macro: tiles in any notation, rule options and lessons."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from lexio_rules import LexioError, Rules, parse_tiles
from lexio_rules.rules.ruleset import PARAMETERS
from lexio_rules.rules.tiles import Tiles


class ArgumentError(Exception):
    """A macro was given something that it cannot use. The message is for the page's author."""


def unknown(what: str, given: object, known: Iterable[str]) -> ArgumentError:
    """Names the nearest right spelling, or failing that every one."""
    names = list(known)
    nearest = get_close_matches(str(given), names, 1)
    hint = f'Did you mean "{nearest[0]}"?' if nearest else f"Choose from: {', '.join(names)}."
    return ArgumentError(f'There is no {what} "{given}". {hint}')


def unreadable(text: str, error: LexioError) -> ArgumentError:
    return ArgumentError(f'In "{text}": {error.message()}')


def read_text(given: object) -> str:
    """A single tile may be written as a bare number."""
    if not isinstance(given, str | int):
        raise ArgumentError(f'Write tiles in quotes, as in "9h 9d", not as {given!r}.')
    return str(given)


def read_tiles(given: object, rules: Rules | None = None) -> Tiles:
    text = read_text(given)
    try:
        return parse_tiles(text, rules)
    except LexioError as error:
        raise unreadable(text, error) from None


def read_rules(options: dict[str, object]) -> Rules:
    """From the parameters of a judge link, such as `players=4, flush="top"`."""
    for name in options:
        if name not in PARAMETERS:
            raise unknown("argument", name, (*PARAMETERS, "lesson"))
    try:
        return Rules.from_params(options)
    except LexioError as error:
        raise ArgumentError(error.message()) from None
