"""The review's accuracy, from the stored results."""

from __future__ import annotations

from itertools import zip_longest

from lexio_rules.lab.simulations.review import ACCURACY, LEAST_LOSSES, REFERENCE_DEALS, SOUND
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tables import prose_table


def review_accuracy(ctx: Context) -> Html:
    counts = {name: round(one.mean * ACCURACY.cases) for name, one in ACCURACY.estimates().items()}
    labels = {SOUND: ctx.say("bench.review.sound")}
    for least, most in zip_longest(LEAST_LOSSES, LEAST_LOSSES[1:]):
        key = "bench.review.between" if most else "bench.review.over"
        labels[str(least)] = ctx.say(key, least=least, most=most)
    rows = (
        (label, counts[f"{name}.tried"], counts[f"{name}.flagged"])
        for name, label in labels.items()
    )
    head = (ctx.say(f"bench.review.{name}") for name in ("move", "tried", "flagged"))
    method = ctx.say("bench.review.method", rounds=ACCURACY.cases, deals=f"{REFERENCE_DEALS:,}")
    return join(h("p", method), prose_table(head, rows))


PAGE_MACROS = [review_accuracy]
