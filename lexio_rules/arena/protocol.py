"""The JSON lines that pass between the arena and a program. Keys are only ever added."""

from __future__ import annotations

import json
from typing import Any

from ..rules.combinations import classify
from ..rules.round import Move, SeatView
from ..rules.ruleset import Rules
from ..rules.tiles import Tiles, from_codes
from ..text.json_forms import Json, rules_json, tiles_json

VERSION = 1


class BadReplyError(Exception):
    """The argument is a line that is no reply."""


class CrashError(Exception):
    """The argument is what is known of the cause."""


def request(view: SeatView, seed: int) -> Json:
    """All that the seat may know, with its legal moves so that a program needs no rules."""
    return {
        "version": VERSION,
        "seed": seed,
        "rules": rules_json(view.rules),
        "seat": view.seat,
        "hand": tiles_json(view.hand),
        "counts": view.counts,
        "moves": [{"seat": seat, "tiles": play and tiles_json(play)} for seat, play in view.moves],
        "previous": view.previous and tiles_json(view.previous),
        "legal": [*map(tiles_json, view.legal_plays()), *[None] * view.can_pass],
    }


def view_of(asked: dict[str, Any]) -> SeatView:
    rules, seat = Rules.from_params(asked["rules"]), asked["seat"]
    moves = tuple(
        Move(move["seat"], move["tiles"] and classify(_tiles(move["tiles"]), rules))
        for move in asked["moves"]
    )
    return SeatView(rules, seat, tuple(asked["counts"]), moves, seat, _tiles(asked["hand"]))


def move_in(line: str) -> str | None:
    """A reply's tiles as text, or None for a pass."""
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        raise BadReplyError(line) from None
    match reply:
        case {"error": str(cause)}:
            raise CrashError(cause)
        case {"tiles": None}:
            return None
        case {"tiles": [*tiles]} if tiles and all(isinstance(tile, str) for tile in tiles):
            return " ".join(tiles)
    raise BadReplyError(line)


def _tiles(names: list[str]) -> Tiles:
    return from_codes(" ".join(names))
