"""Reads what an author gives a macro: tiles in any notation, and rule options."""

from __future__ import annotations

from lexio_rules import LexioError, Rules, parse_tiles
from lexio_rules.rules.ruleset import PARAMETERS
from lexio_rules.rules.tiles import Tiles

from .slips import PageError, unknown


def unreadable(text: str, error: LexioError) -> PageError:
    return PageError(f'In "{text}": {error.message()}')


def read_text(given: object) -> str:
    """A single tile may be written as a bare number."""
    if not isinstance(given, str | int):
        raise PageError(f'Write tiles in quotes, as in "9h 9d", not as {given!r}.')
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
    return Rules.from_params(options)
