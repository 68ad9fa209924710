"""The verdict on two hands."""

from __future__ import annotations

from ....rules.comparison import SIDES, Side, Verdict
from ....rules.ruleset import Rules
from ....rules.tiles import Tile
from ....text import verdicts
from ....text.by_name import NameVerdict
from ....text.fixes import offers
from ....text.judging import Judgement, decided_otherwise
from ....text.neighbours import difference
from ....text.phrase import Phrase
from ....text.verdicts import stronger_side
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.links import verdict_topic
from ...views.tiles import tile_button
from ...views.verdict import outcome_line, step_list
from .pieces import choices, fix_buttons, foot, hands_read, remarks, side_name


def headline(ctx: Context, verdict: Verdict | NameVerdict) -> Html:
    """A tick or a cross says what happens at the table, which takes stated roles."""
    line = verdicts.headline(verdict) if isinstance(verdict, Verdict) else verdict.headline
    tone = verdict.outcome if verdict.roles == "stated" else "neutral"
    return outcome_line(tone, ctx.phrase(line))


def two_hands(ctx: Context, judgement: Judgement, verdict: Verdict | NameVerdict) -> Html:
    if isinstance(verdict, Verdict):
        why, notes, topic = (
            step_list(ctx, verdict),
            verdicts.remarks(verdict),
            verdict_topic(verdict),
        )
    else:
        why, notes = h("p", ctx.phrase(verdict.reason)), verdict.remarks
        topics = {"size": "answer", "kind": "kinds", "suit": "suits"}
        topic = topics.get(verdict.criterion, verdict.previous.kind)
        if verdict.of_suits:
            return join(headline(ctx, verdict), why, foot(ctx, verdict.rules, topic))
    is_neutral, order = verdict.roles == "unstated", verdicts.order_of_play(verdict)
    return join(
        headline(ctx, verdict),
        is_neutral and hands_read(ctx, judgement),
        why,
        order and h("p", ctx.phrase(order), class_="lx-judge-order"),
        (_suit_question(ctx, judgement, side) for side in SIDES),
        is_neutral and _role_question(ctx, judgement, verdict),
        remarks(ctx, *notes),
        (fix_buttons(ctx, judgement, side, offers(judgement, side)) for side in SIDES),
        _elsewhere(ctx, judgement),
        foot(ctx, verdict.rules, topic),
    )


def _role_question(ctx: Context, judgement: Judgement, verdict: Verdict | NameVerdict) -> Html:
    names, texts = verdicts.hand_names(verdict), judgement.texts
    answers = (
        button(
            h("span", ctx.phrase(side_name(judgement, side)), " ", ctx.phrase(names[side])),
            **on("restate", previous=texts[side], challenge=texts[other]),
        )
        for side, other in (SIDES, SIDES[::-1])
    )
    return h("div", choices(ctx.say("judge.which_on_table"), answers), id="roles")


def _suit_question(ctx: Context, judgement: Judgement, side: Side) -> Html | None:
    verdict = judgement.verdict
    if not (isinstance(verdict, Verdict) and (suits := verdict.open_suits(side))):
        return None
    number = verdict.deciding(side)[0].number
    tiles = (Tile(number, suit) for suit in suits)
    return choices(
        ctx.say("judge.choose_suit", side=side_name(judgement, side), number=number),
        (tile_button(ctx, tile, **on("pick", side=side, tile=str(tile))) for tile in tiles),
    )


def _elsewhere(ctx: Context, judgement: Judgement) -> Html | None:
    others = [_switch(ctx, judgement, *other) for other in decided_otherwise(judgement)]
    return notice(choices(ctx.say("judge.elsewhere"), others), id="elsewhere") if others else None


def _switch(ctx: Context, judgement: Judgement, there: Rules, outcome: str) -> Html:
    result = Phrase(f"verdict.{outcome}")
    if judgement.roles == "unstated" and (stronger := stronger_side(outcome)):
        result = Phrase("judge.elsewhere_stronger", side=side_name(judgement, stronger))
    label = ctx.say(
        "judge.elsewhere_outcome", table=difference(judgement.rules, there), outcome=result
    )
    return button(label, **on("switch", rules=there.to_params()))
