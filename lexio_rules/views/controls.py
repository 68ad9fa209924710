"""Buttons, fields and notices that all widgets share."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ..rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS, Rules
from ..text.phrase import choice_name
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
    label: object, name: str, choices: Mapping[str, str], chosen: str, /, **attributes: object
) -> Html:
    options = (
        h("option", text, value=value, selected=value == chosen, hidden=value == CUSTOM_RULES)
        for value, text in choices.items()
    )
    field = h("select", options, name=name, **attributes)
    return h("label", h("span", label), field, class_="lx-field")


def rules_fields(
    ctx: Context, rules: Rules, event: str, affects: Collection[str] = ("ranking", "settling")
) -> Html:
    """The player count, rule set and options, from the table of options.

    A change sends `event`; `widgets.preferences.with_setting` applies it.
    """
    counts = {str(count): ctx.text("name.players", players=count) for count in PLAYER_COUNTS}
    presets = {name: ctx.text(f"name.rules.{name}") for name in (*PRESETS, CUSTOM_RULES)}

    def field(name: str, choices: Mapping[str, str], chosen: str) -> Html:
        return select(ctx.say(f"name.option.{name}"), name, choices, chosen, **on(event))

    options = [
        field(
            option.name,
            {choice: choice_name(option.name, choice).text(ctx.lang) for choice in option.choices},
            getattr(rules, option.name),
        )
        for option in OPTIONS
        if option.affects in affects
    ]
    main = field("players", counts, str(rules.players))
    return join(
        h("div", main, field("rules", presets, rules.name or CUSTOM_RULES), class_="lx-fields"),
        h(
            "details",
            h("summary", ctx.say("name.options")),
            h("div", options, class_="lx-fields lx-wide"),
            class_="lx-details",
        ),
    )


def symbols_field(ctx: Context) -> Html:
    """The reader's choice between emblems and card symbols, which only CSS acts on."""
    choices = {name: ctx.text(f"page.symbols.{name}") for name in ("emblems", "cards")}
    return select(ctx.say("page.symbols"), "symbols", choices, "emblems", data_symbols_choice=True)
