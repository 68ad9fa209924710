"""What surrounds every example: its root, the question that it may ask first, and its controls."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from lexio_rules.rules.tiles import ALL_TILES, NUMBERS, Tile
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import button
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import tile_button

from .widgets import engine_status


def example_id(*written: object) -> str:
    """For an example with no name. It is the same in every language and every build."""
    return f"{crc32(repr(written).encode()):08x}"


def frame(
    name: str,
    outcome: str,
    *content: object,
    asks: bool,
    live: tuple[str, Mapping[str, object]] | None = None,
    **attributes: object,
) -> Html:
    """`live` is the event that draws a changed example, and its arguments that never change."""
    event, arguments = live or (None, None)
    return h(
        "figure",
        content,
        class_=["lx-pages-figure lx-example", asks and "lx-example-asks"],
        data_example=name,
        data_outcome=outcome,
        data_live=event,
        data_given=arguments and json.dumps(arguments, separators=(",", ":")),
        data_search_exclude=True,
        **attributes,
    )


def action(ctx: Context, name: str, label: str | None = None, **attributes: Any) -> Html:
    return button(ctx.say(f"example.{label or name}"), data_action=name, **attributes)


def calls(ctx: Context, question: Html, answers: Mapping[object, bool]) -> Html:
    """The answers, each with whether it is right. Radio buttons and CSS do the rest."""
    choices = (
        h(
            "label",
            h("input", type="radio", name="call", data_action="call", data_right=is_right),
            answer,
            class_="lx-button",
        )
        for answer, is_right in answers.items()
    )
    marks = (
        h("span", ctx.say(f"example.call.{mark}"), class_=f"lx-example-{mark}")
        for mark in ("right", "wrong")
    )
    group = h("fieldset", h("legend", question), h("div", choices))
    return h("form", group, h("div", marks, role="status"), class_="lx-example-calls")


def yes_or_no(ctx: Context, is_yes: bool | None) -> dict[object, bool]:
    return {
        ctx.say("example.call.yes"): is_yes is True,
        ctx.say("example.call.no"): is_yes is False,
    }


def answers_switch(ctx: Context) -> Html:
    """Shows the answer of every example below it that has `ask`.

    {{ answers_switch() }}
    """
    box = h("input", type="checkbox", role="switch", data_action="answers")
    label = h("label", box, ctx.say("example.show_answers"))
    return h("div", label, class_="lx-example-switch", data_search_exclude=True)


def examples_host(ctx: Context) -> Html:
    """What a page's examples share: the engine's status, and a key for every tile."""
    keys = (
        tile_button(
            ctx,
            tile,
            pressed=False,
            data_action="pick",
            data_tile=tile,
            data_number=tile.number,
            data_suit=tile.suit.key if tile.suit else "",
        )
        for tile in (*ALL_TILES, *map(Tile, NUMBERS))
    )
    return h(
        "div",
        engine_status(ctx),
        h("template", keys),
        class_="lx-widget lx-examples",
        data_widget="examples",
        data_engine="idle",
        data_lazy=True,
    )


MACROS = [answers_switch]
