"""The house rules page: a choice for each of the engine's options, beside what it changes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from lexio_rules import LexioError, Round, Rules, compare
from lexio_rules.rules.ruleset import OPTIONS, PLAYER_COUNTS, STANDARD, Option
from lexio_rules.rules.tiles import from_codes
from lexio_rules.rules.turns import first_leader, first_tile
from lexio_rules.text.phrase import choice_name
from lexio_rules.text.settling import who_pays, working
from lexio_rules.text.verdicts import reason
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.controls import button
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.verdict import outcome_line

from .chips import finished_round
from .choices import for_each_table
from .differences import telling_hands
from .examples import unjudged_hands
from .facts import dealt
from .page_macro import page_macro
from .parts import SEATS, has_message
from .settlements import hands_left
from .sources import sources_of
from .whose_rules import table_in_words

_WHERE_METHODS_PART = "4c 6d 9h", "3h 5s 7c 8d 2c"
_THREE = Rules(players=len(_WHERE_METHODS_PART) + 1)
_IN_ORDER_OF_PLAY = ("dealing", "ranking", "settling", "leading")


class Difference(NamedTuple):
    """A position, if one is needed, and what a choice makes of it."""

    scene: object
    result: Callable[[str], object]


def _under(rules: Rules, option: Option, choice: str) -> Rules:
    return rules.with_options(**{option.name: choice})


def _verdict(ctx: Context, previous: str, challenge: str, rules: Rules) -> Html:
    """In one line. The choice above it already says why a hand is refused."""
    try:
        verdict = compare(from_codes(previous), from_codes(challenge), rules)
    except LexioError:
        return outcome_line("error", h("strong", ctx.say("verdict.unplayable")))
    call = ctx.say("variants.may" if verdict.outcome == "wins" else "variants.may_not")
    said = h("strong", call), ctx.space, ctx.phrase(reason(verdict))
    return outcome_line(verdict.outcome, said)


def _in_ranking(ctx: Context, option: Option) -> Difference:
    disputes = [
        (previous, challenge, {c: _under(Rules(players), option, c) for c in option.choices})
        for previous, challenge, players in telling_hands(option)
    ]

    def remark(own: Rules) -> Html | None:
        shown = {tile for old, new, _ in disputes for tile in from_codes(f"{old} {new}")}
        return None if shown <= set(own.tiles) else ctx.say("variants.more_numbers")

    hands = [unjudged_hands(ctx, old, new, *tables.values()) for old, new, tables in disputes]
    return Difference(
        (hands, h("div", for_each_table(remark, "settling", "span"), class_="lx-label")),
        lambda choice: [_verdict(ctx, old, new, tables[choice]) for old, new, tables in disputes],
    )


def _in_settling(ctx: Context, option: Option) -> Difference:
    def payments(choice: str) -> Html:
        settled = finished_round(_WHERE_METHODS_PART, _under(_THREE, option, choice)).settle()
        lines = (
            h(
                "li",
                ctx.phrase(who_pays(paid, SEATS)),
                " ",
                h("span", working(settled, paid), class_="lx-label"),
            )
            for paid in settled.payments
        )
        return h("ul", lines, class_="lx-payments")

    return Difference(hands_left(ctx, finished_round(_WHERE_METHODS_PART, _THREE).hands), payments)


def _in_dealing(ctx: Context, option: Option) -> Difference:
    def facts(choice: str) -> Html:
        return for_each_table(lambda own: dealt(ctx, _under(own, option, choice)), "settling", "p")

    return Difference(None, facts)


def _in_leading(ctx: Context, option: Option) -> Difference:
    winner = finished_round(_WHERE_METHODS_PART, _THREE).settle().winner
    deal = next(d for d in map(partial(Round.deal, _THREE), count()) if d.turn != winner)

    def leader(choice: str) -> Html:
        seat = first_leader(_under(_THREE, option, choice), deal.hands, winner)
        return h("p", ctx.say("variants.leads", who=SEATS[seat]))

    tile = first_tile(deal.hands)
    scene = ctx.say("variants.won", who=SEATS[winner], holder=SEATS[deal.turn], tile=tile)
    return Difference(h("div", scene), leader)


def _radio(name: str, value: object, label: object, checked: bool) -> Html:
    field = h("input", type="radio", name=name, value=value, checked=checked, autocomplete="off")
    return h("label", field, h("strong", label, class_="lx-pages-name"))


def _choice(ctx: Context, option: Option, choice: str, result: object) -> Html:
    title = ctx.phrase(choice_name(option.name, choice))
    means = f"variants.means.{option.name}.{choice}"
    card = h(
        "div",
        _radio(option.name, choice, title, choice == option.default),
        has_message(ctx, means) and h("p", ctx.say(means)),
        result,
        class_="lx-choice",
        data_choice=choice,
    )
    return for_each_table(lambda rules: choice in option.choices_for(rules.players) and card)


def _option(ctx: Context, option: Option) -> Html:
    differences = {
        "ranking": _in_ranking,
        "settling": _in_settling,
        "dealing": _in_dealing,
        "leading": _in_leading,
    }
    scene, result = differences[option.affects](ctx, option)
    anchor = f"option-{option.name}"
    cards = (_choice(ctx, option, choice, result(choice)) for choice in option.choices)
    offer = h(
        "div",
        scene and h("div", scene, class_="lx-felt"),
        h("div", cards, role="radiogroup", aria_labelledby=anchor, class_="lx-choices"),
    )

    def draw(rules: Rules) -> Html:
        if option.matters_for(rules.players):
            return offer
        only = option.affects == "dealing" and (dealt(ctx, rules), ctx.space)
        return h("p", only, ctx.say("variants.no_choice", players=rules.players))

    title = h("h2", ctx.say(f"name.option.{option.name}"), id=anchor)
    return h("section", title, for_each_table(draw, "settling"))


def choices(ctx: Context) -> Html:
    """The player count and every option, which `house-rules.js` keeps as the reader's."""
    counts = (
        _radio("players", n, ctx.say("name.players", players=n), n == STANDARD.players)
        for n in PLAYER_COUNTS
    )
    players = h(
        "section",
        h("h2", ctx.say("name.option.players"), id="option-players"),
        h("div", counts, role="radiogroup", aria_labelledby="option-players", class_="lx-counts"),
    )
    options = sorted(OPTIONS, key=lambda option: _IN_ORDER_OF_PLAY.index(option.affects))
    return h("div", players, (_option(ctx, o) for o in options), class_="lx-house-rules")


def sources(ctx: Context) -> Html:
    """Where each choice comes from."""
    entries = (
        (
            h("dt", ctx.say(f"name.option.{option.name}")),
            [
                h(
                    "dd",
                    ctx.say(
                        "name.option_choice",
                        option=choice_name(option.name, choice),
                        choice=sources_of(ctx, f"{option.name}.{choice}"),
                    ),
                    class_="lx-pages-name",
                )
                for choice in option.choices
            ],
        )
        for option in OPTIONS
    )
    return h("dl", entries, class_="lx-rule-sources")


def sharing(ctx: Context) -> Html:
    """The page draws the code and the link, since only it knows where the site is served."""
    words = (
        h("p", h("strong", table_in_words(ctx))),
        h("p", ctx.say("variants.scan"), class_="lx-label"),
        button(ctx.say("variants.send"), primary=True, data_action="share"),
    )
    code = h("img", alt=ctx.text("variants.code"), width=168, height=168)
    return h("div", code, h("div", words), class_="lx-card lx-sharing", data_search_exclude=True)


PAGE_MACROS = [page_macro("house_rules", choices=choices, sharing=sharing, sources=sources)]
