"""Stored simulation results as charts and tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from lexio_rules import classify
from lexio_rules.lab.simulations.benchmark import BENCHMARKS, WITH_CERTAIN_WINS
from lexio_rules.lab.simulations.odds import BEATEN, GIVEN_PLAYS, HOLDING
from lexio_rules.lab.simulations.study import Estimate, Study
from lexio_rules.rules.combinations import KINDS
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.phrase import kind_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tables import table
from lexio_rules.web.views.tiles import hand

from .page_macro import page_macro


def chips(amount: float, places: int = 2) -> str:
    """A signed amount with a true minus sign."""
    return f"{amount:+z.{places}f}".replace("-", "−")


def percent(share: float) -> str:
    """A sample cannot show that something always or never happens, so neither is claimed."""
    if share < 0.001:
        return "<0.1%"
    if share > 0.999:
        return ">99.9%"
    return f"{share:.0%}" if 0.0995 <= share <= 0.99 else f"{share:.1%}"


def chips_with_interval(estimate: Estimate) -> Html:
    return _with_interval(chips(estimate.mean), chips(estimate.low), chips(estimate.high))


def _with_interval(mean: str, low: str, high: str) -> Html:
    return join(h("strong", mean), " ", h("span", f"[{low}, {high}]", class_="lx-strategy-range"))


def folded(summary: Html, content: Html) -> Html:
    return h("details", h("summary", summary), content, class_="lx-details")


def bar(share: float) -> Html:
    return h("span", class_="lx-strategy-bar", style=f"--lx-share: {share:.1%}")


def bot_name(ctx: Context, name: str) -> Html:
    return ctx.say(f"strategy.bot.{name}")


def figures_table(head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first column names the rows."""
    return table(head, rows, "lx-table lx-strategy-table")


def strategy_holding_chart(ctx: Context) -> Html:
    """How often a dealt hand holds each kind; every hand holds a single."""
    labels: dict[str, Html] = {k: ctx.phrase(kind_name(k)) for k in KINDS if k != "single"}
    return _chart(ctx, "holding", HOLDING, labels)


def strategy_beaten_chart(ctx: Context) -> Html:
    """How often some opponent is dealt an answer to each of a range of plays."""
    labels = {}
    for codes in GIVEN_PLAYS:
        play = classify(from_codes(codes))
        labels[codes] = join(hand(ctx, play, small=True), " ", ctx.phrase(kind_name(play.kind)))
    return _chart(ctx, "beaten", BEATEN, labels)


def _chart(
    ctx: Context, name: str, studies: Mapping[int, Study], labels: Mapping[str, Html]
) -> Html:
    shares = {players: study.estimates() for players, study in studies.items()}
    groups = (
        h(
            "div",
            h("dt", label),
            (_share(ctx, players, found[key].mean) for players, found in shares.items()),
        )
        for key, label in labels.items()
    )
    margin = max(share.margin for found in shares.values() for share in found.values())
    deals = min(study.deals for study in studies.values())
    method = ctx.say("strategy.chart.method", deals=f"{deals:,}", margin=f"{100 * margin:.1f}")
    remark = h("p", method, class_="lx-remark")
    chart = h("div", h("dl", groups), remark, class_="lx-card lx-strategy-chart")
    return folded(ctx.say(f"strategy.chart.{name}"), chart)


def _share(ctx: Context, players: int, share: float) -> Html:
    count = h("span", ctx.say("name.players", players=players))
    return h("dd", count, bar(share), " ", h("span", percent(share)), data_players=players)


def bots_benchmark(ctx: Context, players: int) -> Html:
    """Each pairing's chips and wins at one player count, with the seeds behind them."""
    studies = {
        pairing: study for pairing, study in BENCHMARKS.items() if pairing.players == players
    }
    rows = []
    for pairing, study in studies.items():
        found = study.estimates()
        wins = found["wins"]
        names = {"bot": h("code", pairing.bot), "opponents": h("code", pairing.opponents)}
        table = ctx.say(
            f"strategy.benchmark.{'pairing' if pairing.seats == 1 else 'pairs'}", **names
        )
        rounds = f"{study.deals * pairing.rounds_per_deal:,}"
        rows.append(
            [
                join(
                    table, h("br"), h("small", ctx.say("strategy.benchmark.rounds", rounds=rounds))
                ),
                chips_with_interval(found["chips"]),
                _with_interval(*(f"{share:.1%}" for share in (wins.mean, wins.low, wins.high))),
            ]
        )
    head = [ctx.say(f"strategy.benchmark.{key}") for key in ("table", "chips", "wins")]
    remark = h("p", ctx.say("strategy.benchmark.seeds", first=study.seed), class_="lx-remark")
    return h("div", figures_table(head, rows), remark, class_="lx-card")


def bots_certain_wins(ctx: Context) -> Html:
    study = BENCHMARKS[WITH_CERTAIN_WINS]
    counts = {name: round(found.mean * study.cases) for name, found in study.estimates().items()}
    shown = {name: f"{counts[name]:,}" for name in ("certain", "given_up")}
    return ctx.say("strategy.benchmark.certain_wins", **shown)


PAGE_MACROS = [page_macro("bots", benchmark=bots_benchmark, certain_wins=bots_certain_wins)]
