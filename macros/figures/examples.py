"""A challenge against a previous hand, judged by the engine and held to the page's lesson."""

from __future__ import annotations

import re

from lexio_rules import LexioError, Rules, Verdict, classify
from lexio_rules.rules.comparison import SIDES
from lexio_rules.rules.ruleset import STANDARD
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.judging import Judgement, judge_line
from lexio_rules.text.phrase import table_name
from lexio_rules.web.examples import comparison
from lexio_rules.web.examples.task import find_task
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.links import error_topic
from lexio_rules.web.views.verdict import labelled_hand

from .arguments import read_rules, read_text, unreadable
from .choices import for_each_table
from .example_frame import action, calls, example_id, frame, yes_or_no
from .example_hands import EXAMPLES
from .parts import check_lesson
from .slips import PageError, unknown

_MOST_SIDE_BY_SIDE = 2
_NAME = re.compile(r"[a-z]+(-\w+)+")


def _lesson(judgement: Judgement) -> str:
    """The outcome and the step that decided, or the code of the rule that a hand breaks."""
    verdict = judgement.verdict
    if verdict is None:
        return comparison.broken_rule(judgement).code
    if isinstance(verdict, Verdict):
        step = verdict.steps[-1]
        return f"{step.result} {step.criterion}{step.position or ''}"
    return f"{verdict.outcome} {verdict.criterion}"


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
        judgement = comparison.judged((previous, challenge), rules)
    elif _NAME.fullmatch(previous):
        raise unknown("example named", previous, EXAMPLES)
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
    if judgement.doubt:
        raise unreadable(previous, judgement.doubt)
    if judgement.ignored:
        raise PageError(f'"{judgement.ignored[0]}" is no part of a hand.')
    # In "A vs B" the judge would not guess whose hand is whose, but here the first is on the table.
    return comparison.judged(judgement.texts.values(), rules)


def _is_a_hand(text: str) -> bool:
    return comparison.judged((text, ""), STANDARD).hands["previous"].play is not None


def _question(ctx: Context, judgement: Judgement) -> tuple[Html, Html]:
    """The hands with nothing lit or named, and the answers to choose from."""
    hands = judgement.hands.items()
    sides = (
        labelled_hand(
            ctx,
            ctx.say(f"name.{side}"),
            given.tiles,
            given.play.kind if given.play and given.by_name else None,
        )
        for side, given in hands
    )
    is_open = judgement.outcome == "depends"
    answers = yes_or_no(ctx, None if is_open else judgement.outcome == "wins")
    if any(given.by_name or not all(tile.suit for tile in given.tiles) for _, given in hands):
        answers[ctx.say("example.call.depends")] = is_open
    scene = h("div", h("div", sides, class_="lx-sides"), class_="lx-felt lx-example-unjudged")

    def wording(table: Rules) -> Html:
        """A reader whose table would answer otherwise is told which rules to answer by."""
        if comparison.table_note(ctx, judgement, table):
            return ctx.say("example.ask.play_under", rules=table_name(judgement.rules))
        return ctx.say("example.ask.play")

    return scene, calls(ctx, for_each_table(wording, "ranking", tag="span"), answers)


def _tray(ctx: Context, task: Html) -> Html:
    """The script lays out the keys, since they depend on the tile that is tapped."""
    suits, numbers = (
        h("div", data_keys=name, role="group", aria_label=ctx.text(f"example.{name}"))
        for name in ("suit", "number")
    )
    content = (
        h("div", task, data_part="task"),
        suits,
        action(ctx, "swap", data_toggles=True),
        action(ctx, "reset"),
    )
    return h("div", content, numbers, class_="lx-example-tray lx-example-opened")


def _opener(ctx: Context, judgement: Judgement) -> Html:
    """It offers the task where there is one, and then opens on a tile that can do it."""
    hands = comparison.hands_of(judgement)
    task = find_task(hands, judgement.rules)
    place = task.side * len(hands[0]) + task.place if task else len(hands[0])
    label = "turn" if task else "edit"
    return action(ctx, "edit", label, data_place=place, class_="lx-button lx-example-open")


def _draw(ctx: Context, name: str | None, judgement: Judgement, brief: bool, ask: bool) -> Html:
    rules, hands = judgement.rules, comparison.hands_of(judgement)
    outcome, parts, _ = comparison.draw(ctx, judgement, hands, brief)
    is_live = comparison.has_every_tile(judgement)
    note = for_each_table(lambda table: comparison.table_note(ctx, judgement, table), "ranking")
    unjudged, question = _question(ctx, judgement) if ask else (None, None)
    findings = h("div", parts["findings"], data_part="findings"), h("div", note, data_part="note")
    actions = is_live and _opener(ctx, judgement), h("span", parts["links"], data_part="links")
    return frame(
        name or example_id(comparison.texts_of(judgement), rules.to_params()),
        outcome,
        unjudged,
        h("div", parts["scene"], data_part="scene", class_="lx-felt lx-example-answer"),
        is_live and _tray(ctx, parts["task"]),
        question,
        h("div", findings, class_="lx-pages-findings lx-example-answer"),
        h(
            "figcaption",
            h("span", ctx.phrase(table_name(rules)), class_="lx-label"),
            h("span", actions, class_="lx-example-actions"),
        ),
        asks=ask,
        live=("compare", {"rules": rules.to_params(), "brief": brief}) if is_live else None,
        data_numbers=" ".join(map(str, rules.numbers)),
        data_short=is_live and max(map(len, hands)) <= _MOST_SIDE_BY_SIDE,
    )


def example(
    ctx: Context,
    previous: str,
    challenge: str | None = None,
    lesson: str | None = None,
    brief: bool = False,
    ask: bool = False,
    **options: object,
) -> Html:
    """A challenge against a previous hand, in any notation that the judge reads, or by name.

    `lesson`, such as `wins` or `wins suit`, fails the build if the engine disagrees. `brief` gives
    only the step that decided, and `ask` has the reader call it first. Rule options are those of a
    judge link: `players=4, flush="top"`.

    {{ example("달9 별9", "해9 구름9") }}

    {{ example("4h 6h 8h 12h 13h", "3s 5s 7s 9s 13s", lesson="wins", brief=True, flush="top") }}
    """
    name = None
    if challenge is None and previous in EXAMPLES:
        name, named = None if options else previous, EXAMPLES[previous]
        previous, challenge = named.previous, named.challenge
        lesson = lesson or (None if options else named.lesson)
        options = named.options | options
    rules = read_rules(options)
    judgement = _read(read_text(previous), challenge and read_text(challenge), rules)
    if lesson not in (None, judgement.outcome):
        check_lesson(" vs ".join(judgement.texts.values()), lesson, _lesson(judgement))
    return _draw(ctx, name, judgement, brief, ask)


MACROS = [example]
