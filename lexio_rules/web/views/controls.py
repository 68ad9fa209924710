"""Buttons, fields and notices that all widgets share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...rules.ruleset import PLAYER_COUNTS, PRESETS, Purpose, Rules, options_for
from ...text.phrase import choice_name
from .context import Context
from .html import Html, h, join, on

CUSTOM_RULES = "custom"


def button(label: object, /, *, primary: bool = False, **attributes: object) -> Html:
    """Give it its event with `**on(...)`."""
    defaults = {"type": "button", "class_": ["lx-button", primary and "lx-primary"]}
    return h("button", label, **(defaults | attributes))


def timer(milliseconds: int, event: str, /, **arguments: object) -> Html:
    """Sends an event once it has stood unchanged in the view for so long."""
    return h("span", hidden=True, data_after=milliseconds, **on(event, **arguments))


def notice(*children: object, tone: str = "info", **attributes: object) -> Html:
    """A boxed remark; `tone` is `info`, `good`, `warning` or `bad`."""
    return h("div", children, class_=f"lx-notice lx-{tone}", **attributes)


def select(
    label: object,
    name: str,
    choices: Mapping[str, str],
    chosen: str,
    /,
    *,
    hidden: bool = False,
    **attributes: object,
) -> Html:
    field = h("select", _options(choices, chosen), name=name, **attributes)
    return h("label", h("span", label), field, class_="lx-field", hidden=hidden)


def _options(choices: Mapping[str, str], chosen: str) -> Html:
    return join(
        h("option", text, value=value, selected=value == chosen, hidden=value == CUSTOM_RULES)
        for value, text in choices.items()
    )


def players_field(ctx: Context, players: int, event: str, **attributes: object) -> Html:
    """The player count, small enough to stand beside a heading on a tool's first screen."""
    counts = {str(count): ctx.text("name.players", players=count) for count in PLAYER_COUNTS}
    attributes |= {"aria_label": ctx.text("name.option.players"), **on(event)}
    field = h("select", _options(counts, str(players)), name="players", **attributes)
    return h("span", field, class_="lx-field lx-players")


def rules_fields(ctx: Context, rules: Rules, event: str, *purposes: Purpose) -> Html:
    """The rule set, and behind a fold the options that bear on these purposes.

    Like `players_field`, a change sends `event` with the setting's name and value.
    """
    presets = {name: ctx.text(f"name.rules.{name}") for name in (*PRESETS, CUSTOM_RULES)}
    label, chosen = ctx.say("name.option.rules"), rules.name or CUSTOM_RULES
    options = option_fields(ctx, rules, *purposes, **on(event))
    return join(
        h("div", select(label, "rules", presets, chosen, **on(event)), class_="lx-fields lx-wide"),
        h(
            "details",
            h("summary", ctx.say("name.options")),
            h("div", options, class_="lx-fields lx-wide"),
            class_="lx-details",
        ),
    )


def option_fields(ctx: Context, rules: Rules, *purposes: Purpose, **attributes: Any) -> Html:
    """A field for each option, hidden where it makes no difference at this player count."""
    return join(
        select(
            ctx.say(f"name.option.{option.name}"),
            option.name,
            {choice: choice_name(option.name, choice).text(ctx.lang) for choice in option.choices},
            getattr(rules, option.name),
            hidden=not option.matters_for(rules.players),
            **attributes,
        )
        for option in dict.fromkeys(o for purpose in purposes for o in options_for(purpose))
    )


def symbols_field(ctx: Context) -> Html:
    """The reader's choice between emblems and card symbols, which only CSS acts on."""
    choices = {name: ctx.text(f"page.symbols.{name}") for name in ("emblems", "cards")}
    return select(ctx.say("page.symbols"), "symbols", choices, "emblems", data_symbols_choice=True)
