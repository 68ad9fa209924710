"""The form for a match's players and terms. CSS shows the fields that a choice calls for."""

from __future__ import annotations

from collections.abc import Mapping

from ....rules.chips import CHIP_SETS
from ....rules.match import ENDINGS
from ....rules.ruleset import PLAYER_COUNTS, Rules
from ....rules.transfers import PAYING
from ....text.settling import seat_names
from ...views.context import Context
from ...views.controls import button, option_fields, select
from ...views.html import Html, h
from ..score_sheet import LONGEST_NAME
from .parts import Send, actions, house_rules, stage_heading

OWN_CHIPS = "own"

Fields = Mapping[str, str]


def new_match_form(
    ctx: Context, fields: Fields, send: Send, refusal: Html | None, can_cancel: bool
) -> Html:
    counts = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name="players",
                value=count,
                id=f"scores-players-{count}",
                checked=fields["players"] == str(count),
                **send("type"),
            ),
            h("span", ctx.say("name.players", players=count)),
        )
        for count in PLAYER_COUNTS
    )
    label = ctx.text("name.option.players")
    return _form(
        stage_heading(ctx.say("scores.new_match")),
        h("div", counts, class_="lx-scores-counts", role="radiogroup", aria_label=label),
        _names(ctx, fields, send, max(PLAYER_COUNTS)),
        _terms(ctx, fields, send, is_new=True),
        h("div", house_rules(ctx, Rules.from_params(fields)), aria_live="polite"),
        refusal,
        _actions(ctx, "scores.start", send, can_cancel),
    )


def change_form(
    ctx: Context, fields: Fields, send: Send, refusal: Html | None, effect: Html | None
) -> Html:
    return _form(
        stage_heading(ctx.say("scores.settings")),
        _names(ctx, fields, send, Rules.from_params(fields).players),
        _terms(ctx, fields, send, is_new=False),
        h("div", house_rules(ctx, Rules.from_params(fields)), effect, aria_live="polite"),
        refusal,
        _actions(ctx, "scores.save_settings", send, can_cancel=True),
    )


def _form(*children: object) -> Html:
    # With no submit button, the Enter key in a name cannot start the match early.
    return h("form", children, class_="lx-scores-form", autocomplete="off")


def _actions(ctx: Context, label: str, send: Send, can_cancel: bool) -> Html:
    return actions(
        button(ctx.say(label), primary=True, id="scores-confirm", **send("confirm")),
        can_cancel and button(ctx.say("scores.cancel"), id="scores-cancel", **send("cancel")),
    )


def _names(ctx: Context, fields: Fields, send: Send, seats: int) -> Html:
    inputs = (
        h(
            "label",
            h("span", default, class_="lx-unseen"),
            _input(
                f"name{seat}",
                fields,
                send,
                placeholder=default,
                maxlength=LONGEST_NAME,
                dir="auto",
                autocapitalize="words",
                spellcheck="false",
            ),
            class_="lx-field",
        )
        for seat, default in enumerate(seat_names(ctx.lang, seats))
    )
    legend = h("legend", ctx.say("scores.names"), class_="lx-label")
    return h("fieldset", legend, h("div", inputs, class_="lx-scores-names"))


def _terms(ctx: Context, fields: Fields, send: Send, is_new: bool) -> Html:
    def choice(label: str, name: str, choices: Mapping[str, str]) -> Html:
        event = send("type")
        return select(ctx.say(label), name, choices, fields[name], id=f"scores-{name}", **event)

    def number(name: str) -> Html:
        label = h("span", ctx.say(f"scores.setting.{name}"))
        return h("label", label, _input(name, fields, send, inputmode="numeric"), class_="lx-field")

    boxes = {
        name: ctx.text(f"scores.box.{name}", start=box.start) for name, box in CHIP_SETS.items()
    }
    endings = {ending: ctx.text(f"scores.ending.{ending}") for ending in ENDINGS}
    ways = {paying: ctx.text(f"scores.paying.{paying}") for paying in PAYING}
    rest = (
        choice("scores.setting.chips", "chips", boxes | {OWN_CHIPS: ctx.text("scores.box.own")}),
        h("div", number("start"), class_="lx-scores-own"),
        option_fields(ctx, Rules.from_params(fields), "scoring", **send("type")),
        choice("scores.setting.paying", "paying", ways),
    )
    folded = h(
        "details",
        h("summary", ctx.say("scores.more_terms")),
        h("div", rest, class_="lx-scores-terms"),
        class_="lx-details",
        open=fields["chips"] == OWN_CHIPS,
    )
    return h(
        "div",
        h(
            "div",
            choice("scores.setting.ending", "ending", endings),
            number("round_limit"),
            class_="lx-scores-ending",
        ),
        folded if is_new else rest,
        class_="lx-scores-terms",
    )


def _input(name: str, fields: Fields, send: Send, **attributes: object) -> Html:
    attributes |= send("type")
    return h("input", type="text", name=name, id=f"scores-{name}", value=fields[name], **attributes)
