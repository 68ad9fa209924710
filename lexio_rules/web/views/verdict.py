"""A verdict or a refusal: the same markup in a static example, the judge and a lesson."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache

from ...rules.comparison import Verdict
from ...rules.errors import LexioError
from ...rules.tiles import Tile
from ...text.errors import cause
from ...text.phrase import Phrase, kind_name
from ...text.verdicts import headline, remarks, told_steps
from .context import Context
from .html import Html, h, join
from .links import error_topic
from .tiles import hand


def labelled_hand(
    ctx: Context,
    label: object,
    tiles: Iterable[Tile],
    kind: str | None = None,
    lit: Collection[Tile] = (),
    stronger: bool = False,
) -> Html:
    name = kind and h("strong", kind_label(ctx, kind, stronger), class_="lx-kind")
    return h("div", h("div", label, " ", name, class_="lx-label"), hand(ctx, tiles, lit))


@cache
def kind_label(ctx: Context, kind: str, stronger: bool) -> Html:
    mark = stronger and join(" ", h("span", ctx.say("verdict.stronger"), class_="lx-stronger"))
    return join(ctx.phrase(kind_name(kind)), mark)


def outcome_line(outcome: str, text: object) -> Html:
    return h("p", h("span", text), class_=f"lx-outcome lx-{outcome}")


def step_list(ctx: Context, verdict: Verdict) -> Html:
    """Each step that says something, the deciding one marked."""
    told = told_steps(verdict)
    steps = (
        h(
            "li",
            h("span", ctx.phrase(label), class_="lx-label"),
            " ",
            h("span", ctx.phrase(sentence)),
            class_="lx-decisive" if place == len(told) else None,
        )
        for place, (label, sentence) in enumerate(told, 1)
    )
    return h("ol", steps, class_="lx-steps")


def verdict_steps(ctx: Context, verdict: Verdict) -> Html:
    """The outcome first, then the steps, then any remarks."""
    return join(
        outcome_line(verdict.outcome, ctx.phrase(headline(verdict))),
        step_list(ctx, verdict),
        (h("p", ctx.phrase(remark), class_="lx-remark") for remark in remarks(verdict)),
    )


def refusal(ctx: Context, error: LexioError, whose: Phrase | None = None) -> Html:
    """Why a hand or move was refused. A move that is too weak gets its whole verdict."""
    if verdict := error.details.get("verdict"):
        return verdict_steps(ctx, verdict)
    title = ctx.say("verdict.unplayable" if error_topic(error.code) else "verdict.error")
    reason = ctx.phrase(cause(error))
    if side := error.details.get("side"):
        label = h("strong", ctx.phrase(whose or Phrase(f"name.{side}")))
        reason = ctx.say("verdict.of_side", side=label, remark=reason)
    return join(outcome_line("error", title), h("p", reason))
