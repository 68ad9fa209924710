"""Where things stand in the picture of a hand, and in that of a verdict."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from math import ceil

from ...rules.combinations import Combination
from ...rules.comparison import SIDES, Side, Verdict
from ...rules.tiles import Tile, Tiles
from .. import verdicts
from ..by_name import Named, NameVerdict
from ..language import space, written
from ..phrase import Phrase, kind_name, table_name
from .svg import GOLD, TILE_HEIGHT, TILE_WIDTH, Picture, box, picture, text, tile_shape, wrapped

_GAP = 10
_TILES_A_ROW = 8
_WIDTH, _MARGIN = 388, 24
_TEXT_WIDTH = _WIDTH - 2 * _MARGIN
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) |(?<=。)(?=.)")
_INK, _MUTED, _FELT = "#1d222b", "#525a66", "#14544a"
_TONES = {"wins": "#14683a", "loses": "#b3261e", "ties": "#b3261e", "wrong_size": "#b3261e"}


def hand_picture(tiles: Tiles, lang: str, cards: bool = False) -> Picture:
    """The tiles alone, on no background, in even rows."""
    rows = ceil(len(tiles) / _TILES_A_ROW)
    across, step_x, step_y = ceil(len(tiles) / rows), TILE_WIDTH + _GAP, TILE_HEIGHT + _GAP
    shapes = "".join(
        tile_shape(1 + at % across * step_x, 1 + at // across * step_y, tile, False, cards)
        for at, tile in enumerate(tiles)
    )
    size = across * step_x - _GAP + 2, rows * step_y - _GAP + 2
    return picture(*size, shapes, written(lang, tiles), lang)


def verdict_picture(verdict: Verdict | NameVerdict, lang: str, cards: bool = False) -> Picture:
    """The two hands on felt, then the verdict, its reasons and the rules that it follows."""
    column = _Column(lang, cards)
    for side in SIDES:
        play: Combination = getattr(verdict, side)
        is_stronger = side == verdicts.stronger_side(verdict.outcome)
        column.write(_caption(verdict, side), 17, GOLD if is_stronger else "#fff", bold=True)
        lit = verdicts.lit_tiles(verdict, side) if isinstance(verdict, Verdict) else ()
        column.lay(play.tiles, lit)
    felt = column.y = column.y + _GAP
    column.y += _GAP
    headline = verdicts.headline(verdict) if isinstance(verdict, Verdict) else verdict.headline
    tone = _TONES.get(verdict.outcome, _INK) if verdict.roles == "stated" else _INK
    column.write(headline, 21, tone, bold=True)
    for reason in _reasons(verdict):
        column.write(reason, 16, _INK)
    column.write(table_name(verdict.rules), 13, _MUTED)
    height = column.y + _GAP
    ground = box(0, 0, _WIDTH, height, 0, fill="#faf7f0") + box(0, 0, _WIDTH, felt, 0, fill=_FELT)
    return picture(_WIDTH, height, ground + "".join(column.shapes), column.alternative, lang)


def _caption(verdict: Verdict | NameVerdict, side: Side) -> Phrase:
    """Only stated roles are named."""
    play: Combination = getattr(verdict, side)
    if isinstance(play, Named) and play.suit:
        return Phrase(f"name.suit.{play.suit.key}")
    if verdict.roles == "unstated":
        return kind_name(play.kind)
    return Phrase("verdict.of_side", side=Phrase(f"name.{side}"), remark=kind_name(play.kind))


def _reasons(verdict: Verdict | NameVerdict) -> Iterator[Phrase]:
    if isinstance(verdict, Verdict):
        for label, sentence in verdicts.told_steps(verdict):
            yield Phrase("verdict.of_side", side=label, remark=sentence)
    else:
        yield verdict.reason
    if order := verdicts.order_of_play(verdict):
        yield order
    yield from verdicts.remarks(verdict) if isinstance(verdict, Verdict) else verdict.remarks


class _Column:
    """Fills the picture from the top, and keeps all that it shows as words too."""

    def __init__(self, lang: str, cards: bool) -> None:
        self.y = _GAP + 2
        self.shapes: list[str] = []
        self._lang, self._cards = lang, cards
        self._said: list[str] = []

    @property
    def alternative(self) -> str:
        return "\n".join(self._said)

    def write(self, phrase: Phrase, size: int, colour: str, bold: bool = False) -> None:
        words = phrase.text(self._lang)
        self._said.append(words)
        sentences = _BETWEEN_SENTENCES.split(words)
        for line in (line for one in sentences for line in wrapped(one, size, _TEXT_WIDTH)):
            self.y += round(size * 1.4)
            weight = 700 if bold else 400
            self.shapes.append(text(_MARGIN, self.y, line, size, colour, font_weight=weight))
        self.y += _GAP - 2

    def lay(self, tiles: Tiles, lit: Collection[Tile]) -> None:
        if not tiles:
            return
        self._said[-1] += f"{space(self._lang)}({written(self._lang, tiles)})"
        self.y += 4
        for at, tile in enumerate(tiles):
            x = _MARGIN + at * (TILE_WIDTH + _GAP)
            self.shapes.append(tile_shape(x, self.y, tile, tile in lit, self._cards))
        self.y += TILE_HEIGHT + _GAP - 2
