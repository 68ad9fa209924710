"""The tables and pictures of tiles, kinds and runs."""

from __future__ import annotations

from math import comb

from lexio_rules import Rules, Suit, Tile
from lexio_rules.rules.combinations import KINDS, KINDS_BY_SIZE, SIZES
from lexio_rules.rules.ranking import measures
from lexio_rules.rules.ruleset import PLAYER_COUNTS, STANDARD
from lexio_rules.rules.runs import runs
from lexio_rules.text.phrase import kind_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tiles import hand

from .census import extremes, plays_by_kind, sample_play
from .facts import kind_sample, run_in_place, tie_break
from .parts import data_table, figure, separated

_TABLES = tuple(map(Rules, PLAYER_COUNTS))
_CARD_SYMBOLS = {"c": "♣", "h": "♥", "d": "♦", "s": "♠"}


def _titles(ctx: Context, *names: str) -> list[Html]:
    return [ctx.say(f"guide.{name}") for name in names]


def _ends(ctx: Context) -> list[Html]:
    return [h("span", end, class_="lx-label") for end in _titles(ctx, "weak", "strong")]


def _players(ctx: Context, rules: Rules) -> Html:
    return ctx.say("name.players", players=rules.players)


def _kind(ctx: Context, kind: str) -> Html:
    return h("strong", ctx.phrase(kind_name(kind)), class_="lx-pages-name")


def _symbol(suit: Suit) -> str:
    return f"{_CARD_SYMBOLS[suit.letter]}\N{VARIATION SELECTOR-15}"


def symbol_order(ctx: Context) -> Html:
    """Each suit with its card symbol, weakest first."""
    return separated(
        (join(_symbol(suit), " ", ctx.suit(suit)) for suit in sorted(Suit)), Html("<br>")
    )


def box_picture(ctx: Context) -> Html:
    """Every tile, a row for each suit."""
    numbers = sorted(STANDARD.numbers)
    rows = (h("div", (ctx.tile(Tile(n, suit)) for n in numbers)) for suit in Suit)
    label = ctx.text("guide.box", count=len(STANDARD.tiles), suits=tuple(Suit), top=numbers[-1])
    picture = h("div", rows, role="img", aria_label=label, style=f"--lx-across: {len(numbers)}")
    return h("div", picture, class_="lx-felt lx-pages-box")


def number_scale(ctx: Context) -> Html:
    weak, strong = _ends(ctx)
    tiles = hand(ctx, map(Tile, STANDARD.numbers))
    return h("div", weak, tiles, strong, class_="lx-felt lx-pages-scale")


def suit_table(ctx: Context) -> Html:
    """The suits, strongest first."""
    rows = (
        (
            place,
            ctx.tile(Tile(7, suit)),
            ctx.suit(suit),
            ctx.say(f"name.colour.{suit.key}"),
            _symbol(suit),
        )
        for place, suit in enumerate(sorted(Suit, reverse=True), 1)
    )
    head = _titles(ctx, "place", "tile", "suit", "colour", "symbol")
    return data_table(head, rows, "lx-pages-suits")


def deal_table(ctx: Context) -> Html:
    rows = (
        (
            _players(ctx, rules),
            ctx.say("guide.range", low=min(rules.numbers), high=rules.highest),
            len(rules.tiles),
            h("strong", rules.hand_size),
        )
        for rules in _TABLES
    )
    return data_table(_titles(ctx, "players", "numbers", "in_play", "each"), rows)


def size_picture(ctx: Context) -> Html:
    """One play of each size."""
    plays = (sample_play(kinds[0]) for kinds in KINDS_BY_SIZE.values())
    shown = (
        h(
            "div",
            hand(ctx, play),
            h("div", ctx.say("guide.count", count=len(play)), class_="lx-label"),
        )
        for play in plays
    )
    return h("div", shown, class_="lx-felt lx-pages-sizes")


def kinds_table(ctx: Context, *sizes: int) -> Html:
    """The kinds of these sizes with their tie-breaks; within a size, the strongest first."""
    rows = (
        (
            (h("div", _ranked(ctx, kind, size)), kind_sample(ctx, kind)),
            tie_break(ctx, kind),
        )
        for size in sizes
        for kind in reversed(KINDS_BY_SIZE[size])
    )
    return data_table(_titles(ctx, "kind", "tie_break"), rows, "lx-pages-kinds")


def kind_ladder(ctx: Context) -> Html:
    """The five-tile kinds, strongest first, small enough for a list item."""
    rungs = (
        h("span", kind_sample(ctx, kind), _kind(ctx, kind))
        for kind in reversed(KINDS_BY_SIZE[max(SIZES)])
    )
    weak, strong = _ends(ctx)
    return h("span", strong, rungs, weak, class_="lx-pages-ladder")


def _ranked(ctx: Context, kind: str, size: int) -> tuple[Html | None, Html]:
    rivals = KINDS_BY_SIZE[size]
    place = h("span", len(rivals) - rivals.index(kind), class_="lx-pages-place")
    return place if len(rivals) > 1 else None, _kind(ctx, kind)


def kind_figure(ctx: Context, kind: str) -> Html:
    """A kind with the tiles that are compared first lit, its tie-break and its two extremes."""
    play = sample_play(kind)
    weakest, strongest = (hand(ctx, extreme, small=True) for extreme in extremes(kind))
    facts = {"tie_break": tie_break(ctx, kind), "weakest": weakest, "strongest": strongest}
    entries = ((h("dt", ctx.say(f"guide.{name}")), h("dd", fact)) for name, fact in facts.items())
    scene = hand(ctx, play, measures(play, STANDARD)[0].tiles)
    return figure(ctx, STANDARD, scene, h("dl", entries, class_="lx-pages-facts"))


def runs_table(ctx: Context) -> Html:
    """Every run for each player count, strongest first."""
    tables = (
        data_table(
            (ctx.say("guide.place"), _players(ctx, rules)),
            ((run.place, run_in_place(ctx, run.place, rules.players)) for run in runs(rules)[::-1]),
        )
        for rules in _TABLES
    )
    return h("div", tables, class_="lx-pages-runs")


def top_runs_table(ctx: Context, places: int) -> Html:
    """The strongest runs. A place that depends on the player count gets a line for each."""

    def lines(place: int) -> list[Html]:
        shown = {rules: run_in_place(ctx, place, rules.players) for rules in _TABLES}
        if len(set(shown.values())) == 1:
            return [shown[STANDARD]]
        return [
            h("div", run, " ", h("span", _players(ctx, rules), class_="lx-label"))
            for rules, run in shown.items()
        ]

    rows = ((place, lines(place)) for place in range(1, places + 1))
    return data_table(_titles(ctx, "place", "run"), rows, "lx-pages-left")


def counts_table(ctx: Context) -> Html:
    """How many different plays of each kind the tiles in play can make."""
    rows: list[tuple[object, ...]] = [
        (_kind(ctx, kind), *(f"{len(plays_by_kind(rules)[kind]):,}" for rules in _TABLES))
        for kind in KINDS
    ]
    any_five = (f"{comb(len(rules.tiles), max(SIZES)):,}" for rules in _TABLES)
    rows.append((ctx.say("guide.any_five"), *any_five))
    head = (ctx.say("guide.kind"), *(_players(ctx, rules) for rules in _TABLES))
    return data_table(head, rows, "lx-pages-counts")


MACROS = [
    box_picture, number_scale, suit_table, deal_table, size_picture, kinds_table, kind_ladder,
    kind_figure, runs_table, top_runs_table, counts_table, symbol_order,
]  # fmt: skip
