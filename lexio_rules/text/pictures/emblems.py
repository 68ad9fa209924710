"""Each suit's colour and emblem: the one source for the site's tiles and for pictures."""

from __future__ import annotations

from typing import NamedTuple

from ...rules.tiles import Suit

SIDE = 24
"""Every emblem is an SVG path within a square of this size."""


class Look(NamedTuple):
    """`colour` is for a dark tile. `card_symbol` is what a reader may choose over the emblem."""

    colour: str
    emblem: str
    card_symbol: str


_DASH = "M7 10.5h10v3H7Z"
LOOKS: dict[Suit | None, Look] = {
    Suit.CLOUD: Look(
        "#6ab8ff",
        "M6 20a5.3 5.3 0 0 1-.9-10.5 6.9 6.9 0 0 1 13.3-.9A5.8 5.8 0 0 1 17.7 20Z",
        "M12 1a5.2 5.2 0 0 0-4.3 8.1A5.2 5.2 0 1 0 11 16c0 3-1 5-3 7h8c-2-2-3-4-3-7a5.2 5.2 0"
        " 1 0 3.3-6.9A5.2 5.2 0 0 0 12 1Z",
    ),
    Suit.STAR: Look(
        "#ffd23f",
        "M12 1 15.1 8.7 23.4 9.3 17 14.6 19.1 22.7 12 18.3 4.9 22.7 7 14.6 0.6 9.3 8.9 8.7Z",
        "M12 22C5 16 1.5 12.5 1.5 8.2A5.6 5.6 0 0 1 12 5.6a5.6 5.6 0 0 1 10.5 2.6C22.5 12.5 "
        "19 16 12 22Z",
    ),
    Suit.MOON: Look(
        "#58d68a",
        "M11 1.5A10.6 10.6 0 1 0 22.3 14.5 8.8 8.8 0 0 1 11 1.5Z",
        "M12 0l9 12-9 12-9-12Z",
    ),
    Suit.SUN: Look(
        "#ff7a6b",
        "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM12 0 14 4.9 10 4.9ZM20.5 3.5 18.4 8.4 15.6 "
        "5.6ZM24 12 19.1 14 19.1 10ZM20.5 20.5 15.6 18.4 18.4 15.6ZM12 24 10 19.1 14 "
        "19.1ZM3.5 20.5 5.6 15.6 8.4 18.4ZM0 12 4.9 10 4.9 14ZM3.5 3.5 8.4 5.6 5.6 8.4Z",
        "M12 1C7 6 2 9.5 2 14a4.9 4.9 0 0 0 9 2.6c0 2.4-1 4.4-3 6.4h8c-2-2-3-4-3-6.4a4.9 4.9 "
        "0 0 0 9-2.6c0-4.5-5-8-10-13Z",
    ),
    None: Look("#e9ebef", _DASH, _DASH),
}
"""`None` is a tile whose suit was left out."""
