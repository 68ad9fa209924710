"""Everyone's chips through the match. Each line has its own dashes, marker and name."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count

from ....text.language import balance
from ...views.context import Context
from ...views.html import Html, h, join
from .names import Name, shortened

MOST_POINTS = 60
_MOST_MARKED = 12
_WIDTH, _HEIGHT = 340, 200
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 252, 12, 176
_LABEL_HEIGHT = 15
_LABEL_LETTERS = 11

_DASHES = (None, "7 3", "2 3", "9 3 2 3", "12 6")
_MARKERS = (
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3.2-3.2h6.4v6.4h-6.4z",
    "m0-4.5l4.3 7.5h-8.6z",
    "m0-4.6l4.6 4.6l-4.6 4.6l-4.6-4.6z",
    "m-1.3-4.3h2.6v3h3v2.6h-3v3h-2.6v-3h-3v-2.6h3z",
)

Point = tuple[float, float]
History = Sequence[Sequence[int]]


def chart(ctx: Context, history: History, names: Sequence[Name]) -> Html:
    """`history` is the totals at the start and after each of at least one round."""
    last = len(history) - 1
    steps = min(last, MOST_POINTS)
    shown = [step * last // steps for step in range(steps + 1)]
    lines: History = list(zip(*history, strict=True))
    low, high = min(map(min, lines)), max(map(max, lines))

    def x(number: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * number / last, 1)

    def y(chips: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (chips - low) / (high - low), 1)

    grid = (
        join(
            h("path", d=f"M{_LEFT} {y(chips)}H{_RIGHT}"),
            h("text", balance(chips), x=_LEFT - 6, y=y(chips), dy=4, text_anchor="end"),
        )
        for chips in _ticks(low, high)
    )
    numbers = (h("text", n, x=x(n), y=_HEIGHT - 6, text_anchor="middle") for n in _ticks(0, last))
    label_heights = _spread([y(line[-1]) for line in lines])
    labels = shortened(names, _LABEL_LETTERS)
    drawn = (
        _series(seat, [(x(n), y(line[n])) for n in shown], labels[seat], label_heights[seat])
        for seat, line in enumerate(lines)
    )
    described = (
        ctx.text("scores.chart_line", name=name, now=line[-1], high=max(line), low=min(line))
        for name, line in zip(names, lines, strict=True)
    )
    caption = ctx.text("scores.chart" if steps == last else "scores.chart_thinned", count=steps)
    picture = h(
        "svg",
        h("g", grid, numbers, class_="lx-scores-grid"),
        drawn,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=ctx.space.join(described),
    )
    return h("figure", picture, h("figcaption", caption), class_="lx-scores-chart")


def line_sample(seat: int) -> Html:
    """A piece of a seat's line, as a key to the chart."""
    piece = _stroke(seat, [(0, 6), (30, 6)], [(15, 6)])
    return h("svg", piece, viewBox="0 0 30 12", class_="lx-scores-sample", aria_hidden=True)


def _series(seat: int, points: Sequence[Point], name: Name, label_height: float) -> Html:
    gap = (len(points) - 2) // _MOST_MARKED + 1
    beside_label = (_RIGHT + 13, label_height)
    label = h("text", name.text, x=_RIGHT + 21, y=label_height, dy=4)
    return join(_stroke(seat, points, [*points[:0:-gap], beside_label]), label)


def _stroke(seat: int, points: Iterable[Point], marked: Iterable[Point]) -> Html:
    through = " ".join(f"{x},{y}" for x, y in points)
    return h(
        "g",
        h("polyline", points=through, stroke_dasharray=_DASHES[seat]),
        h("path", d="".join(f"M{x} {y}{_MARKERS[seat]}" for x, y in marked)),
        class_=f"lx-scores-line lx-scores-line-{seat}",
    )


def _ticks(low: int, high: int) -> range:
    """At most six round numbers from low to high."""
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    step = next(step for step in steps if high - low < 6 * step)
    return range(low + -low % step, high + 1, step)


def _spread(heights: Sequence[float]) -> list[float]:
    """The same order, moved apart so that labels do not overlap."""
    result = list(heights)
    ceiling: float = _TOP
    for place, seat in enumerate(sorted(range(len(heights)), key=heights.__getitem__), 1):
        floor = _BOTTOM - (len(heights) - place) * _LABEL_HEIGHT
        result[seat] = round(min(max(heights[seat], ceiling), floor), 1)
        ceiling = result[seat] + _LABEL_HEIGHT
    return result
