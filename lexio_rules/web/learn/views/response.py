"""What stands under the scene: the buttons, the help and the explained result."""

from __future__ import annotations

from ....rules.tiles import codes
from ....text.phrase import Phrase
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join
from ...views.links import error_topic, judge_link, rule_link, verdict_topic
from ...views.verdict import outcome_line
from ..attempt import ANSWER, HINT, Attempt
from ..tasks.arranging import Order, Split
from ..tasks.choices import Choice
from ..tasks.endgame import Endgame
from ..tasks.paying import Pay
from ..tasks.rack import RackTask
from ..tasks.task import PASS, Result
from .board import Sender
from .parts import sentence

RETRY_ID = "lx-learn-retry"
RESPONSE_ID = "lx-learn-response"


def action_row(ctx: Context, attempt: Attempt, send: Sender, has_hint: bool) -> Html | None:
    buttons = _actions(ctx, attempt, send, has_hint)
    return h("div", buttons, class_="lx-learn-actions", id="lx-learn-actions") if buttons else None


def onward_row(*links: object) -> Html:
    return h("div", links, class_="lx-learn-onward")


def _actions(ctx: Context, attempt: Attempt, send: Sender, has_hint: bool) -> list[Html]:
    """Help on the left and the main action on the right, under the thumb."""

    def action(key: str, event: str, value: str = "", primary: bool = False) -> Html:
        id = f"lx-learn-{event}" + (f"-{value}" if value else "")
        return button(ctx.say(key), primary=primary, id=id, **send(event, value))

    task, found = attempt.task, []
    if attempt.solved:
        return []
    # A wrong choice covers the hint, and there is no further help to offer in its place.
    covered = isinstance(task, Choice) and attempt.result
    if has_hint and (attempt.help < HINT or covered):
        found.append(action("learn.hint", "help", str(HINT)))
    elif attempt.help < ANSWER and not attempt.unaided and not isinstance(task, Choice):
        found.append(action("learn.show", "help", str(ANSWER)))
    if attempt.ended:
        return [*found, action("learn.retry", "retry", primary=True)]
    if isinstance(task, Order | Split | Endgame) and attempt.standing:
        found.append(action("learn.undo", "undo"))
    if isinstance(task, Pay):
        found += [action("learn.clear", "retry"), action("learn.check", "submit", primary=True)]
    elif isinstance(task, RackTask):
        found += [action("learn.pass", "move", PASS)] * task.offers_pass()
        found.append(action(task.SUBMIT, "submit", primary=True))
    return found


def help_text(attempt: Attempt, hint: Phrase | None) -> Phrase | None:
    if attempt.result or not attempt.help:
        return None
    if attempt.help == HINT:
        return hint
    if not attempt.task.can_succeed(attempt.rules, attempt.moves):
        return Phrase("lessons_tactics.astray")
    move = attempt.task.suggest(attempt.rules, attempt.moves)
    return Phrase("learn.suggestion", move=attempt.task.describe(move))


def headline(result: Result) -> Phrase:
    return Phrase("learn.right" if result.right else "learn.wrong")


def response(ctx: Context, attempt: Attempt, hint: Phrase | None, closing: Phrase | None) -> Html:
    """The explained result, with `closing` after it; until there is one, any help asked for."""
    result = attempt.result
    if result is None:
        text = help_text(attempt, hint)
        return notice(sentence(ctx, text), id=RESPONSE_ID, tabindex=-1) if text else join()
    tone = "good" if result.right else "bad"
    return notice(
        h("div", outcome_line(tone, ctx.phrase(headline(result))), _rule(ctx, result)),
        h(
            "p",
            (h("span", sentence(ctx, why), ctx.space) for why in result.why),
            class_="lx-learn-why",
        ),
        closing and h("p", sentence(ctx, closing), class_="lx-learn-lesson"),
        tone=tone,
        id=RESPONSE_ID,
    )


def _rule(ctx: Context, result: Result) -> Html:
    if result.verdict:
        return rule_link(ctx, verdict_topic(result.verdict))
    return rule_link(ctx, (result.error and error_topic(result.error.code)) or result.topic)


def judge_offer(ctx: Context, attempt: Attempt) -> Html | None:
    """The judge shows every step of the comparison that was just explained."""
    verdict = attempt.result and attempt.result.verdict
    if not verdict:
        return None
    return judge_link(ctx, codes(verdict.previous), codes(verdict.challenge), verdict.rules)
