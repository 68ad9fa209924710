"""The review's accuracy and the reach of the reasons, from the stored results."""

from __future__ import annotations

from itertools import zip_longest

from lexio_rules.lab.simulations.reasons import REASONS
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


def reason_share(ctx: Context) -> Html:
    counts = {name: round(one.mean * REASONS.cases) for name, one in REASONS.estimates().items()}
    share, nearest_share = (
        f"{counts[f'{which}.explained'] / counts[f'{which}.compared']:.1%}"
        for which in ("all", "nearest")
    )
    sizes = {"compared": counts["all.compared"], "nearest": counts["nearest.compared"]}
    shares = {"share": share, "nearest_share": nearest_share}
    return h("p", ctx.say("bench.reasons", rounds=REASONS.cases, **sizes, **shares))


PAGE_MACROS = [review_accuracy, reason_share]
