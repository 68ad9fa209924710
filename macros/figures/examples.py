"""A challenge against a previous hand, judged by the engine and held to the page's lesson."""

from __future__ import annotations

from lexio_rules import LexioError, Rules, Verdict, classify, compare
from lexio_rules.rules.comparison import SIDES
from lexio_rules.rules.ruleset import STANDARD
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.verdicts import headline, reason
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.links import judge_link
from lexio_rules.web.views.verdict import (
    both_hands,
    labelled_hand,
    outcome_line,
    refusal,
    verdict_steps,
)

from .example_hands import EXAMPLES, Example
from .parts import check_lesson, figure


def judged(previous: str, challenge: str, rules: Rules) -> Verdict | LexioError:
    try:
        return compare(from_codes(previous), from_codes(challenge), rules)
    except LexioError as error:
        return error


def _lesson(result: Verdict | LexioError) -> str:
    if isinstance(result, LexioError):
        return result.code
    step = result.steps[-1]
    return f"{step.result} {step.criterion}{step.position or ''}"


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


def _draw(ctx: Context, shown: Example, brief: bool) -> Html:
    previous, challenge, lesson, rules = shown
    result = judged(previous, challenge, rules)
    check_lesson(f"{challenge} on {previous}", lesson, _lesson(result))
    if isinstance(result, Verdict):
        scene = both_hands(ctx, result)
    else:
        scene = unjudged_hands(ctx, previous, challenge, rules)
    link = judge_link(ctx, previous, challenge, rules)
    return figure(ctx, rules, scene, finding(ctx, result, brief), link=link, data_lesson=lesson)


def hands_example(
    ctx: Context,
    previous: str,
    challenge: str,
    lesson: str,
    rules: str = "standard",
    players: int = STANDARD.players,
    **options: str,
) -> Html:
    """An example written in the page: `hands_example("9h", "9d", "wins suit", players=3)`."""
    table = Rules.preset(rules, players, **options)
    return _draw(ctx, Example(previous, challenge, lesson, table), brief=False)


def example(ctx: Context, name: str, brief: bool = False) -> Html:
    """One of `EXAMPLES`, which every language shares."""
    return _draw(ctx, EXAMPLES[name], brief)


MACROS = [example, hands_example]
