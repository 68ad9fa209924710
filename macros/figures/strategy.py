"""The strategy page's examples, findings and positions, from the engine and the stored results."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from lexio_rules import Round, from_record, settle
from lexio_rules.bots.bot import POLICIES
from lexio_rules.bots.splitting import fewest_plays
from lexio_rules.lab.simulations import tactics
from lexio_rules.lab.simulations.advice import ADVICE, RULES
from lexio_rules.lab.simulations.positions import EXAMPLES, SAMPLES
from lexio_rules.lab.simulations.study import Estimate, load
from lexio_rules.rules.tiles import NUMBERS, Tiles, from_codes
from lexio_rules.text.phrase import Phrase, kind_name, table_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.positions import practice_url
from lexio_rules.web.views.settlement import settlement_table
from lexio_rules.web.views.table_words import persona
from lexio_rules.web.views.tiles import hand

from .page_macro import page_macro
from .slips import PageError, pick
from .strategy_figures import (
    bar,
    bot_name,
    chips,
    chips_with_interval,
    figures_table,
    folded,
    percent,
    strategy_beaten_chart,
    strategy_holding_chart,
)

_THRESHOLDS = {
    "low": tactics.LOW_HAND,
    "finishing": tactics.FINISHING_HAND,
    "heavy": tactics.HEAVY_HAND,
    "strong": tactics.STRONG_PLAYS,
    "alarm": tactics.ALARM_HAND,
}


def strategy_split(ctx: Context, codes: str) -> Html:
    """A hand, and below it the fewest plays that empty it."""
    tiles = from_codes(codes)
    plays = fewest_plays(tiles, RULES)
    parts = (_labelled(ctx.phrase(kind_name(p.kind)), hand(ctx, p, small=True)) for p in plays)
    return h(
        "div",
        _labelled(ctx.say("strategy.split.hand"), hand(ctx, sorted(tiles), small=True)),
        h("p", h("strong", ctx.say("strategy.split.plays", tiles=len(tiles), plays=len(plays)))),
        h("div", parts, class_="lx-strategy-parts"),
        class_="lx-card",
    )


def strategy_settlement(ctx: Context, left: list[int], twos: list[int]) -> Html:
    """How a round settles, with the reader in the second seat."""
    names = [_seat_name(ctx, seat, reader=1, players=len(left)) for seat in range(len(left))]
    return h("div", settlement_table(ctx, settle(left, twos), names), class_="lx-card")


def strategy_method(ctx: Context) -> Html:
    study = ADVICE["counting"].study
    sizes = {"deals": f"{study.deals:,}", "rounds": f"{study.cases:,}"}
    return ctx.say("strategy.method", table=table_name(RULES), **sizes)


def conclusion(gains: dict[str, Estimate]) -> str:
    """What the intervals allow us to say, given the gain against each kind of opponent."""
    signs = {gain.sign for gain in gains.values()}
    if len(signs) == 1:
        return {1: "gains", -1: "loses", 0: "unclear"}[signs.pop()]
    return "gains_against_some" if 1 in signs else "loses_against_some"


def strategy_gains(ctx: Context) -> Html:
    """Every reading on one scale, the largest gain first."""
    gains = {
        f"{name}.{reading}": advice.study.estimates()[f"{reading}.steady.gain"].mean
        for name, advice in ADVICE.items()
        for reading in advice.readings
    }
    largest = max(map(abs, gains.values()))
    rows = (
        h(
            "div",
            h("dt", ctx.say(f"strategy.tip.{tip}")),
            h(
                "dd",
                bar(abs(gain) / largest),
                h("strong", chips(gain)),
                class_="lx-strategy-gain" if gain > 0 else "lx-strategy-loss",
            ),
        )
        for tip, gain in sorted(gains.items(), key=lambda item: -item[1])
    )
    title = h("p", h("strong", ctx.say("strategy.chart.gains")))
    return h("div", title, h("dl", rows), class_="lx-card lx-strategy-gains")


def strategy_findings(ctx: Context, advice: str, **described: str) -> Html:
    """Each reading's figures, folded. The page names the conclusions that its prose rests on."""
    estimates = pick("advice", advice, ADVICE).study.estimates()
    head = [ctx.say(f"strategy.column.{key}") for key in ("opponents", "gain", "changed")]
    cards = []
    for reading in ADVICE[advice].readings:
        gains = {name: estimates[f"{reading}.{name}.gain"] for name in POLICIES}
        found = conclusion(gains)
        if described.get(reading) != found:
            raise PageError(f"{advice}.{reading} now comes out as {found!r}: rewrite its section.")
        rows = [
            [
                bot_name(ctx, name),
                chips_with_interval(gain),
                percent(estimates[f"{reading}.{name}.changed"].mean),
            ]
            for name, gain in gains.items()
        ]
        tested = h("p", ctx.say(f"strategy.reading.{advice}.{reading}", **_THRESHOLDS))
        cards.append(h("div", tested, figures_table(head, rows), class_="lx-card"))
    return folded(ctx.say("strategy.figures"), h("div", cards, class_="lx-strategy-findings"))


