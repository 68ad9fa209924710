"""The parts of the judge that change as the reader types."""

from __future__ import annotations

from collections.abc import Iterable

from ....rules.comparison import SIDES, Side, Verdict
from ....rules.errors import LexioError
from ....rules.ruleset import Rules
from ....rules.tiles import Tile
from ....text.errors import cause
from ....text.fixes import Fix, difference, fixes, verdict_fixes
from ....text.judging import Judgement, decided_otherwise
from ....text.phrase import Phrase, kind_name, table_name
from ....text.verdicts import assumption, headline
from ....views.context import Context
from ....views.controls import button, notice
from ....views.html import Html, h, join, on
from ....views.links import RULE_PAGES, error_topic, rule_link, verdict_topic
from ....views.tiles import hand, tile_button
from ....views.verdict import outcome_line, refusal, verdict_steps

_EXAMPLES = (("23456", "12345"), ("44455", "22333"), ("3~7", "78912"))
_MOST_TILES_SHOWN = 15
_CHARACTERS_AROUND = 24


def shown_hand(ctx: Context, judgement: Judgement, side: Side) -> Html:
    given = judgement.hands[side]
    lit = judgement.verdict.deciding(side) if judgement.verdict else ()
    return hand(ctx, given.tiles[:_MOST_TILES_SHOWN], lit)


def shown_kind(ctx: Context, judgement: Judgement, side: Side) -> Html:
    play = judgement.hands[side].play
    return join(play and ctx.phrase(kind_name(play.kind)))


def outcome_in_brief(ctx: Context, judgement: Judgement) -> Html:
    """For a phone, where the open palette pushes the verdict off the screen."""
    verdict = judgement.verdict
    return join(verdict and outcome_line(verdict.outcome, ctx.phrase(headline(verdict))))


def result(ctx: Context, judgement: Judgement) -> Html:
    if judgement.verdict:
        return _verdict(ctx, judgement, judgement.verdict)
    errors = [(side, given.error) for side, given in judgement.hands.items() if given.error]
    if errors:
        return join(_error(ctx, side, error) for side, error in errors)
    return _prompt(ctx, judgement)


def bad_link(ctx: Context, error: LexioError, rules: Rules) -> Html:
    use = button(
        ctx.say("judge.use_rules", table=table_name(rules)), **on("switch", **rules.to_params())
    )
    title = outcome_line("error", ctx.say("judge.bad_link"))
    return join(title, h("p", ctx.phrase(cause(error))), use)


def _prompt(ctx: Context, judgement: Judgement) -> Html:
    for side, other in (SIDES, SIDES[::-1]):
        if play := judgement.hands[other].play:
            assumed = assumption(play)
            remark = assumed and h("p", ctx.phrase(assumed), class_="lx-remark")
            return join(h("p", ctx.say(f"judge.prompt.{side}")), remark)
    examples = (
        button(f"{previous} vs {challenge}", **on("fill", previous=previous, challenge=challenge))
        for previous, challenge in _EXAMPLES
    )
    return join(
        h("p", ctx.say("judge.prompt.both")),
        _choices(ctx.say("judge.try"), examples),
        _notation_link(ctx),
    )


def _verdict(ctx: Context, judgement: Judgement, verdict: Verdict) -> Html:
    offers = verdict_fixes(verdict)
    return join(
        verdict_steps(ctx, verdict),
        (_suit_question(ctx, verdict, side) for side in SIDES),
        (_offers(ctx, side, [fix for at, fix in offers if at == side]) for side in SIDES),
        _elsewhere(ctx, judgement),
        h(
            "div",
            h("span", ctx.phrase(table_name(verdict.rules)), class_="lx-label"),
            rule_link(ctx, verdict_topic(verdict)),
            class_="lx-judge-foot",
        ),
    )


def _suit_question(ctx: Context, verdict: Verdict, side: Side) -> Html | None:
    if not (suits := verdict.open_suits(side)):
        return None
    number = verdict.deciding(side)[0].number
    tiles = (Tile(number, suit) for suit in suits)
    return _choices(
        ctx.say("judge.choose_suit", side=Phrase(f"name.{side}"), number=number),
        (tile_button(ctx, tile, **on("pick", side=side, tile=str(tile))) for tile in tiles),
    )


def _elsewhere(ctx: Context, judgement: Judgement) -> Html | None:
    others = [
        button(
            ctx.say(
                "judge.elsewhere_outcome",
                table=difference(judgement.rules, rules),
                outcome=Phrase(f"verdict.{outcome}"),
            ),
            **on("switch", **rules.to_params()),
        )
        for rules, outcome in decided_otherwise(judgement)
    ]
    return notice(_choices(ctx.say("judge.elsewhere"), others), id="elsewhere") if others else None


def _error(ctx: Context, side: Side, error: LexioError) -> Html:
    topic = error_topic(error.code)
    return join(
        refusal(ctx, error),
        _pointer(error),
        _offers(ctx, side, fixes(error)),
        rule_link(ctx, topic) if topic else _notation_link(ctx),
    )


def _pointer(error: LexioError) -> Html | None:
    """The text as typed, with the part not understood marked."""
    if "span" not in error.details:
        return None
    text, (start, end) = error.details["text"], error.details["span"]
    before, after = text[:start][-_CHARACTERS_AROUND:], text[end:][:_CHARACTERS_AROUND]
    return h("p", before, h("mark", text[start:end]), after, class_="lx-judge-typed")


def _offers(ctx: Context, side: Side, offered: list[Fix]) -> Html:
    def offer(fix: Fix) -> Html:
        label = ctx.suit(fix.one_suit) if fix.one_suit else ctx.phrase(fix.label)
        event = (
            on("switch", **fix.rules.to_params()) if fix.rules else on("fill", **{side: fix.text})
        )
        return button(h("span", label), **event)

    suits = [offer(fix) for fix in offered if fix.one_suit]
    others = [offer(fix) for fix in offered if not fix.one_suit]
    return join(
        suits and _choices(ctx.say("judge.all_one_suit", side=Phrase(f"name.{side}")), suits),
        others and _choices(ctx.say("judge.did_you_mean"), others),
    )


def _choices(question: Html, answers: Iterable[Html]) -> Html:
    return h("fieldset", h("legend", question), h("div", answers), class_="lx-judge-choices")


def _notation_link(ctx: Context) -> Html:
    return h("a", ctx.say("judge.notation"), href=ctx.url(RULE_PAGES["notation"]), class_="lx-link")
