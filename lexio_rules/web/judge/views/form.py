"""The judge's inputs, palette and settings, which are never redrawn."""

from __future__ import annotations

from collections.abc import Mapping

from ....rules.comparison import SIDES, Side
from ....rules.tiles import ALL_TILES, Tile, by_number
from ....text.judging import Judgement
from ....text.language import typed
from ....text.notation.asides import LINE_BREAK
from ...views.context import Context
from ...views.controls import button, players_field
from ...views.html import Html, h, on
from ...views.tiles import tile_button
from .result import around_inputs, outcome_in_brief, result


def form(ctx: Context, judgement: Judgement, has_settings: bool = True) -> Html:
    parts = around_inputs(ctx, judgement, None)
    hands = (
        has_settings and players_field(ctx, judgement.rules.players, "setting"),
        (_input(ctx, side, judgement.texts[side], parts) for side in SIDES),
        _palette(ctx, outcome_in_brief(ctx, judgement)),
    )
    verdict = h(
        "section",
        result(ctx, judgement),
        id="verdict",
        class_="lx-card",
        tabindex=-1,
        aria_label=ctx.text("judge.verdict"),
        aria_live="polite",
        aria_atomic=True,
        data_outcome=judgement.outcome,
    )
    actions = (
        button(ctx.say("judge.swap"), data_early=True, data_toggles=True, **on("swap")),
        button(ctx.say("judge.clear"), data_early=True, **on("clear")),
        button(ctx.say("judge.copy_link"), **on("copy_link")),
        _more_sharing(ctx, parts["more-sharing"]),
    )
    rules = h("div", parts["rules-line"], id="rules-line", hidden=not has_settings)
    return h(
        "div",
        h("div", hands, class_="lx-judge-hands"),
        h("div", verdict, h("div", actions, class_="lx-row lx-judge-actions"), rules),
        class_="lx-judge-layout",
    )


def _more_sharing(ctx: Context, ways: Html) -> Html:
    summary = h("summary", h("span", ctx.say("judge.more_sharing"), class_="lx-unseen"))
    menu = h("div", ways, id="more-sharing", class_="lx-row")
    return h("details", summary, menu, class_="lx-details lx-judge-more")


def _input(ctx: Context, side: Side, text: str, parts: Mapping[str, Html]) -> Html:
    def part(tag: str, name: str, **attributes: object) -> Html:
        return h(tag, parts[f"{side}-{name}"], id=f"{side}-{name}", **attributes)

    field = h(
        "input",
        type="text",
        id=side,
        name=side,
        value=text or None,
        data_example=text or None,
        placeholder=ctx.text(f"judge.placeholder.{side}"),
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        data_line_break=LINE_BREAK,
        enterkeyhint="done" if side == SIDES[-1] else "next",
        **on("type"),
    )
    return h(
        "div",
        h("span", part("label", "label", for_=side), " ", part("strong", "kind", class_="lx-kind")),
        field,
        part("div", "tiles", class_="lx-judge-tiles"),
        class_="lx-field",
    )


def _palette(ctx: Context, brief: Html) -> Html:
    targets = (
        h(
            "label",
            h("input", type="radio", name="target", value=side, checked=side == SIDES[0]),
            ctx.say(f"name.{side}"),
        )
        for side in SIDES
    )
    columns = (
        h("div", (_palette_tile(ctx, tile) for tile in same))
        for same in by_number(ALL_TILES).values()
    )
    legend = h("legend", ctx.say("judge.target"), class_="lx-unseen")
    return h(
        "details",
        h("summary", ctx.say("judge.palette")),
        h("div", brief, id="outcome-in-brief", aria_hidden=True),
        h("fieldset", legend, targets, class_="lx-judge-targets"),
        h(
            "div",
            columns,
            class_="lx-judge-palette",
            role="toolbar",
            aria_label=ctx.text("judge.palette"),
        ),
        id="palette",
        class_="lx-details",
    )


def _palette_tile(ctx: Context, tile: Tile) -> Html:
    code, word = str(tile), typed(ctx.lang, [tile])
    return tile_button(
        ctx, tile, pressed=False, data_tile=code, data_text=word, **on("pick", tile=code)
    )
