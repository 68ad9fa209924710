"""Turning a message key and its values into a sentence."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from ..rules.combinations import Combination
from ..rules.ruleset import check_choice
from ..rules.tiles import Suit, Tile

LANGUAGES = ("ko", "en", "ja")
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")

_added_catalogues: list[str] = []


class Quoted(str):
    """A reader's own words, which each language puts in its own quotation marks."""


def add_catalogues(package: str) -> None:
    """Let a program built on the engine bring topics of its own, laid out as `messages` is."""
    _added_catalogues.append(package)


@cache
def catalogue(lang: str, topic: str) -> Mapping[str, str]:
    """One topic's messages, loaded when first needed."""
    check_choice("lang", lang, LANGUAGES)
    own = f"{__package__}.messages.{lang}.{topic}"
    added = (f"{package}.{lang}.{topic}" for package in _added_catalogues)
    module = import_module(next(filter(find_spec, added), own))
    messages: Mapping[str, str] = module.MESSAGES
    return messages


def template(lang: str, key: str) -> str:
    topic, _, name = key.partition(".")
    try:
        return catalogue(lang, topic)[name]
    except KeyError:
        raise KeyError(f"messages/{lang}/{topic}.py has no {name}") from None


def space(lang: str) -> str:
    """What stands between two sentences: nothing in Japanese."""
    return template(lang, "name.between_sentences")


def comma(lang: str) -> str:
    """What stands between the items of a list."""
    return template(lang, "name.between_items")


def say(lang: str, key: str, /, **values: object) -> str:
    """A message as plain text. Tiles, suits and hands among the values are named in full."""
    text = template(lang, key)
    return fill(lang, text, values, lambda value: written(lang, value)) if "{" in text else text


def fill(lang: str, text: str, values: Mapping[str, object], show: Callable[[object], str]) -> str:
    """Put `show(value)` for each placeholder, with the particle or plural that it asks for."""
    filled, placeholders = _split(text)
    for name, forms, following in placeholders:
        value = values[name]
        filled += show(value) + (_inflector(lang)(written(lang, value), forms) if forms else "")
        filled += following
    return filled


@cache
def _split(text: str) -> tuple[str, list[tuple[str, str | None, str]]]:
    """A message's opening, then each placeholder's name and forms with the text that follows."""
    opening, *rest = PLACEHOLDER.split(text)
    return opening, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


@cache
def _inflector(lang: str) -> Callable[[str, str], str]:
    inflect: Callable[[str, str], str] = import_module(f"{__package__}.messages.{lang}").inflect
    return inflect


def written(lang: str, value: object) -> str:
    """A value as a reader would write it. `parse_tiles` reads tiles and hands back."""
    if isinstance(value, Quoted):
        return say(lang, "name.quoted", text=str(value))
    if isinstance(value, Suit):
        return template(lang, f"name.suit.{value.key}")
    if isinstance(value, Tile):
        if value.suit is None:
            return str(value.number)
        return say(lang, "name.tile", suit=value.suit, number=value.number)
    if isinstance(value, Combination):
        return written(lang, value.tiles)
    if isinstance(value, tuple | list):
        mixed = len({isinstance(item, Tile) and item.suit is None for item in value}) > 1
        return comma(lang).join((_joined_tile if mixed else written)(lang, item) for item in value)
    return str(value)


def _joined_tile(lang: str, tile: Tile) -> str:
    """Among bare numbers, a suit that stood apart would read as the whole hand's."""
    if tile.suit is None:
        return str(tile.number)
    return say(lang, "name.joined_tile", suit=tile.suit, number=tile.number)


def typed(lang: str, tiles: Iterable[Tile]) -> str:
    """A hand as briefly as a reader would type it: `해2 달2`, or `2s 2d`."""
    return " ".join(
        say(lang, "name.typed_tile", suit=tile.suit, number=tile.number, letter=tile.suit.letter)
        if tile.suit
        else str(tile)
        for tile in tiles
    )


def balance(number: int) -> str:
    """An amount with a true minus sign: `4`, `−17`."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """A gain or loss with a true minus sign: `+4`, `0`, `−17`."""
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(share: float) -> int | str:
    """A sample cannot show that something is impossible or certain, so it is never 0 or 100."""
    whole = round(100 * share)
    return {0: "<1", 100: ">99"}.get(whole, whole)
