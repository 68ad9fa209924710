"""The house rules in force at a table, in a few words each."""

from __future__ import annotations

from ...rules.ruleset import Option, Purpose, Rules, options_for
from ...text.language import catalogue
from ...text.phrase import Phrase, choice_name
from .context import Context
from .html import Html, h
from .links import RULE_PAGES

BETWEEN = "\N{NO-BREAK SPACE}· "


def house_rule(ctx: Context, rules: Rules, option: Option) -> Phrase | None:
    """None where the table keeps the default. A choice with no short name gets its full one."""
    choice = getattr(rules, option.name)
    if choice == option.default:
        return None
    if option.affects == "dealing":
        return Phrase("name.house.deal", highest=rules.highest, each=rules.hand_size)
    if f"house.{option.name}.{choice}" in catalogue(ctx.lang, "name"):
        return Phrase(f"name.house.{option.name}.{choice}")
    title = Phrase(f"name.option.{option.name}")
    return Phrase("name.option_choice", option=title, choice=choice_name(option.name, choice))


def house_rules_in(ctx: Context, rules: Rules, purpose: Purpose = "playing") -> list[Phrase]:
    named = (house_rule(ctx, rules, option) for option in options_for(purpose))
    return [phrase for phrase in named if phrase]


def change_link(ctx: Context) -> Html:
    address = ctx.url(RULE_PAGES["variants"])
    return h("a", ctx.say("name.house.change"), href=address, class_="lx-link")


def rules_line(ctx: Context, rules: Rules, purpose: Purpose = "playing") -> Html:
    """The house rules that bear on a purpose, and a link to the page where they are chosen."""
    named = house_rules_in(ctx, rules, purpose) or [Phrase("name.rules.standard")]
    words = BETWEEN.join(phrase.text(ctx.lang) for phrase in named)
    return h("p", h("span", words), " ", change_link(ctx), class_="lx-rules-line")
