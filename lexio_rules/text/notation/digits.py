"""Splitting strings of digits, such as `22333`, into tiles."""

from __future__ import annotations

from collections.abc import Iterator

from ...rules.combinations import SIZES, classify
from ...rules.errors import LexioError
from ...rules.ruleset import PLAYER_COUNTS, Rules
from ...rules.tiles import NUMBERS, Tile, Tiles
from .source import Item, Source

# One more than a play, so that six tiles are read and then refused as too many.
_MOST_TILES = max(SIZES) + 1
# These are far more likely a slip for a large number than two tiles.
_NEVER_SPLIT = range(max(NUMBERS) + 1, 21)


def readings(source: Source, items: list[Item], rules: Rules) -> list[Tiles]:
    """The sensible ways to read the items as tiles: usually one, and never none."""
    strings = [item for item in items if not _is_one_tile(item)]
    if not strings:
        return [tuple(Tile(int(item.token.text), item.suit) for item in items)]
    for item in strings:
        if item.token.kind != "digits" or int(item.token.text) in (0, *_NEVER_SPLIT):
            raise LexioError("no_such_number", **source.at(item.token))
    different: dict[Tiles, Tiles] = {}
    for tiles in _splits(items, _MOST_TILES):
        different.setdefault(tuple(sorted(tiles)), tiles)
    possible = list(different.values())
    for table in (rules, rules.with_options(players=max(PLAYER_COUNTS))):
        if meant := [tiles for tiles in possible if _is_meant_as_play(tiles, table)]:
            return meant
    for item in strings:
        if len(item.token.text) == len(set(item.token.text)) == 2:
            raise LexioError("no_such_number", readings=possible[:1], **source.at(item.token))
    if len(possible) == 1:
        return possible
    raise LexioError("unreadable_digits", readings=possible[:3], **source.at(strings[0].token))


def _is_one_tile(item: Item) -> bool:
    return len(item.token.text) <= 2 and int(item.token.text) in NUMBERS


def _splits(items: list[Item], room: int) -> Iterator[Tiles]:
    if not items:
        yield ()
        return
    item = items[0]
    ways = [(int(item.token.text),)] if _is_one_tile(item) else _numbers(item.token.text, room)
    for numbers in ways:
        if len(numbers) <= room:
            for rest in _splits(items[1:], room - len(numbers)):
                yield _tiles(item, numbers) + rest


def _numbers(digits: str, room: int) -> Iterator[tuple[int, ...]]:
    if not digits:
        yield ()
    elif room and digits[0] != "0":
        for size in (2, 1):
            if len(digits) >= size and int(digits[:size]) in NUMBERS:
                for rest in _numbers(digits[size:], room - 1):
                    yield (int(digits[:size]), *rest)


def _tiles(item: Item, numbers: tuple[int, ...]) -> Tiles:
    """A suit joined to the string belongs to the tile at that end."""
    joined = 0 if item.suit_first else len(numbers) - 1
    return tuple(
        Tile(number, item.suit if item.for_whole_hand or at == joined else None)
        for at, number in enumerate(numbers)
    )


def _is_meant_as_play(tiles: Tiles, rules: Rules) -> bool:
    """Playable, or a would-be run, which deserves its own explanation."""
    try:
        classify(tiles, rules)
    except LexioError as error:
        return "run" in error.details
    return True
