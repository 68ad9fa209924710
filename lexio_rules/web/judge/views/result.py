"""The parts of the judge that change as the reader types."""

from __future__ import annotations

from ....rules.comparison import SIDES, Side
from ....text.errors import cause
from ....text.judging import Judgement
from ....text.verdicts import ignoring
from ...views.context import Context
from ...views.controls import button
from ...views.house_rules import rules_line
from ...views.html import Html, h, join, on
from ...views.verdict import outcome_line
from .one_hand import one_hand
from .pieces import choices, kind_read, notation_link, remarks, tiles_read
from .refusals import doubted, refused
from .two_hands import headline, two_hands


def around_inputs(ctx: Context, judgement: Judgement, asking: Side | None) -> dict[str, Html]:
    """HTML by element id. While the input `asking` holds a question, its answer shows the hands."""
    parts = {"rules-line": rules_line(ctx, judgement.rules, "ranking")}
    for side in SIDES:
        parts[f"{side}-label"] = ctx.say("judge.question" if side == asking else f"name.{side}")
        parts[f"{side}-kind"] = join(not asking and kind_read(ctx, judgement, side))
        parts[f"{side}-tiles"] = join(not asking and tiles_read(ctx, judgement, side))
    return parts


def outcome_in_brief(ctx: Context, judgement: Judgement) -> Html:
    """For a phone, where the open palette pushes the verdict off the screen."""
    if judgement.verdict:
        return headline(ctx, judgement.verdict)
    if error := next((given.error for given in judgement.hands.values() if given.error), None):
        return outcome_line("error", ctx.phrase(cause(error)))
    return h("p", ctx.say("judge.palette_hint"), class_="lx-remark")


def result(
    ctx: Context, judgement: Judgement, question: str = "", asking: Side | None = None
) -> Html:
    """`question` is the line that the hands came from, if they came from one."""
    if judgement.doubt:
        return doubted(ctx, judgement, judgement.doubt, bool(asking))
    if judgement.verdict:
        answer = two_hands(ctx, judgement, judgement.verdict)
    elif judgement.outcome:
        answer = refused(ctx, judgement, bool(asking))
    else:
        answer = _what_beats(ctx, judgement) or _prompt(ctx)
    if question:
        return join(h("p", question, class_="lx-judge-question"), answer)
    return join(answer, remarks(ctx, ignoring(judgement.ignored)))


def rule_question(ctx: Context, judgement: Judgement) -> dict[str, object] | None:
    """`RuleQuestion` in `rule-answers.js`, which fills the list from the site's search."""
    if not judgement.search:
        return None
    verdict = join(
        outcome_line("neutral", ctx.say("judge.from_the_rules")),
        h("ol", class_="lx-results"),
        _what_beats(ctx, judgement) or notation_link(ctx),
    )
    has_tiles = any(given.play and given.tiles for given in judgement.hands.values())
    return {"text": judgement.search, "verdict": verdict, "hasTiles": has_tiles}


def _what_beats(ctx: Context, judgement: Judgement) -> Html | None:
    for given in judgement.hands.values():
        if given.play:
            return one_hand(ctx, given, given.play, judgement.rules)
    return None


def _prompt(ctx: Context) -> Html:
    questions = (ctx.text(f"judge.example.{name}") for name in ("two_hands", "one_hand", "rules"))
    examples = (button(text, **on("fill", previous=text, challenge="")) for text in questions)
    return join(
        h("p", ctx.say("judge.prompt")), choices(ctx.say("judge.try"), examples), notation_link(ctx)
    )
