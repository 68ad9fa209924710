"""The slides with which a friend teaches a table, at each table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import accumulate, groupby
from math import ceil
from typing import NamedTuple

from lexio_rules import Round, Rules, Suit, Tile
from lexio_rules.rules.chips import CHIP_SETS
from lexio_rules.rules.combinations import KINDS_BY_SIZE, SIZES
from lexio_rules.rules.ruleset import DOUBLING_NUMBER, FIRST_LEAD, OPTIONS, PLAYER_COUNTS, STANDARD
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.phrase import Phrase, kind_name
from lexio_rules.text.settling import counted
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.house_rules import BETWEEN, house_rule
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tiles import hand

from .census import sample_play
from .chips import chip_stack, finished_round
from .choices import for_each_table
from .parts import SEATS, check_lesson, separated
from .whose_rules import kept_whole

# Only numbers that two players use, so that one script serves every table.
_HANDS = "3c 3h 6c 6s 4c", "5d 5s 2h 2s 4d 3d", "1c", "1h", "1d"
_LEFT_WITH = "3d 5h", "4c 6s 2d"
_PASS = ""


class Slide(NamedTuple):
    """`room` is the picture's width and height in tile widths, from which the styles size it."""

    name: str
    line: Phrase
    picture: Html
    room: tuple[float, float]


def _row(label: object, *shown: object) -> Html:
    return join(h("div", label, class_="lx-teach-label"), h("div", shown))


def _rows(*rows: object) -> Html:
    return h("div", rows, class_="lx-teach-rows")


def _seats(seats: Iterable[int]) -> Html:
    return join(h("strong", SEATS[seat], class_="lx-teach-seat") for seat in seats)


def _box(ctx: Context, rules: Rules) -> Slide:
    tiles = (ctx.tile(Tile(number)) for number in sorted(rules.numbers))
    key = "teach.box.line" if rules.deal == Rules.deal else "teach.box.ours"
    line = Phrase(key, highest=rules.highest, count=len(rules.tiles))
    return Slide("box", line, h("div", tiles, class_="lx-teach-grid"), (5.8, 4.6))


def _deal(ctx: Context, rules: Rules) -> Slide:
    chips = CHIP_SETS["current"]
    backs = (h("span", class_="lx-tile") for _ in range(rules.hand_size))
    label = ctx.text("name.hidden_tiles", count=rules.hand_size)
    in_two_rows = f"--lx-columns: {ceil(rules.hand_size / 2)}"
    picture = join(
        h("strong", ctx.say("guide.count", count=rules.hand_size), class_="lx-teach-count"),
        h("div", backs, class_="lx-teach-backs", role="img", aria_label=label, style=in_two_rows),
        h("div", (chip_stack(ctx, stack) for stack in chips.stacks)),
    )
    key = "teach.deal.some" if rules.undealt else "teach.deal.line"
    line = Phrase(key, each=rules.hand_size, chips=chips.start, undealt=rules.undealt)
    return Slide("deal", line, picture, (7.2, 6.4))


def _order(ctx: Context, rules: Rules) -> Slide:
    weakest, *_, highest, second, strongest = rules.numbers
    ends = [ctx.tile(Tile(number)) for number in (strongest, second, highest, weakest)]
    suits = (
        h("div", ctx.tile(Tile(strongest, suit)), ctx.say(f"name.suit.{suit.key}"))
        for suit in sorted(Suit, reverse=True)
    )
    picture = join(
        h("div", ctx.say("teach.falling"), class_="lx-teach-label"),
        h("div", ends[:-1], "…", ends[-1], class_="lx-teach-order"),
        h("div", suits, class_="lx-teach-order"),
    )
    values = {"weakest": weakest, "highest": highest, "second": second, "strongest": strongest}
    return Slide("order", Phrase("teach.order.line", **values), picture, (5.4, 4.8))


def _plays(ctx: Context, rules: Rules) -> Slide:
    rows = (
        _row(ctx.say("guide.count", count=size), hand(ctx, sample_play(kinds[0], rules)))
        for size, kinds in KINDS_BY_SIZE.items()
    )
    sizes = Phrase("guide.sizes", smaller=SIZES[:-1], largest=SIZES[-1])
    return Slide("plays", Phrase("teach.plays.line", sizes=sizes), _rows(rows), (7.2, 6.2))


def demonstration(rules: Rules) -> list[Round]:
    """The round after each move of one trick and of the lead that follows it."""
    others = rules.players - 2
    moves = ["3c 3h", "5d 5s", *[_PASS] * others, "6c 6s", "2h 2s", *[_PASS] * (others + 1), "4d"]
    dealt = Round.from_hands(rules, [from_codes(held) for held in _HANDS[: rules.players]])
    played = accumulate(moves, lambda now, move: now.move(from_codes(move) or None), initial=dealt)
    return list(played)[1:]


def _turns(ctx: Context, states: list[Round]) -> Html:
    """A row for each play, and one for passes that follow each other."""
    moves = (state.moves[-1] for state in states)
    passed = h("em", ctx.say("walkthrough.passed"))
    return join(
        _row(_seats(move.seat for move in same), hand(ctx, play, [FIRST_LEAD]))
        if play
        else h("div", _seats(move.seat for move in same), passed, class_="lx-teach-passes")
        for play, same in groupby(moves, lambda move: move.play)
    )


