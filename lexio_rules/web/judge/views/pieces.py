"""What the judge's several kinds of answer have in common."""

from __future__ import annotations

from collections.abc import Iterable

from ....rules.comparison import SIDES, Side, Verdict
from ....rules.ruleset import EVERY_DEAL, Rules
from ....text.fixes import Fix
from ....text.judging import Judgement
from ....text.phrase import Phrase, table_name
from ....text.verdicts import lit_tiles, stronger_side
from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h, join, on
from ...views.links import RULE_PAGES, rule_link
from ...views.tiles import hand
from ...views.verdict import kind_label

LARGEST_HAND = max(rules.hand_size for rules in EVERY_DEAL)


def side_name(judgement: Judgement, side: Side) -> Phrase:
    """A hand's role where the question stated it, and otherwise its place in the answer."""
    if judgement.roles == "stated":
        return Phrase(f"name.{side}")
    return Phrase("judge.numbered", mark="①②"[SIDES.index(side)])


def tiles_read(ctx: Context, judgement: Judgement, side: Side) -> Html:
    lit = lit_tiles(judgement.verdict, side) if isinstance(judgement.verdict, Verdict) else ()
    return hand(ctx, judgement.hands[side].tiles[:LARGEST_HAND], lit)


def kind_read(ctx: Context, judgement: Judgement, side: Side) -> Html:
    play = judgement.hands[side].play
    return join(play and kind_label(ctx, play.kind, side == stronger_side(judgement.outcome)))


def hands_read(ctx: Context, judgement: Judgement) -> Html:
    """Both hands, for a question that has not been divided between the inputs."""

    def shown(side: Side) -> Html:
        kind = h("strong", kind_read(ctx, judgement, side), class_="lx-kind")
        label = h("div", ctx.phrase(side_name(judgement, side)), " ", kind, class_="lx-label")
        return h("div", label, judgement.hands[side].tiles and tiles_read(ctx, judgement, side))

    return h("div", map(shown, SIDES), class_="lx-sides")


def remarks(ctx: Context, *phrases: Phrase | None) -> Html:
    return join(h("p", ctx.phrase(phrase), class_="lx-remark") for phrase in phrases if phrase)


def choices(question: Html, answers: Iterable[Html]) -> Html:
    return h("fieldset", h("legend", question), h("div", answers), class_="lx-judge-choices")


def fix_buttons(ctx: Context, judgement: Judgement, side: Side, fixes: list[Fix]) -> Html:
    def offer(fix: Fix) -> Html:
        label = ctx.suit(fix.one_suit) if fix.one_suit else ctx.phrase(fix.label)
        event = (
            on("switch", rules=fix.rules.to_params())
            if fix.rules
            else on("revise", side=side, text=fix.text)
        )
        return button(h("span", label), **event)

    suits = [offer(fix) for fix in fixes if fix.one_suit]
    others = [offer(fix) for fix in fixes if not fix.one_suit]
    return join(
        suits and choices(ctx.say("judge.all_one_suit", side=side_name(judgement, side)), suits),
        others and choices(ctx.say("judge.did_you_mean"), others),
    )


def foot(ctx: Context, rules: Rules, topic: str) -> Html:
    table = h("span", ctx.phrase(table_name(rules)), class_="lx-label")
    return h("div", table, rule_link(ctx, topic), class_="lx-judge-foot")


def notation_link(ctx: Context) -> Html:
    return h("a", ctx.say("judge.notation"), href=ctx.url(RULE_PAGES["notation"]), class_="lx-link")
