"""Why there is no verdict, and the taps that lead to one."""

from __future__ import annotations

from ....rules.comparison import SIDES, Side
from ....rules.errors import LexioError
from ....rules.ruleset import Rules
from ....text.errors import cause
from ....text.fixes import fixes, offers
from ....text.judging import Judgement
from ....text.language import typed
from ....text.phrase import players_name, table_name
from ...views.context import Context
from ...views.controls import button
from ...views.html import Html, h, join, on
from ...views.links import error_topic, rule_link, table_for
from ...views.verdict import outcome_line, refusal
from .pieces import fix_buttons, hands_read, notation_link, side_name

_CHARACTERS_AROUND = 24


def bad_link(ctx: Context, error: LexioError, rules: Rules) -> Html:
    use = button(
        ctx.say("judge.use_rules", table=table_name(rules)), **on("switch", rules=rules.to_params())
    )
    title = outcome_line("error", ctx.say("judge.bad_link"))
    return join(title, h("p", ctx.phrase(cause(error))), use)


def doubted(ctx: Context, judgement: Judgement, doubt: LexioError, shows_hands: bool) -> Html:
    """Both hands were read, but a word beside them might change the answer."""
    switches = [
        button(ctx.phrase(fix.label), primary=True, **on("switch", rules=fix.rules.to_params()))
        for fix in fixes(doubt)
        if fix.rules
    ]
    go_on = on("restate", **judgement.without_doubt)
    suits = (fix_buttons(ctx, judgement, side, offers(judgement, side)) for side in SIDES)
    return join(
        outcome_line("depends", ctx.say("judge.doubt")),
        h("p", ctx.phrase(cause(doubt))),
        _pointer(doubt),
        shows_hands and hands_read(ctx, judgement),
        h(
            "div",
            switches,
            button(ctx.say("fix.go_on"), primary=not switches, **go_on),
            class_="lx-row",
        ),
        None if switches else suits,
    )


def refused(ctx: Context, judgement: Judgement, shows_hands: bool) -> Html:
    errors = [(side, given.error) for side, given in judgement.hands.items() if given.error]
    if [error.code for _, error in errors] == ["ambiguous"] * len(SIDES):
        errors = errors[:1]  # The answer for one hand usually settles the other.
    return join(
        shows_hands and hands_read(ctx, judgement),
        (_error(ctx, judgement, side, error) for side, error in errors),
    )


def _error(ctx: Context, judgement: Judgement, side: Side, error: LexioError) -> Html:
    topic = error_topic(error.code)
    return join(
        refusal(ctx, error, side_name(judgement, side)),
        _pointer(error),
        error.code == "too_many_tiles" and _board_link(ctx, judgement, side),
        fix_buttons(ctx, judgement, side, offers(judgement, side)),
        rule_link(ctx, topic) if topic else notation_link(ctx),
    )


def _board_link(ctx: Context, judgement: Judgement, side: Side) -> Html | None:
    """More tiles than any play may be a whole hand, and the other input the play to beat."""
    tiles = {"hand": judgement.hands[side].tiles}
    other = judgement.hands[SIDES[side == SIDES[0]]]
    if other.play and not other.by_name:
        tiles["on"] = other.tiles
    if (rules := table_for(judgement.rules, tiles["hand"], *tiles.get("on", ()))) is None:
        return None
    position = {name: typed(ctx.lang, some) for name, some in tiles.items()}
    address = ctx.url("analysis/", position | rules.to_params())
    key = "judge.whole_hand" if rules == judgement.rules else "judge.whole_hand_at"
    label = ctx.say(key, table=players_name(rules))
    return h("p", h("a", label, href=address, class_="lx-button lx-primary"))


def _pointer(error: LexioError) -> Html | None:
    """The text as typed, with the part not understood marked."""
    if "span" not in error.details:
        return None
    text, (start, end) = error.details["text"], error.details["span"]
    before, after = text[:start][-_CHARACTERS_AROUND:], text[end:][:_CHARACTERS_AROUND]
    return h("p", before, h("mark", text[start:end]), after, class_="lx-judge-typed")
