"""The reader's tiles and buttons, and what the coach or the judge says beneath them.

Tiles and the sorting switch are checkboxes that the styles act on, so they answer a tap at once,
even while a bot is thinking. Buttons are never `disabled`, which would drop the focus.
"""

from __future__ import annotations

from ....rules.combinations import classify
from ....rules.errors import LexioError
from ....rules.tiles import Tile, Tiles, codes
from ....teaching.coach import reasons
from ....teaching.practice_game import Game
from ....text.phrase import kind_name
from ....views.context import Context
from ....views.controls import button, notice
from ....views.html import Html, h, join, on
from ....views.links import error_topic, judge_link, rule_link, verdict_topic
from ....views.verdict import refusal
from . import words
from .choices import Settings

NOTE_ID = "practice-note"
PLAY_ID = "practice-play"
TILE_FIELD = "tile-"
_PHONE_ROW = 7


def own_hand(ctx: Context, game: Game, settings: Settings, picked: Tiles) -> Html:
    view = game.view
    must_pass = game.readers_turn and not view.legal_plays()
    passing = button(
        ctx.say("practice.pass"),
        primary=must_pass,
        id="practice-pass",
        aria_disabled=not (game.readers_turn and view.can_pass),
        **on("pass", when=game.stamp),
    )
    steps_bots = game.bots_turn and settings.pace == "manual"
    playing = button(
        ctx.say("practice.step") if steps_bots else _play_label(ctx, game, picked),
        primary=steps_bots or (game.readers_turn and not must_pass),
        type="submit",
        id=PLAY_ID,
        aria_disabled=game.bots_turn and not steps_bots,
        aria_describedby="practice-turn",
    )
    return join(
        h(
            "form",
            _rack(ctx, view.hand, settings, picked),
            h("div", passing, playing, class_="lx-practice-actions"),
            id="practice-hand",
            autocomplete="off",
            **on("bot" if steps_bots else "play", when=game.stamp),
        ),
        _tools(ctx, game, settings, picked),
    )


def _play_label(ctx: Context, game: Game, picked: Tiles) -> Html:
    try:
        kind = classify(picked, game.view.rules).kind
    except LexioError:
        return ctx.say("practice.play")
    return ctx.say("practice.play_kind", kind=kind_name(kind))


def _rack(ctx: Context, held: Tiles, settings: Settings, picked: Tiles) -> Html:
    by_suit = sorted(held, key=lambda tile: (tile.suit, tile.rank))

    def slot(tile: Tile) -> Html:
        box = h(
            "input",
            type="checkbox",
            id=f"practice-{tile}",
            name=f"{TILE_FIELD}{tile}",
            value=tile,
            checked=tile in picked,
            **on("pick"),
        )
        places = f"--by-number:{held.index(tile)};--by-suit:{by_suit.index(tile)}"
        return h("label", box, ctx.tile(tile), id=f"practice-slot-{tile}", style=places)

    # Two rows are of even length, so that no tile is left alone on the second.
    row = len(held) if len(held) <= _PHONE_ROW else (len(held) + 1) // 2
    return h(
        "div",
        map(slot, by_suit if settings.sort == "suit" else held),
        class_="lx-practice-rack",
        style=f"--lx-phone-row:{row}",
        role="group",
        aria_label=ctx.text("practice.own_tiles", count=len(held)),
    )


def _tools(ctx: Context, game: Game, settings: Settings, picked: Tiles) -> Html:
    def tool(name: str, works: object, **arguments: object) -> Html:
        label = ctx.say(f"practice.{name}")
        return button(
            label, id=f"practice-{name}", aria_disabled=not works, **on(name, **arguments)
        )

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
        h("label", sorting, ctx.say("practice.by_suit"), class_="lx-button"),
        class_="lx-practice-tools",
    )


def hint_note(ctx: Context, game: Game, move: Tiles | None) -> Html:
    advice = ctx.say("coach.hint", move=words.move_name(move, game.view.rules))
    why = (h("p", ctx.phrase(reason)) for reason in reasons(game.view, move))
    return notice(h("p", h("strong", advice)), why)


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
