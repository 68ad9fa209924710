"""What beats one hand. Each answer is a button that makes it the challenge."""

from __future__ import annotations

from ....rules.beating import Beaters, beats, kinds_above
from ....rules.combinations import Combination
from ....rules.ruleset import Rules
from ....text import beating
from ....text.judging import TypedHand
from ....text.language import typed
from ....text.phrase import kind_name
from ...views.context import Context
from ...views.html import Html, h, join, on
from ...views.tiles import hand
from ...views.verdict import outcome_line
from .pieces import choices, foot, remarks


def one_hand(ctx: Context, given: TypedHand, play: Combination, rules: Rules) -> Html:
    if given.by_name:
        return join(_by_name(ctx, given.own, play, rules), foot(ctx, rules, play.kind))
    found = beats(play, rules)
    answers = [_answer(ctx, given.own, answer) for answer in found.by_kind]
    return join(
        outcome_line("neutral", ctx.phrase(beating.headline(found))),
        h("p", ctx.phrase(beating.count(found)), class_="lx-judge-order"),
        _share(found),
        _answers(ctx.phrase(beating.weakest_label(found)), answers[:1]),
        _answers(ctx.say("judge.higher_kinds"), answers[1:]),
        remarks(ctx, *beating.remarks(found)),
        foot(ctx, rules, play.kind),
    )


def _by_name(ctx: Context, text: str, play: Combination, rules: Rules) -> Html:
    above = [_answer(ctx, text, Combination(kind, ())) for kind in kinds_above(play.kind)]
    return join(
        outcome_line("neutral", ctx.say("beats.question", hand=kind_name(play.kind))),
        (h("p", ctx.phrase(sentence)) for sentence in beating.within_kind(play, rules)),
        _answers(ctx.say("judge.higher_kinds"), above),
    )


def _share(found: Beaters) -> Html | None:
    """The count again, as a bar."""
    if not found.stronger:
        return None
    filled = h("span", style=f"width:{found.stronger / found.of:.1%}")
    return h("div", filled, class_="lx-judge-share", aria_hidden=True)


def _answers(label: Html, buttons: list[Html]) -> Html | None:
    return choices(label, buttons) if buttons else None


def _answer(ctx: Context, previous: str, play: Combination) -> Html:
    name = kind_name(play.kind).text(ctx.lang)
    event = on("fill", previous=previous, challenge=typed(ctx.lang, play) or name)
    shown = h("span", name), " ", hand(ctx, play, small=True)
    return h("button", shown, type="button", class_="lx-button lx-judge-answer", **event)
