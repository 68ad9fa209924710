"""The judge's inputs, palette and settings, which are never redrawn."""

from __future__ import annotations

from ....rules.comparison import SIDES, Side
from ....rules.ruleset import Rules
from ....rules.tiles import ALL_TILES
from ....text.language import typed
from ....text.notation.asides import LINE_BREAK
from ...views.context import Context
from ...views.controls import button, players_field, rules_fields, symbols_field
from ...views.html import Html, h, on
from ...views.tiles import tile_button


def form(ctx: Context, rules: Rules, result: Html) -> Html:
    actions = (
        button(ctx.say(f"judge.{name}"), data_early=name != "copy_link", **on(name))
        for name in ("swap", "clear", "copy_link")
    )
    verdict = h(
        "section",
        result,
        id="verdict",
        class_="lx-card",
        tabindex=-1,
        aria_label=ctx.text("judge.verdict"),
        aria_live="polite",
        aria_atomic=True,
    )
    return h(
        "div",
        h(
            "div",
            players_field(ctx, rules.players, "setting"),
            (_input(ctx, side) for side in SIDES),
            _palette(ctx),
            class_="lx-judge-hands",
        ),
        h(
            "div",
            verdict,
            h("div", actions, class_="lx-row"),
            rules_fields(ctx, rules, "setting", "ranking"),
            symbols_field(ctx),
        ),
        class_="lx-judge-layout",
    )


def _input(ctx: Context, side: Side) -> Html:
    field = h(
        "input",
        type="text",
        id=side,
        name=side,
        placeholder=ctx.text(f"judge.placeholder.{side}"),
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        data_line_break=LINE_BREAK,
        enterkeyhint="done" if side == SIDES[-1] else "next",
        **on("type"),
    )
    label = h("label", ctx.say(f"name.{side}"), for_=side)
    return h(
        "div",
        h("span", label, " ", h("strong", id=f"{side}-kind", class_="lx-kind")),
        field,
        h("div", id=f"{side}-tiles", class_="lx-judge-tiles"),
        class_="lx-field",
    )


def _palette(ctx: Context) -> Html:
    targets = (
        h(
            "label",
            h("input", type="radio", name="target", value=side, checked=side == SIDES[0]),
            ctx.say(f"name.{side}"),
        )
        for side in SIDES
    )
    tiles = (
        tile_button(
            ctx,
            tile,
            pressed=False,
            data_tile=str(tile),
            data_text=typed(ctx.lang, [tile]),
            **on("pick", tile=str(tile)),
        )
        for tile in ALL_TILES
    )
    legend = h("legend", ctx.say("judge.target"), class_="lx-unseen")
    return h(
        "details",
        h("summary", ctx.say("judge.palette")),
        h("div", id="outcome-in-brief", aria_hidden=True),
        h("fieldset", legend, targets, class_="lx-judge-targets"),
        h(
            "div",
            tiles,
            class_="lx-judge-palette",
            role="toolbar",
            aria_label=ctx.text("judge.palette"),
        ),
        id="palette",
        class_="lx-details",
    )
