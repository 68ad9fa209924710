"""The parts of the judge that change as the reader types."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ....rules.comparison import SIDES, Side, Verdict
from ....rules.errors import LexioError
from ....rules.ruleset import EVERY_DEAL, Rules
from ....rules.tiles import Suit, Tile
from ....text.by_name import NameVerdict
from ....text.errors import cause
from ....text.fixes import Fix, offers
from ....text.judging import Judgement, decided_otherwise
from ....text.language import typed
from ....text.neighbours import difference
from ....text.phrase import Phrase, kind_name, table_name
from ....text.verdicts import assumption, headline, ignoring
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.links import RULE_PAGES, error_topic, rule_link, verdict_topic
from ...views.tiles import hand, tile_button
from ...views.verdict import (
    kind_label,
    lit_tiles,
    outcome_line,
    refusal,
    stronger_side,
    verdict_steps,
)

_EXAMPLES = (("23456", "12345"), ("3~7", "78912"))
_LARGEST_HAND = max(rules.hand_size for rules in EVERY_DEAL)
_CHARACTERS_AROUND = 24


def shown_hand(ctx: Context, judgement: Judgement, side: Side) -> Html:
    given = judgement.hands[side]
    lit = lit_tiles(judgement.verdict, side) if isinstance(judgement.verdict, Verdict) else ()
    return hand(ctx, given.tiles[:_LARGEST_HAND], lit)


def shown_kind(ctx: Context, judgement: Judgement, side: Side) -> Html:
    play = judgement.hands[side].play
    return join(play and kind_label(ctx, play.kind, side == stronger_side(judgement.outcome)))


def outcome_in_brief(ctx: Context, judgement: Judgement) -> Html:
    """For a phone, where the open palette pushes the verdict off the screen."""
    if verdict := judgement.verdict:
        line = headline(verdict) if isinstance(verdict, Verdict) else verdict.headline
        return outcome_line(verdict.outcome, ctx.phrase(line))
    error = next((given.error for given in judgement.hands.values() if given.error), None)
    return join(error and outcome_line("error", ctx.phrase(cause(error))))


def result(ctx: Context, judgement: Judgement) -> Html:
    if isinstance(judgement.verdict, Verdict):
        return _verdict(ctx, judgement, judgement.verdict)
    if judgement.verdict:
        return _name_verdict(ctx, judgement, judgement.verdict)
    errors = [(side, given.error) for side, given in judgement.hands.items() if given.error]
    if [error.code for _, error in errors] == ["ambiguous"] * len(SIDES):
        errors = errors[:1]  # The answer for one hand usually settles the other.
    shown = [_error(ctx, judgement, side, error) for side, error in errors]
    return join(shown or _prompt(ctx, judgement), _remark(ctx, ignoring(judgement.ignored)))


def bad_link(ctx: Context, error: LexioError, rules: Rules) -> Html:
    use = button(
        ctx.say("judge.use_rules", table=table_name(rules)), **on("switch", rules=rules.to_params())
    )
    title = outcome_line("error", ctx.say("judge.bad_link"))
    return join(title, h("p", ctx.phrase(cause(error))), use)


def _prompt(ctx: Context, judgement: Judgement) -> Html:
    for side, other in (SIDES, SIDES[::-1]):
        if play := judgement.hands[other].play:
            return join(h("p", ctx.say(f"judge.prompt.{side}")), _remark(ctx, assumption(play)))
    names = tuple(kind_name(kind).text(ctx.lang) for kind in ("full_house", "flush"))
    examples = (
        button(f"{previous} vs {challenge}", **on("fill", previous=previous, challenge=challenge))
        for previous, challenge in (names, *_EXAMPLES)
    )
    return join(
        h("p", ctx.say("judge.prompt.both")),
        _choices(ctx.say("judge.try"), examples),
        _notation_link(ctx),
    )


def _verdict(ctx: Context, judgement: Judgement, verdict: Verdict) -> Html:
    return join(
        verdict_steps(ctx, verdict),
        _remark(ctx, ignoring(judgement.ignored)),
        (_suit_question(ctx, verdict, side) for side in SIDES),
        (_offers(ctx, side, offers(judgement, side)) for side in SIDES),
        _elsewhere(ctx, judgement),
        _foot(ctx, verdict.rules, verdict_topic(verdict)),
    )


def _name_verdict(ctx: Context, judgement: Judgement, verdict: NameVerdict) -> Html:
    topic = {"size": "answer", "kind": "kinds"}.get(verdict.criterion, verdict.previous.kind)
    return join(
        outcome_line(verdict.outcome, ctx.phrase(verdict.headline)),
        h("p", ctx.phrase(verdict.reason)),
        (_remark(ctx, remark) for remark in (*verdict.remarks, ignoring(judgement.ignored))),
        _elsewhere(ctx, judgement),
        _foot(ctx, verdict.rules, topic),
    )


def _remark(ctx: Context, remark: Phrase | None) -> Html | None:
    return h("p", ctx.phrase(remark), class_="lx-remark") if remark else None


@cache
def _foot(ctx: Context, rules: Rules, topic: str) -> Html:
    table = h("span", ctx.phrase(table_name(rules)), class_="lx-label")
    return h("div", table, rule_link(ctx, topic), class_="lx-judge-foot")


def _suit_question(ctx: Context, verdict: Verdict, side: Side) -> Html | None:
    if not (suits := verdict.open_suits(side)):
        return None
    return _suit_choices(ctx, side, verdict.deciding(side)[0].number, suits)


@cache
def _suit_choices(ctx: Context, side: Side, number: int, suits: tuple[Suit, ...]) -> Html:
    tiles = (Tile(number, suit) for suit in suits)
    return _choices(
        ctx.say("judge.choose_suit", side=Phrase(f"name.{side}"), number=number),
        (tile_button(ctx, tile, **on("pick", side=side, tile=str(tile))) for tile in tiles),
    )


def _elsewhere(ctx: Context, judgement: Judgement) -> Html | None:
    others = [_switch(ctx, judgement.rules, *other) for other in decided_otherwise(judgement)]
    return notice(_choices(ctx.say("judge.elsewhere"), others), id="elsewhere") if others else None


@cache
def _switch(ctx: Context, here: Rules, there: Rules, outcome: str) -> Html:
    table, result = difference(here, there), Phrase(f"verdict.{outcome}")
    label = ctx.say("judge.elsewhere_outcome", table=table, outcome=result)
    return button(label, **on("switch", rules=there.to_params()))


def _error(ctx: Context, judgement: Judgement, side: Side, error: LexioError) -> Html:
    topic = error_topic(error.code)
    return join(
        refusal(ctx, error),
        _pointer(error),
        error.code == "too_many_tiles" and _board_link(ctx, judgement, side),
        _offers(ctx, side, offers(judgement, side)),
        rule_link(ctx, topic) if topic else _notation_link(ctx),
    )


def _board_link(ctx: Context, judgement: Judgement, side: Side) -> Html | None:
    """More tiles than any play may be a whole hand, and the other input the play to beat."""
    held = judgement.hands[side].tiles
    if len(held) > _LARGEST_HAND:
        return None
    position = {"hand": typed(ctx.lang, held)}
    for other in judgement.hands.values():
        if other.play and not other.by_name:
            position["on"] = typed(ctx.lang, other.tiles)
    address = ctx.url("analysis/", position | judgement.rules.to_params())
    label = ctx.say("judge.whole_hand")
    return h("p", h("a", label, href=address, class_="lx-button lx-primary"))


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
            on("switch", rules=fix.rules.to_params())
            if fix.rules
            else on("fill", **{side: fix.text})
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
