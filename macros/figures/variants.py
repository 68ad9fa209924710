"""Where the rule sets differ. Everything follows from the engine's table of options."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import count

from lexio_rules import Round, Rules
from lexio_rules.rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS, Option
from lexio_rules.rules.turns import first_leader, first_tile
from lexio_rules.text.phrase import choice_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.links import judge_link
from lexio_rules.web.views.tables import table_head

from .differences import telling_hands
from .examples import finding, judged, unjudged_hands
from .facts import deal_facts
from .parts import SEATS, has_message
from .settlements import WHERE_METHODS_PART, finished_round, hands_left, reckoning
from .sources import sources_of


def _source(ctx: Context, name: str) -> Html:
    is_known = has_message(ctx, f"variants.source.{name}")
    return sources_of(ctx, name) if is_known else ctx.say("variants.no_source")


def rule_sets_table(ctx: Context) -> Html:
    """A column for each rule set, on the options that part them. Departures are marked."""

    def group(title: Html, cells: Iterator[Html]) -> Html:
        heading = h("th", title, colspan=len(PRESETS), scope="rowgroup")
        return h("tbody", h("tr", heading), h("tr", cells))

    def cell(option: str, preset: str) -> Html:
        choice = getattr(Rules.preset(preset), option)
        departs = choice != getattr(Rules, option)
        return h("td", h("mark" if departs else "span", ctx.phrase(choice_name(option, choice))))

    names = (ctx.say(f"name.rules.{preset}") for preset in PRESETS)
    options = (
        group(ctx.say(f"name.option.{option.name}"), (cell(option.name, p) for p in PRESETS))
        for option in OPTIONS
        if any(option.name in preset for preset in PRESETS.values())
    )
    sources = group(ctx.say("variants.follows"), (h("td", _source(ctx, p)) for p in PRESETS))
    head = table_head(names)
    return h("table", head, options, sources, class_="lx-table lx-pages-rule-sets")


def _under_choice(ctx: Context, option: Option, choice: str, *result: object) -> Html:
    about = ctx.say("variants.about", source=_source(ctx, f"{option.name}.{choice}"))
    title = h("strong", ctx.phrase(choice_name(option.name, choice)), class_="lx-pages-name")
    heading = h("div", title, h("div", about, class_="lx-label"))
    return h("div", heading, result, class_="lx-pages-findings", data_choice=choice)


def _comparison(ctx: Context, players: int, scene: Html, results: Iterator[Html]) -> Html:
    caption = h("span", ctx.say("name.players", players=players), class_="lx-label")
    cloth = h("div", scene, class_="lx-felt")
    return h("figure", cloth, results, h("figcaption", caption), class_="lx-pages-figure")


def _ranking_difference(ctx: Context, option: Option) -> Iterator[Html]:
    for previous, challenge, players in telling_hands(option):
        usual = Rules(players)
        tables = {choice: usual.with_options(**{option.name: choice}) for choice in option.choices}
        results = (
            _under_choice(
                ctx,
                option,
                choice,
                finding(ctx, judged(previous, challenge, rules), brief=False),
                judge_link(ctx, previous, challenge, rules),
            )
            for choice, rules in tables.items()
        )
        scene = unjudged_hands(ctx, previous, challenge, *tables.values())
        yield _comparison(ctx, players, scene, results)


def _settling_difference(ctx: Context, option: Option) -> Iterator[Html]:
    usual = Rules(players=len(WHERE_METHODS_PART) + 1)
    rounds = {
        choice: finished_round(WHERE_METHODS_PART, usual.with_options(**{option.name: choice}))
        for choice in option.choices
    }
    results = (
        _under_choice(ctx, option, choice, reckoning(ctx, state.settle()))
        for choice, state in rounds.items()
    )
    yield _comparison(ctx, usual.players, hands_left(ctx, rounds[option.choices[0]].hands), results)


def _dealing_difference(ctx: Context, option: Option) -> Iterator[Html]:
    def lines(choice: str) -> Iterator[Html]:
        for players in filter(option.matters_for, PLAYER_COUNTS):
            if choice in option.choices_for(players):
                yield deal_facts(ctx, players, choice)

    results = (
        _under_choice(ctx, option, choice, [h("p", line) for line in lines(choice)])
        for choice in option.choices
    )
    yield h("figure", results, class_="lx-pages-figure")


def _leading_difference(ctx: Context, option: Option) -> Iterator[Html]:
    usual = Rules(players=len(WHERE_METHODS_PART) + 1)
    winner = finished_round(WHERE_METHODS_PART, usual).settle().winner
    dealt = next(d for d in map(partial(Round.deal, usual), count()) if d.turn != winner)

    def leader(choice: str) -> Html:
        seat = first_leader(usual.with_options(**{option.name: choice}), dealt.hands, winner)
        return h("p", ctx.say("variants.leads", who=SEATS[seat]))

    tile = first_tile(dealt.hands)
    scene = h(
        "div", ctx.say("variants.won", who=SEATS[winner], holder=SEATS[dealt.turn], tile=tile)
    )
    results = (_under_choice(ctx, option, choice, leader(choice)) for choice in option.choices)
    yield _comparison(ctx, usual.players, scene, results)


def option_differences(ctx: Context) -> Html:
    """For each option, one position under each of its choices, with the choice's source."""
    shows = {
        "ranking": _ranking_difference,
        "settling": _settling_difference,
        "dealing": _dealing_difference,
        "leading": _leading_difference,
    }
    return join(
        (
            h("h3", ctx.say(f"name.option.{option.name}"), id=f"option-{option.name}"),
            shows[option.affects](ctx, option),
        )
        for option in OPTIONS
    )


MACROS = [rule_sets_table, option_differences]
