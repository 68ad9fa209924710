"""Figures and orders for use inside a sentence, so that no page has to type one."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from lexio_rules import Rules, Suit, Tile, settle
from lexio_rules.rules.chips import CHIP_SETS
from lexio_rules.rules.combinations import KINDS_BY_SIZE, SIZES
from lexio_rules.rules.match import USUAL_ROUNDS
from lexio_rules.rules.ranking import measures
from lexio_rules.rules.ruleset import FIRST_LEAD, PLAYER_COUNTS, STANDARD
from lexio_rules.rules.runs import runs
from lexio_rules.text.phrase import kind_name, numbers_left_out, rules_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tiles import hand

from .census import extremes, sample_play
from .parts import has_message, separated


def box_fact(ctx: Context, name: str, players: int = STANDARD.players) -> Html:
    """A figure about the game's parts, by name."""
    rules, chips = Rules(players), CHIP_SETS["current"]
    figures = {
        "fewest_players": min(PLAYER_COUNTS),
        "most_players": max(PLAYER_COUNTS),
        "suits": len(Suit),
        "tiles": len(rules.tiles),
        "highest": rules.highest,
        "hand_size": rules.hand_size,
        "chips": players * sum(stack.pieces for stack in chips.stacks),
        "starting_chips": chips.start,
        "usual_rounds": USUAL_ROUNDS,
    }
    return join(figures[name])


def left_out(ctx: Context) -> Html:
    return ctx.phrase(numbers_left_out())


def deal_facts(ctx: Context, players: int, deal: str = STANDARD.deal) -> Html:
    """A player count with its numbers, its hand size and any tiles that stay face down."""
    rules = Rules(players, deal=deal)
    sizes = {"highest": rules.highest, "each": rules.hand_size, "undealt": rules.undealt}
    key = "variants.dealt_some" if rules.undealt else "variants.dealt"
    return ctx.say(key, players=players, **sizes)


def _rising(items: Iterable[object]) -> Html:
    return h("span", separated(items, "\N{NO-BREAK SPACE}< "), class_="lx-pages-order")


def number_order(ctx: Context, players: int = STANDARD.players) -> Html:
    """The numbers, weakest first, with the middle left out."""
    drawn = [ctx.tile(Tile(number), small=True) for number in Rules(players).numbers]
    return _rising([*drawn[:2], "…", *drawn[-3:]])


def suit_order(ctx: Context) -> Html:
    return _rising(map(ctx.suit, sorted(Suit)))


def kind_order(ctx: Context) -> Html:
    """The five-tile kinds, weakest first."""
    return _rising(ctx.phrase(kind_name(kind)) for kind in KINDS_BY_SIZE[max(SIZES)])


def play_sizes(ctx: Context) -> Html:
    return ctx.say("guide.sizes", smaller=SIZES[:-1], largest=SIZES[-1])


def first_lead(ctx: Context) -> Html:
    return ctx.tile(FIRST_LEAD, small=True)


def kind_sample(ctx: Context, kind: str) -> Html:
    return hand(ctx, sample_play(kind), small=True)


def strongest_play(ctx: Context, kind: str) -> Html:
    return hand(ctx, extremes(kind)[1], small=True)


def run_in_place(ctx: Context, place: int, players: int = STANDARD.players) -> Html:
    """The run in a place (1 is the strongest), with the tile that breaks a tie lit."""
    run = runs(Rules(players))[-place]
    return hand(ctx, map(Tile, run.numbers), [Tile(run.top)], small=True)


def tie_break(ctx: Context, kind: str, rules: str = "standard") -> Html:
    """What is compared between two plays of a kind, in order."""
    compared = measures(sample_play(kind), Rules.preset(rules))
    steps = []
    for criterion, repeats in groupby(measure.criterion for measure in compared):
        count = len(list(repeats))
        general = f"guide.by.{criterion}"
        keys = (f"{general}.{'several' if count > 1 else kind}", general)
        key = next((key for key in keys if has_message(ctx, key)), f"verdict.label.{criterion}")
        steps.append(ctx.say(key, count=count))
    return separated(steps, " → ")


def twos_multiplier(ctx: Context, twos: int) -> Html:
    """What holding so many 2s multiplies by, such as `×4`."""
    return join("×", settle([0, len(Suit), 1], [0, twos, 0]).multipliers[1])


def default_rules(ctx: Context) -> Html:
    return ctx.phrase(rules_name(STANDARD))


MACROS = [
    box_fact, number_order, suit_order, kind_order, play_sizes, first_lead, kind_sample,
    strongest_play, tie_break, default_rules, left_out, deal_facts,
]  # fmt: skip
