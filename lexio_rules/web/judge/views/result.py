"""The parts of the judge that change as the reader types."""

from __future__ import annotations

from ....rules.comparison import SIDES, Side
from ....rules.tiles import Tiles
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

_MOST_TILES_IN_WORDS = 2


def around_inputs(ctx: Context, judgement: Judgement, asking: Side | None) -> dict[str, Html]:
    """HTML by element id. While the input `asking` holds a question, its answer shows the hands."""
    has_picture = judgement.verdict or lone_tiles(judgement)
    sharing = join(
        button(ctx.say("page.save_image"), disabled=not has_picture, **on("save_image")),
        button(ctx.say("judge.copy_embed"), **on("copy_embed")),
    )
    parts = {"rules-line": rules_line(ctx, judgement.rules, "ranking"), "more-sharing": sharing}
    for side in SIDES:
        parts[f"{side}-label"] = ctx.say("judge.question" if side == asking else f"name.{side}")
        parts[f"{side}-kind"] = join(not asking and kind_read(ctx, judgement, side))
        parts[f"{side}-tiles"] = join(not asking and tiles_read(ctx, judgement, side))
    return parts


def lone_tiles(judgement: Judgement) -> Tiles:
    """Those of a hand that was given alone."""
    given = [hand for hand in judgement.hands.values() if hand.text.strip()]
    return given[0].tiles if len(given) == 1 and given[0].play else ()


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
    """`question` is the line that the hands came from, if it needs showing."""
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
    return join(answer, not asking and remarks(ctx, ignoring(judgement.ignored)))


def rule_question(ctx: Context, judgement: Judgement, line: str) -> dict[str, object] | None:
    """`RuleQuestion` in `rule-answers.js`, which fills the list from the site's search.

    In `Does the pair matter in a full house?`, what seem two hands that cannot meet are none.
    """
    hands = judgement.hands.values()
    cannot_meet = judgement.outcome in ("error", "wrong_size")
    is_mostly_words = all(len(hand.tiles) <= _MOST_TILES_IN_WORDS for hand in hands)
    if not (text := judgement.search or (cannot_meet and is_mostly_words and line)):
        return None
    title = outcome_line("neutral", ctx.say("judge.from_the_rules"))
    return {
        "text": text,
        "verdict": join(title, h("ol", class_="lx-results"), notation_link(ctx)),
        "label": ctx.say("judge.question"),
        "mayBeHands": any(hand.play or hand.tiles for hand in hands),
    }


def _what_beats(ctx: Context, judgement: Judgement) -> Html | None:
    for given in judgement.hands.values():
        if given.play:
            return one_hand(ctx, given, given.play, judgement.rules)
    return None


def _prompt(ctx: Context) -> Html:
    questions = (ctx.text(f"judge.example.{name}") for name in ("two_hands", "one_hand", "rules"))
    examples = (
        button(text, data_early=True, **on("fill", previous=text, challenge=""))
        for text in questions
    )
    return join(
        h("p", ctx.say("judge.prompt")), choices(ctx.say("judge.try"), examples), notation_link(ctx)
    )