def _trick(ctx: Context, rules: Rules) -> list[Slide]:
    states = demonstration(rules)
    *_, cleared, led = states
    check_lesson("the demonstration", None, cleared.previous)
    once_round = rules.players + 1
    tile = Phrase("teach.weakest_tile") if rules.undealt else FIRST_LEAD
    opener = Phrase(f"teach.opener.{rules.first_lead}", tile=tile)
    answering = Phrase("teach.answer.line", opener=opener)
    leading = Phrase("teach.lead.line", who=SEATS[cleared.turn])
    afresh = h("div", ctx.say("teach.afresh"), class_="lx-teach-afresh")
    ending = _rows(_turns(ctx, states[once_round:-1]), afresh, _turns(ctx, [led]))
    return [
        Slide("answer", answering, _rows(_turns(ctx, states[:once_round])), (5, 5.8)),
        Slide("lead", leading, ending, (5.4, 5.2)),
    ]


def _ladder(ctx: Context, rules: Rules) -> Slide:
    kinds = KINDS_BY_SIZE[max(SIZES)]
    line = Phrase("teach.ladder.line", weaker=kind_name(kinds[0]), stronger=kind_name(kinds[1]))
    named = (house_rule(ctx, rules, option) for option in OPTIONS if option.affects == "ranking")
    if ours := [kept_whole(ctx, phrase) for phrase in named if phrase]:
        line = Phrase("teach.ladder.ours", rules=separated(ours, BETWEEN))
    rows = (
        _row(
            h("div", ctx.phrase(kind_name(kind)), h("small", ctx.say(f"guide.made.{kind}"))),
            hand(ctx, sample_play(kind, rules)),
        )
        for kind in reversed(kinds)
    )
    return Slide("ladder", line, _rows(rows), (9.6, 7.8))


def _settling(ctx: Context, rules: Rules) -> Slide:
    """At most three seats: what two players pay each other does not depend on the rest."""
    losers = _LEFT_WITH[1 - rules.players :]
    state = finished_round(losers, Rules(len(losers) + 1, doubling=rules.doubling))
    settled = state.settle()
    twos = [Tile(DOUBLING_NUMBER, suit) for suit in Suit]
    hands = (
        _row(
            _seats([seat]),
            hand(ctx, held, twos) if held else h("em", ctx.say("guide.went_out")),
            h("strong", counted(settled, seat)),
        )
        for seat, held in enumerate(state.hands)
    )
    payments = (
        h(
            "div",
            (_seats([paid.payer]), "→", _seats([paid.payee])),
            h("strong", ctx.say("learn.chips", count=paid.amount)),
        )
        for paid in settled.payments
    )
    picture = join(_rows(hands), h("div", payments, class_="lx-teach-payments"))
    line = Phrase(f"teach.settle.{rules.doubling}", two=DOUBLING_NUMBER)
    return Slide("settle", line, picture, (7, 6.2))


def _start(ctx: Context, rules: Rules) -> Slide:
    """The page draws the code, since only it knows where the site is served."""
    shown = h("img", alt=""), h("span", ctx.say("teach.card"))
    code = h("a", shown, href=ctx.url("card/"), class_="lx-teach-code")
    return Slide("start", Phrase("teach.start.line"), code, (4, 4.6))


def slides(ctx: Context, rules: Rules) -> list[Slide]:
    opening = (draw(ctx, rules) for draw in (_box, _deal, _order, _plays))
    closing = (draw(ctx, rules) for draw in (_ladder, _settling, _start))
    return [*opening, *_trick(ctx, rules), *closing]


def _link(label: object, query: str, *styles: str, **attributes: object) -> Html:
    return h("a", label, href=query, class_=["lx-button", *styles], **attributes)


def _controls(ctx: Context, number: int, last: int) -> Html:
    if number < last:
        label, address = ctx.say("walkthrough.next"), f"?slide={number + 1}"
        onward = _link(label, address, "lx-primary", rel="next")
    else:
        scores = ctx.url("scores/", {"match": "new"})
        onward = _link(ctx.say("teach.scores"), scores, "lx-primary", data_chooses=True)
    before = f"?slide={number - 1}" if number > 1 else "./"
    back = _link(ctx.say("walkthrough.back"), before, rel="prev")
    return h("div", back, onward, class_="lx-teach-controls")


def _section(ctx: Context, deck: Callable[[Rules], list[Slide]], at: int) -> Html:
    """One slide, whose picture and line each follow the table."""
    name, _, _, (across, down) = deck(STANDARD)[at]
    last = len(deck(STANDARD))
    players = for_each_table(lambda r: ctx.say("name.players", players=r.players), tag="span")
    return h(
        "section",
        h(
            "header",
            h("h2", ctx.say(f"teach.{name}"), tabindex=-1),
            h("span", f"{at + 1}/{last}"),
            _link(players, "./", title=ctx.text("teach.choose")),
        ),
        h(
            "div",
            for_each_table(lambda rules: deck(rules)[at].picture),
            class_="lx-felt lx-teach-picture",
            style=f"--lx-across: {across}; --lx-down: {down}",
        ),
        h(
            "p",
            for_each_table(lambda rules: ctx.phrase(deck(rules)[at].line), tag="span"),
            class_="lx-teach-line",
        ),
        _controls(ctx, at + 1, last),
        class_="lx-teach-slide",
        data_slide=at + 1,
    )


def table_lesson(ctx: Context) -> Html:
    """The choice of a player count, and every slide. Without scripts, they read as a page."""
    counts = (
        _link(ctx.say("name.players", players=count), "?slide=1", data_chooses=count)
        for count in PLAYER_COUNTS
    )
    question = h("h2", ctx.say("teach.choose"), tabindex=-1)
    choice = h("div", question, h("div", counts), class_="lx-felt lx-teach-choice")
    deck = cache(partial(slides, ctx))
    sections = (_section(ctx, deck, at) for at in range(len(deck(STANDARD))))
    return h("div", choice, sections, class_="lx-teach", data_search_exclude=True)


PAGE_MACROS = [table_lesson]
