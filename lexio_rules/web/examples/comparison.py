"""A challenge against a previous hand, with tiles to tap."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from ...rules.comparison import SIDES, Side, Verdict
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.tiles import codes
from ...text.errors import cause
from ...text.judging import Judgement, judge
from ...text.phrase import Phrase
from ...text.verdicts import headline, lit_tiles, reason, remarks, stronger_side
from ..views.context import Context
from ..views.controls import button, notice
from ..views.html import Html, h, join
from ..views.links import judge_link
from ..views.verdict import (
    kind_label,
    outcome_line,
    refusal,
    verdict_steps,
)
from .drawing import Drawing
from .task import Hands, progress


def judged(texts: Iterable[str], rules: Rules) -> Judgement:
    return judge(dict(zip(SIDES, texts, strict=True)), rules)


def judged_tiles(hands: Hands, rules: Rules) -> Judgement:
    """The judge drops a hand that has one tile twice, but here it must stay to be mended."""
    judgement = judged(map(codes, hands), rules)
    given = zip(judgement.hands.items(), hands, strict=True)
    return judgement._replace(hands={s: hand._replace(tiles=tiles) for (s, hand), tiles in given})


def hands_of(judgement: Judgement) -> Hands:
    return tuple(given.tiles for given in judgement.hands.values())


def has_every_tile(judgement: Judgement) -> bool:
    """A hand that is only named, such as `flush`, has no tile to change."""
    return not any(given.by_name for given in judgement.hands.values())


def broken_rule(judgement: Judgement) -> LexioError:
    """Why there is no verdict."""
    return next(given.error for given in judgement.hands.values() if given.error)


def draw(ctx: Context, judgement: Judgement, start: Hands, brief: bool) -> Drawing:
    hands, rules = hands_of(judgement), judgement.rules
    previous, challenge = texts_of(judgement)
    save = button(
        ctx.say("page.save_image"),
        disabled=not judgement.verdict,
        data_action="save",
        data_toggles=True,
        class_="lx-button lx-example-opened",
    )
    parts = {
        "scene": h("div", (_side(ctx, judgement, side) for side in SIDES), class_="lx-sides"),
        "findings": findings(ctx, judgement, brief),
        "links": join(save, judge_link(ctx, previous, challenge, rules)),
    }
    said = list(_in_brief(judgement))
    if has_every_tile(judgement):
        is_done, status = progress(start, hands, rules)
        parts["task"] = h("span", ctx.phrase(status), data_done=is_done)
        said += [status] * is_done
    summary = "\n".join(phrase.text(ctx.lang) for phrase in said)
    return Drawing(str(judgement.outcome), parts, summary)


def table_note(ctx: Context, judgement: Judgement, table: Rules) -> Html | None:
    """What happens at the reader's table, if that is another outcome.

    A table that lacks one of the tiles is asked only how it ranks hands.
    """
    if any(tile.number > table.highest for tile in chain(*hands_of(judgement))):
        table = table.with_options(players=judgement.rules.players, deal=judgement.rules.deal)
    there = judged(texts_of(judgement), table)
    if there.outcome == judgement.outcome:
        return None
    outcome = f"verdict.{there.outcome if there.verdict else 'unplayable'}"
    return otherwise(ctx, Phrase(outcome), _in_brief(there)[1])


def otherwise(ctx: Context, outcome: Phrase, why: Phrase) -> Html:
    title = h("strong", ctx.say("example.at_your_table", outcome=outcome))
    return notice(title, h("br"), ctx.phrase(why), tone="warning")


def texts_of(judgement: Judgement) -> list[str]:
    """Codes where there are tiles, so that the same ones are meant under any rules."""
    return [hand.text if hand.by_name else codes(hand.tiles) for hand in judgement.hands.values()]


def _side(ctx: Context, judgement: Judgement, side: Side) -> Html:
    given, verdict = judgement.hands[side], judgement.verdict
    lit = lit_tiles(verdict, side) if isinstance(verdict, Verdict) else ()
    tiles = (
        h(
            "button",
            ctx.tile(tile, lit=tile in lit),
            type="button",
            tabindex=-1,
            data_action="edit",
            data_tile=tile,
        )
        if has_every_tile(judgement)
        else ctx.tile(tile)
        for tile in given.tiles
    )
    is_stronger = side == stronger_side(judgement.outcome)
    kind = given.play and kind_label(ctx, given.play.kind, is_stronger)
    label = h(
        "div", ctx.say(f"name.{side}"), " ", h("strong", kind, class_="lx-kind"), class_="lx-label"
    )
    return h("div", label, h("span", tiles, class_="lx-hand", data_side=side))


def _in_brief(judgement: Judgement) -> tuple[Phrase, Phrase]:
    """The outcome, and the one reason for it."""
    verdict = judgement.verdict
    if verdict is None:
        return Phrase("verdict.unplayable"), cause(broken_rule(judgement))
    if isinstance(verdict, Verdict):
        return headline(verdict), reason(verdict)
    return verdict.headline, verdict.reason


def findings(ctx: Context, judgement: Judgement, brief: bool) -> Html:
    """The outcome with every step, or with only the one that decided."""
    verdict = judgement.verdict
    if verdict is None:
        return refusal(ctx, broken_rule(judgement))
    if isinstance(verdict, Verdict) and not brief:
        return verdict_steps(ctx, verdict)
    outcome, why = map(ctx.phrase, _in_brief(judgement))
    notes = remarks(verdict) if isinstance(verdict, Verdict) else verdict.remarks
    return join(
        outcome_line(verdict.outcome, outcome),
        h("p", why),
        (h("p", ctx.phrase(note), class_="lx-remark") for note in notes),
    )
