"""The reader's tiles and buttons, and what the coach or the judge says beneath them.

The sorting switch is a checkbox that the styles act on, so it answers a tap at once, even while a
bot is thinking. Buttons are never `disabled`, which would drop the focus.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....rules.errors import LexioError
from ....rules.tiles import Tiles, codes
from ....teaching.reasons import forced
from ....text.phrase import Phrase
from ...views.comparison import side_by_side, why
from ...views.context import Context
from ...views.controls import button, notice
from ...views.html import Html, h, join, on
from ...views.links import error_topic, judge_link, rule_link, verdict_topic
from ...views.rack import play_label, rack
from ...views.table_words import move_name
from ...views.verdict import refusal
from ..game import Game
from ..groups import group_holding
from ..hint import Hint
from .choices import Settings

NOTE_ID = "practice-note"
HINT_ID = "practice-advice"
PLAY_ID = "practice-play"


def own_hand(
    ctx: Context, game: Game, settings: Settings, picked: Tiles, groups: Sequence[Tiles]
) -> Html:
    view = game.view
    passing = button(
        ctx.say("felt.pass"),
        primary=game.must_pass,
        id="practice-pass",
        aria_disabled=not (game.readers_turn and view.can_pass),
        **on("pass", when=game.stamp),
    )
    steps_bots = game.bots_turn and settings.pace == "manual"
    playing = button(
        ctx.say("practice.step") if steps_bots else play_label(ctx, picked, view.rules),
        primary=steps_bots or (game.readers_turn and not game.must_pass),
        type="submit",
        id=PLAY_ID,
        aria_disabled=game.bots_turn and not steps_bots,
        aria_describedby="practice-turn",
    )
    return join(
        h(
            "form",
            rack(ctx, view, picked, "practice", settings.sort, groups),
            h("div", passing, playing, class_="lx-practice-actions"),
            id="practice-hand",
            autocomplete="off",
            **on("bot" if steps_bots else "play", when=game.stamp),
        ),
        _tools(ctx, game, settings, picked, bool(group_holding(groups, picked))),
    )


def _tools(ctx: Context, game: Game, settings: Settings, picked: Tiles, is_grouped: bool) -> Html:
    def tool(name: str, works: object, label: str = "", **arguments: object) -> Html:
        text, event = ctx.say(f"practice.{label or name}"), on(name, **arguments)
        return button(text, id=f"practice-{name}", aria_disabled=not works, **event)

    sorting = h(
        "input",
        type="checkbox",
        id="practice-sort",
        name="sort",
        value="suit",
        checked=settings.sort == "suit",
        **on("setting"),
    )
    return h(
        "div",
        tool("hint", game.readers_turn, when=game.stamp),
        tool("undo", game.undone, when=game.undone and game.undone.stamp),
        tool("clear", picked),
        tool("group", picked, "ungroup" if is_grouped else "group"),
        h("label", sorting, ctx.say("practice.by_suit"), class_="lx-button"),
        class_="lx-practice-tools",
    )


def hint_note(ctx: Context, game: Game, hint: Hint) -> Html:
    advice = ctx.say("coach.hint", move=move_name(hint.move, game.view.rules))
    if hint.comparison:
        body = why(ctx, hint.comparison)
    else:
        body = h("p", ctx.phrase(forced(hint.move) if hint.is_done else Phrase("coach.thinking")))
    said = notice(hint.is_chosen and h("p", h("strong", advice)), body, id=HINT_ID)
    return join(said, hint.comparison and side_by_side(ctx, hint.comparison))


def refusal_note(ctx: Context, game: Game, error: LexioError) -> Html:
    if error.code in ("leader_must_play", "practice_nothing_picked"):
        return notice(h("p", error.message(ctx.lang)), tone="warning")
    links = []
    if verdict := error.details.get("verdict"):
        hands = codes(verdict.previous), codes(verdict.challenge)
        links = [rule_link(ctx, verdict_topic(verdict)), judge_link(ctx, *hands, game.view.rules)]
    elif topic := error_topic(error.code):
        links = [rule_link(ctx, topic)]
    return h("div", refusal(ctx, error), h("div", links, class_="lx-row"), class_="lx-card")
