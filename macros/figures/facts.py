"""Figures, orders and sentences that follow the reader's table, so that no page types one."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from lexio_rules import Rules, Suit, Tile
from lexio_rules.rules.chips import CHIP_SETS
from lexio_rules.rules.combinations import KINDS, KINDS_BY_SIZE, SIZES
from lexio_rules.rules.match import USUAL_ROUNDS
from lexio_rules.rules.ruleset import FIRST_LEAD, OPTIONS, PLAYER_COUNTS
from lexio_rules.text.phrase import kind_name
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tiles import hand

from .arguments import read_rules
from .census import extremes, sample_play
from .choices import for_each_table
from .parts import separated
from .slips import pick, unknown

_CARD_SYMBOLS = {"c": "♣", "h": "♥", "d": "♦", "s": "♠"}


def dealt(ctx: Context, rules: Rules) -> Html:
    """The numbers in play, the hand size and any tiles that stay face down."""
    sizes = {"highest": rules.highest, "each": rules.hand_size, "undealt": rules.undealt}
    return ctx.say("variants.dealt_some" if rules.undealt else "variants.dealt", **sizes)


def facts(ctx: Context) -> dict[str, Callable[[Rules], object]]:
    chips = CHIP_SETS["current"]
    return {
        "players": lambda rules: rules.players,
        "tiles": lambda rules: len(rules.tiles),
        "highest": lambda rules: rules.highest,
        "hand_size": lambda rules: rules.hand_size,
        "undealt": lambda rules: rules.undealt,
        "deal": lambda rules: dealt(ctx, rules),
        "chips": lambda rules: rules.players * sum(stack.pieces for stack in chips.stacks),
        "starting_chips": lambda _: chips.start,
        "fewest_players": lambda _: min(PLAYER_COUNTS),
        "most_players": lambda _: max(PLAYER_COUNTS),
        "suits": lambda _: len(Suit),
        "usual_rounds": lambda _: USUAL_ROUNDS,
        "sizes": lambda _: ctx.say("guide.sizes", smaller=SIZES[:-1], largest=SIZES[-1]),
        "first_lead": lambda _: ctx.tile(FIRST_LEAD, small=True),
    }


def fact(ctx: Context, name: str, **options: object) -> Html:
    """A figure for use in a sentence: at the reader's table, or at the one that options name.
    Its name is one of these:

    {{ fact("hand_size") }}

    {{ fact("deal", players=2, deal="larger") }}
    """
    find = pick("fact", name, facts(ctx))
    return join(find(read_rules(options))) if options else for_each_table(find, "settling", "span")


def when(ctx: Context, caller: Callable[[], str], **choices: object) -> Html:
    """Text that shows only at a table with these choices. Write one for each choice.

    {% call when(doubling="count") %}A 2 doubles your count.{% endcall %}
    {% call when(doubling="payment") %}A 2 doubles what you pay.{% endcall %}
    """
    settings = ("players", *(option.name for option in OPTIONS))
    for name in choices.keys() - set(settings):
        raise unknown("setting", name, settings)
    read_rules(choices)
    text = Html(caller())

    def holds(rules: Rules) -> bool:
        return all(str(getattr(rules, name)) == str(choice) for name, choice in choices.items())

    return for_each_table(lambda rules: holds(rules) and text, tag="span")


def card_symbol(suit: Suit) -> str:
    return f"{_CARD_SYMBOLS[suit.letter]}\N{VARIATION SELECTOR-15}"


def _falling(items: Iterable[object]) -> Html:
    return h("span", separated(items, "\N{NO-BREAK SPACE}> "), class_="lx-pages-order")


def order(ctx: Context, name: str) -> Html:
    """The `numbers`, `suits`, five-tile `kinds` or card `symbols`, strongest first.

    {{ order("numbers") }}

    {{ order("suits") }}
    """
    suits = sorted(Suit, reverse=True)

    def number(place: int) -> Html:
        return for_each_table(
            lambda rules: ctx.tile(Tile(rules.numbers[place]), small=True), "settling", "span"
        )

    orders = {
        "numbers": lambda: _falling([*map(number, (-1, -2, -3)), "…", number(0)]),
        "suits": lambda: _falling(map(ctx.suit, suits)),
        "kinds": lambda: _falling(map(ctx.phrase, map(kind_name, KINDS_BY_SIZE[SIZES[-1]][::-1]))),
        "symbols": lambda: separated(
            (join(card_symbol(suit), " ", ctx.suit(suit)) for suit in suits), Html("<br>")
        ),
    }
    return pick("order", name, orders)()


def sample(ctx: Context, kind: str, strongest: bool = False) -> Html:
    """A play of a kind, made of tiles that the reader's table uses.

    {{ sample("full_house") }}

    {{ sample("pair", strongest=True) }}
    """
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS)

    def draw(rules: Rules) -> Html:
        play = extremes(kind, rules)[1] if strongest else sample_play(kind, rules)
        return hand(ctx, play, small=True)

    return for_each_table(draw, "ranking", "span")


MACROS = [fact, when, order, sample]
