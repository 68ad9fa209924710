"""A challenge against a previous hand, judged by the engine and held to the page's lesson."""

from __future__ import annotations

from lexio_rules import LexioError, Rules, Verdict, classify, compare
from lexio_rules.rules.comparison import SIDES
from lexio_rules.rules.ruleset import STANDARD
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.text.judging import Judgement, judge, judge_line
from lexio_rules.text.verdicts import headline, reason
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.links import error_topic, judge_link
from lexio_rules.web.views.verdict import (
    both_hands,
    labelled_hand,
    outcome_line,
    refusal,
    verdict_steps,
)

from .arguments import read_rules, read_text, unreadable
from .example_hands import EXAMPLES
from .parts import check_lesson, figure
from .slips import PageError, unknown


def judged(previous: str, challenge: str, rules: Rules) -> Verdict | LexioError:
    try:
        return compare(from_codes(previous), from_codes(challenge), rules)
    except LexioError as error:
        return error


def _lesson(judgement: Judgement) -> str:
    """The outcome and the step that decided, or the code of the rule that a hand breaks."""
    verdict = judgement.verdict
    if verdict is None:
        return _broken_rule(judgement).code
    if isinstance(verdict, Verdict):
        step = verdict.steps[-1]
        return f"{step.result} {step.criterion}{step.position or ''}"
    return f"{verdict.outcome} {verdict.criterion}"


def _broken_rule(judgement: Judgement) -> LexioError:
    return next(given.error for given in judgement.hands.values() if given.error)


def finding(ctx: Context, result: Verdict | LexioError, brief: bool) -> Html:
    """The outcome with every step, or with only the one that decided."""
    if isinstance(result, LexioError):
        return refusal(ctx, result)
    if not brief:
        return verdict_steps(ctx, result)
    outcome = outcome_line(result.outcome, ctx.phrase(headline(result)))
    return join(outcome, h("p", ctx.phrase(reason(result))))


def unjudged_hands(ctx: Context, previous: str, challenge: str, *tables: Rules) -> Html:
    """Two hands with nothing lit, each named if it is the same kind at every table."""

    def kind(codes: str) -> str | None:
        try:
            kinds = {classify(from_codes(codes), rules).kind for rules in tables}
        except LexioError:
            return None
        return kinds.pop() if len(kinds) == 1 else None

    sides = (
        labelled_hand(ctx, ctx.say(f"name.{side}"), from_codes(codes), kind(codes))
        for side, codes in zip(SIDES, (previous, challenge), strict=True)
    )
    return h("div", sides, class_="lx-sides")


def _read(previous: str, challenge: str | None, rules: Rules) -> Judgement:
    """As the judge reads it. A hand may break a rule, but it must be understood."""
    if challenge is not None:
        judgement = judge({"previous": previous, "challenge": challenge}, rules)
    elif _is_a_hand(previous):
        raise PageError(f'"{previous}" is one hand. Give the challenge too.')
    else:
        try:
            judgement = judge_line(previous, rules)
        except LexioError:
            raise unknown("example named", previous, EXAMPLES) from None
    for side, given in judgement.hands.items():
        if given.error and not (given.tiles and error_topic(given.error.code)):
            raise unreadable(given.text, given.error)
        if not (given.play or given.error):
            raise PageError(f"The {side} hand is empty.")
    if judgement.ignored:
        raise PageError(f'"{judgement.ignored[0]}" is no part of a hand.')
    return judgement


def _is_a_hand(text: str) -> bool:
    return judge({"previous": text, "challenge": ""}, STANDARD).hands["previous"].play is not None


def example(
    ctx: Context,
    previous: str,
    challenge: str | None = None,
    lesson: str | None = None,
    brief: bool = False,
    **options: object,
) -> Html:
    """A challenge against a previous hand, in any notation that the judge reads, or by name.

    `lesson`, such as `wins` or `wins suit`, fails the build if the engine disagrees. `brief` gives
    only the step that decided. Rule options are those of a judge link: `players=4, flush="top"`.

    {{ example("달9 별9", "해9 구름9") }}

    {{ example("4h 6h 8h 12h 13h", "3s 5s 7s 9s 13s", lesson="wins", brief=True, flush="top") }}
    """
    if challenge is None and previous in EXAMPLES:
        named = EXAMPLES[previous]
        previous, challenge = named.previous, named.challenge
        lesson = lesson or (None if options else named.lesson)
        options = named.options | options
    rules = read_rules(options)
    judgement = _read(read_text(previous), challenge and read_text(challenge), rules)
    found = _lesson(judgement)
    if lesson not in (None, judgement.outcome):
        check_lesson(" vs ".join(judgement.texts.values()), lesson, found)
    old, new = (codes(given.tiles) for given in judgement.hands.values())
    verdict = judgement.verdict
    if isinstance(verdict, Verdict):
        scene, findings = both_hands(ctx, verdict), finding(ctx, verdict, brief)
    elif verdict is None:
        scene, findings = (
            unjudged_hands(ctx, old, new, rules),
            refusal(ctx, _broken_rule(judgement)),
        )
    else:
        old, new = judgement.texts.values()
        plays = zip(SIDES, (verdict.previous, verdict.challenge), strict=True)
        sides = (labelled_hand(ctx, ctx.say(f"name.{s}"), play, play.kind) for s, play in plays)
        scene = h("div", sides, class_="lx-sides")
        outcome = outcome_line(verdict.outcome, ctx.phrase(verdict.headline))
        findings = join(outcome, h("p", ctx.phrase(verdict.reason)))
    link = judge_link(ctx, old, new, rules)
    return figure(ctx, rules, scene, findings, link=link, data_lesson=found)


MACROS = [example]