def strategy_position(ctx: Context, advice: str) -> Html:
    """A position to think about, its answer folded away, and a link that plays on from it."""
    stored = load(pick("advice", advice, EXAMPLES).name)
    state = from_record(stored["record"])
    address = practice_url(ctx, state, state.turn)
    position = h(
        "div",
        _table_view(ctx, state),
        folded(ctx.say("strategy.position.answer"), _answer(ctx, advice, state, stored)),
        h("a", ctx.say("strategy.position.play"), href=address, class_="lx-button lx-primary"),
        class_="lx-card lx-strategy-position",
    )
    return folded(ctx.say(f"strategy.position.{'reply' if state.previous else 'lead'}"), position)


def _table_view(ctx: Context, state: Round) -> Html:
    reader, players = state.turn, state.rules.players
    rivals = (
        _labelled(
            _seat_name(ctx, seat, reader, players),
            h("strong", ctx.say("strategy.position.tiles", count=state.counts[seat])),
        )
        for seat in ((reader + step) % players for step in range(1, players))
    )
    gone = sorted((tile for tile in state.played if tile.number in NUMBERS[-2:]), reverse=True)
    groups = (hand(ctx, list(same), small=True) for _, same in groupby(gone, lambda t: t.number))
    to_beat = None
    if state.previous and state.previous_seat is not None:
        owner = _seat_name(ctx, state.previous_seat, reader, players)
        label = ctx.say("strategy.position.to_beat", player=owner)
        to_beat = _labelled(label, hand(ctx, state.previous))
    return h(
        "div",
        _labelled(
            ctx.say("strategy.position.rivals"), h("div", rivals, class_="lx-strategy-seats")
        ),
        gone
        and _labelled(
            ctx.say("strategy.position.gone"), h("div", groups, class_="lx-strategy-gone")
        ),
        to_beat,
        _labelled(ctx.say("strategy.position.hand"), hand(ctx, state.hands[reader])),
        class_="lx-felt",
    )


def _answer(ctx: Context, advice: str, state: Round, stored: dict[str, Any]) -> Html:
    gain = Estimate(**stored["gain"])
    better, worse = (from_codes(stored[key] or "") for key in ("better", "worse"))
    rivals = [count for seat, count in enumerate(state.counts) if seat != state.turn]
    figures = {"gain": f"{gain.mean:.1f}", "low": chips(gain.low, 1), "high": chips(gain.high, 1)}
    return join(
        h(
            "p",
            h("strong", ctx.say("strategy.position.best", move=_move(better))),
            ctx.space,
            ctx.say(f"strategy.why.{advice}", fewest=min(rivals), most=max(rivals)),
        ),
        h(
            "p",
            ctx.say(
                "strategy.position.gain",
                move=_move(worse),
                samples=f"{SAMPLES:,}",
                **figures,
            ),
        ),
    )


def _move(tiles: Tiles) -> Phrase:
    return Phrase("strategy.move.play", tiles=tiles) if tiles else Phrase("strategy.move.pass")


def _seat_name(ctx: Context, seat: int, reader: int, players: int) -> str:
    """The practice table's names: a number beside a count would read as a tile."""
    place = (seat - reader) % players
    return persona(place - 1).text(ctx.lang) if place else ctx.text("strategy.you")


def _labelled(label: object, content: Html) -> Html:
    return h("div", h("div", label, class_="lx-label"), content)


PAGE_MACROS = [
    page_macro(
        "strategy",
        split=strategy_split,
        settlement=strategy_settlement,
        method=strategy_method,
        gains=strategy_gains,
        findings=strategy_findings,
        position=strategy_position,
        holding=strategy_holding_chart,
        beaten=strategy_beaten_chart,
    )
]
