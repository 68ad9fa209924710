"""The shapes that a picture is made of: tiles, and text that wraps."""

from __future__ import annotations

import re
from collections.abc import Iterator
from unicodedata import east_asian_width

from ...rules.tiles import Tile
from .emblems import LOOKS, SIDE

TILE_WIDTH, TILE_HEIGHT = 60, 82
GOLD = "#ffc94d"

_FONTS = {
    "ko": "'Apple SD Gothic Neo','Noto Sans CJK KR','Malgun Gothic',",
    "ja": "'Hiragino Sans','Noto Sans CJK JP','Yu Gothic',",
}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
# A line breaks at a space. Japanese has none, and breaks after the kana or stop that ends a phrase.
_UNBROKEN = re.compile(r"[^\sぁ-ん、。：]*[ぁ-ん]*[、。：）]*\s*")


class Picture(str):
    """The text of an SVG file. A notebook shows it as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def element(name: str, content: str = "", /, **attributes: object) -> str:
    """`content` is markup. An attribute's underscores become hyphens."""
    written = "".join(
        f' {key.replace("_", "-")}="{str(value).translate(_ESCAPES)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def picture(width: int, height: int, shapes: str, alternative: str, lang: str) -> Picture:
    """With no ids, so that any number of pictures can stand in one page."""
    return Picture(
        element(
            "svg",
            element("title", alternative.translate(_ESCAPES)) + shapes,
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            role="img",
            aria_label=alternative,
            lang=lang,
            font_family=f"{_FONTS.get(lang, '')}Helvetica,Arial,sans-serif",
        )
    )


def box(x: int, y: int, width: int, height: int, radius: int, **paint: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def text(x: int, baseline: int, words: str, size: int, colour: str, **style: object) -> str:
    content = words.translate(_ESCAPES)
    return element("text", content, x=x, y=baseline, font_size=size, fill=colour, **style)


def tile_shape(x: int, y: int, tile: Tile, lit: bool, cards: bool) -> str:
    """With `cards`, the suit is shown by its card symbol."""
    look, middle = LOOKS[tile.suit], TILE_WIDTH // 2
    glow = box(-4, -4, TILE_WIDTH + 8, TILE_HEIGHT + 8, 14, fill=GOLD) if lit else ""
    shapes = (
        box(0, 0, TILE_WIDTH, TILE_HEIGHT, 10, fill="#05070a"),
        box(0, 0, TILE_WIDTH, TILE_HEIGHT - 5, 10, fill="#1d222c", stroke="#4b5563"),
        text(middle, 36, str(tile.number), 34, look.colour, font_weight=700, text_anchor="middle"),
        element(
            "path",
            d=look.card_symbol if cards else look.emblem,
            fill=look.colour,
            transform=f"translate({middle - SIDE // 2} 45)",
        ),
    )
    return element("g", glow + "".join(shapes), transform=f"translate({x} {y})")


def wrapped(words: str, size: int, width: int) -> Iterator[str]:
    """Lines that fit the width. The reader's font is unknown, so letters are taken to be wide."""
    line = ""
    for piece in _UNBROKEN.findall(words):
        if line and sum(map(_ems, (line + piece).rstrip())) * size > width:
            yield line.rstrip()
            line = ""
        line += piece
    yield line.rstrip()


def _ems(letter: str) -> float:
    if east_asian_width(letter) in ("W", "F", "A"):
        return 1
    return 0.35 if letter in " .,:;()il" else 0.66
