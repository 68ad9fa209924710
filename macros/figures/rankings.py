"""The kinds and the runs at the reader's table. Every ranking runs from the strongest down."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby
from math import comb

from lexio_rules import Rules, Tile
from lexio_rules.rules.combinations import KINDS, KINDS_BY_SIZE, SIZES
from lexio_rules.rules.ranking import measures
from lexio_rules.rules.runs import Run, find_run, runs
from lexio_rules.text.phrase import choice_name, kind_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand

from .census import extremes, plays_by_kind, sample_play
from .choices import for_each_table
from .facts import sample
from .parts import at_each_count, data_table, ends, has_message, players_label, separated, titles
from .slips import pick, unknown


def _kind(ctx: Context, kind: str) -> Html:
    # Not left to the styles, which the card's image cannot read a first letter from.
    return h("strong", kind_name(kind).text(ctx.lang).capitalize(), class_="lx-pages-name")


def _place(place: int) -> Html:
    return h("span", place, class_="lx-pages-place")


def _ranked(draw: Callable[[Rules], object], tag: str = "div") -> Html:
    return for_each_table(draw, "ranking", tag)


def tie_break(ctx: Context, kind: str, rules: Rules) -> Html:
    """What is compared between two plays of a kind, in order."""
    compared = measures(sample_play(kind, rules), rules)
    steps = []
    for criterion, repeats in groupby(measure.criterion for measure in compared):
        general = f"guide.by.{criterion}"
        keys = (f"{general}.{'several' if len(list(repeats)) > 1 else kind}", general)
        key = next((key for key in keys if has_message(ctx, key)), f"verdict.label.{criterion}")
        steps.append(ctx.say(key))
    return separated(steps, " → ")


def size_picture(ctx: Context) -> Html:
    """One play of each size."""

    def draw(size: int) -> Html:
        play = _ranked(lambda rules: hand(ctx, sample_play(KINDS_BY_SIZE[size][0], rules)))
        return h("div", play, h("div", ctx.say("guide.count", count=size), class_="lx-label"))

    return h("div", map(draw, SIZES), class_="lx-felt lx-pages-sizes")


def kinds_table(ctx: Context, *sizes: int) -> Html:
    """What each kind of these sizes is made of, and how two of it compare."""

    def row(kind: str, rivals: tuple[str, ...]) -> tuple[object, ...]:
        place = len(rivals) > 1 and _place(len(rivals) - rivals.index(kind))
        compared = _ranked(lambda rules: tie_break(ctx, kind, rules), "span")
        made_of = h("div", ctx.say(f"guide.made.{kind}"))
        name = h("div", place, _kind(ctx, kind))
        return (name, sample(ctx, kind)), (made_of, h("div", compared, class_="lx-label"))

    by_size = {str(size): kinds for size, kinds in KINDS_BY_SIZE.items()}
    groups = [pick("size", str(size), by_size) for size in sizes or SIZES]
    rows = (row(kind, rivals) for rivals in groups for kind in reversed(rivals))
    made_of, compared = titles(ctx, "made_of", "tie_break")
    head = ctx.say("guide.kind"), (h("b", made_of), " · ", compared)
    return data_table(head, rows, "lx-pages-kinds")


def kind_ladder(ctx: Context) -> Html:
    """The five-tile kinds, small enough for a list item."""
    rungs = (
        h(
            "span",
            sample(ctx, kind),
            h("span", _kind(ctx, kind), h("span", ctx.say(f"guide.made.{kind}"))),
        )
        for kind in reversed(KINDS_BY_SIZE[max(SIZES)])
    )
    strong, weak = ends(ctx)
    return h("span", strong, rungs, weak, class_="lx-pages-ladder")


def kind_figure(ctx: Context, kind: str) -> Html:
    """A kind with the tiles that are compared first lit, its tie-break and its two extremes."""
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS)

    def scene(rules: Rules) -> Html:
        play = sample_play(kind, rules)
        return hand(ctx, play, measures(play, rules)[0].tiles)

    facts: dict[str, Callable[[Rules], Html]] = {
        "tie_break": lambda rules: tie_break(ctx, kind, rules),
        "strongest": lambda rules: hand(ctx, extremes(kind, rules)[1], small=True),
        "weakest": lambda rules: hand(ctx, extremes(kind, rules)[0], small=True),
    }
    entries = (
        (h("dt", ctx.say(f"guide.{name}")), h("dd", _ranked(draw))) for name, draw in facts.items()
    )
    return h(
        "figure",
        h("div", _ranked(scene), class_="lx-felt"),
        h("div", h("dl", entries, class_="lx-pages-facts"), class_="lx-pages-findings"),
        class_="lx-pages-figure",
        data_search_exclude=True,
    )


def _run(ctx: Context, run: Run) -> Html:
    """With the tile that breaks a tie lit."""
    return hand(ctx, map(Tile, run.numbers), [Tile(run.top)], small=True)


def _is_plain(run: Run) -> bool:
    """Whether its numbers rise in strength as they do in counting."""
    ranks = [Tile(number).rank for number in sorted(run.numbers)]
    return ranks == sorted(ranks)


def runs_table(ctx: Context, whole: bool = False) -> Html:
    """The runs. Unless `whole`, those between the best and the worst plain one are left out."""

    def rows(rules: Rules) -> Iterator[tuple[object, ...]]:
        falling = runs(rules)[::-1]
        between = [run for run in falling if _is_plain(run)][1:-1]
        skipped = between if len(between) > 1 and not whole else []
        for run in falling:
            if run not in skipped:
                yield _place(run.place), _run(ctx, run)
            elif run == skipped[0]:
                yield "⋮", h("span", ctx.say("guide.in_between"), class_="lx-label")
        for usual in runs(Rules(rules.players, deal=rules.deal)):
            if not find_run(usual.numbers, rules):
                remark = h("span", ctx.phrase(choice_name("run_23456", "none")), class_="lx-label")
                yield "✕", (hand(ctx, map(Tile, usual.numbers), small=True), remark)

    head = titles(ctx, "place", "run")
    return _ranked(lambda rules: data_table(head, rows(rules), "lx-pages-runs"))


def ending_in_one(ctx: Context) -> Html:
    """The run that ends in 1 at each player count."""

    def draw(own: Rules) -> Html:
        rows = (
            (players_label(ctx, rules, own), _run(ctx, run))
            for rules in at_each_count(own)
            for run in runs(rules)
            if run.numbers[-1] == 1
        )
        return data_table(titles(ctx, "players", "run"), rows, "lx-pages-runs")

    return for_each_table(draw, "settling")


def counts_table(ctx: Context) -> Html:
    """How many different plays of each kind the tiles in play can make."""

    def draw(own: Rules) -> Html:
        tables = at_each_count(own)
        rows: list[tuple[object, ...]] = [
            (_kind(ctx, kind), *(f"{len(plays_by_kind(rules)[kind]):,}" for rules in tables))
            for kind in reversed(KINDS)
        ]
        any_five = (f"{comb(len(rules.tiles), max(SIZES)):,}" for rules in tables)
        rows.append((ctx.say("guide.any_five"), *any_five))
        head = (ctx.say("guide.kind"), *(players_label(ctx, rules, own) for rules in tables))
        return data_table(head, rows, "lx-pages-counts")

    return _ranked(draw)
