"""The chips that the reader could expect as a round went on."""

from __future__ import annotations

from ....teaching.review import Review
from ....text.language import signed
from ...views.context import Context
from ...views.html import Html, h, on
from ..game import Game

_LEAST_RANGE = 5


def graph(ctx: Context, game: Game, review: Review, move: int | None = None) -> Html:
    """Slips are dots. With a `move`, a slider lies over it, to drag through the round."""
    points, last = review.graph(game.state, game.seat), len(game.state.moves)
    values = [chips for _, chips in points]
    top, bottom = max([_LEAST_RANGE, *values]), min([-_LEAST_RANGE, *values])

    def place(at: int, chips: float) -> tuple[float, float]:
        return round(100 * at / last, 1), round(10 + 80 * (top - chips) / (top - bottom), 1)

    def path(corners: list[tuple[int, float]]) -> str:
        return " ".join("{},{}".format(*place(*corner)) for corner in corners)

    area = points and [(points[0][0], 0.0), *points, (points[-1][0], 0.0)]
    picture = h(
        "svg",
        h("polygon", points=path(area)),
        h("polyline", points=path([(0, 0), (last, 0)]), class_="lx-graph-zero"),
        h("polyline", points=path(points)),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=ctx.text("review.graph.values", values=[signed(round(v)) for v in values]),
    )
    dots = (
        h("i", style="left:{}%;top:{}%".format(*place(slip.at, dict(points)[slip.at])))
        for slip in review.slips
    )
    slider = move is not None and h(
        "input",
        type="range",
        id="practice-scrub",
        name="move",
        max=last,
        value=move,
        aria_label=ctx.text("review.move"),
        **on("scrub"),
    )
    scale = (h("span", signed(round(end))) for end in (top, bottom))
    return h(
        "div",
        h("div", scale, aria_hidden=True),
        h("div", picture, dots, slider),
        id="practice-graph",
        class_="lx-graph",
    )
