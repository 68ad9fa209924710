"""One macro for every table and picture of the rules."""

from __future__ import annotations

from lexio_rules.web.views.context import Context

from . import box, chips, rankings
from .page_macro import Macro, call
from .slips import pick

CHARTS: dict[str, Macro] = {
    "box": box.box_picture,
    "numbers": box.number_scale,
    "suits": box.suit_table,
    "deals": box.deal_table,
    "deal_strip": box.deal_strip,
    "sizes": rankings.size_picture,
    "kinds": rankings.kinds_table,
    "ladder": rankings.kind_ladder,
    "kind": rankings.kind_figure,
    "runs": rankings.runs_table,
    "ending_in_one": rankings.ending_in_one,
    "counts": rankings.counts_table,
    "chips": chips.chips_table,
    "doubling": chips.doubling_picture,
    "match": chips.match_example,
}


def chart(ctx: Context, name: str, /, *args: object, **kwargs: object) -> str:
    """A table or picture of the rules, for the reader's table. Its name is one of these:

    {{ chart("deals") }}

    {{ chart("kinds", 2, 3) }}

    {{ chart("kind", "flush") }}
    """
    return call(pick("chart", name, CHARTS), ctx, *args, **kwargs)


MACROS = [chart]
