"""The slides with which a friend teaches a table, for each player count."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import NamedTuple

from lexio_rules import Round, Rules, Suit, Tile
from lexio_rules.rules.chips import CHIP_SETS
from lexio_rules.rules.combinations import KINDS_BY_SIZE, SIZES
from lexio_rules.rules.ruleset import DOUBLING_NUMBER, FIRST_LEAD, PLAYER_COUNTS, STANDARD
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.phrase import Phrase, kind_name
from lexio_rules.text.settling import counted
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join
from lexio_rules.web.views.tiles import hand

from .census import sample_play
from .parts import SEATS, check_lesson, for_each_count
from .settlements import chip_stack, finished_round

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
    numbers = sorted(STANDARD.numbers)
    out = [number for number in numbers if number not in rules.numbers]
    tiles = (
        h("s", ctx.tile(Tile(n)), role="img", aria_label=ctx.text("teach.removed", number=n))
        if n in out
        else ctx.tile(Tile(n))
        for n in numbers
    )
    values = {"highest": rules.highest, "count": len(rules.tiles)}
    line = (
        Phrase("teach.box.line", low=out[0], **values)
        if out
        else Phrase("teach.box.whole", **values)
    )
    return Slide("box", line, h("div", tiles, class_="lx-teach-grid"), (5.8, 4.6))


def _deal(ctx: Context, rules: Rules) -> Slide:
    chips = CHIP_SETS["current"]
    backs = (h("span", class_="lx-tile") for _ in range(rules.hand_size))
    label = ctx.text("name.hidden_tiles", count=rules.hand_size)
    picture = join(
        h("strong", ctx.say("guide.count", count=rules.hand_size), class_="lx-teach-count"),
        h("div", backs, class_="lx-teach-backs", role="img", aria_label=label),
        h("div", (chip_stack(ctx, stack) for stack in chips.stacks)),
    )
    line = Phrase("teach.deal.line", each=rules.hand_size, chips=chips.start)
    return Slide("deal", line, picture, (7.2, 6.4))


def _order(ctx: Context, rules: Rules) -> Slide:
    weakest, *_, highest, second, strongest = rules.numbers
    ends = [ctx.tile(Tile(number)) for number in (weakest, highest, second, strongest)]
    suits = (
        h("div", ctx.tile(Tile(strongest, suit)), ctx.say(f"name.suit.{suit.key}"))
        for suit in sorted(Suit)
    )
    picture = join(
        h("div", ctx.say("teach.rising"), class_="lx-teach-label"),
        h("div", ends[0], "…", ends[1:], class_="lx-teach-order"),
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
    answering = Phrase("teach.answer.line", tile=FIRST_LEAD)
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
    rows = (_row(ctx.phrase(kind_name(k)), hand(ctx, sample_play(k, rules))) for k in kinds)
    return Slide("ladder", line, _rows(rows), (8.4, 7.6))


def _settling(ctx: Context, rules: Rules) -> Slide:
    """At most three seats: what two players pay each other does not depend on the rest."""
    losers = _LEFT_WITH[1 - rules.players :]
    state = finished_round(losers, Rules(len(losers) + 1))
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
    return Slide("settle", Phrase("teach.settle.line", two=DOUBLING_NUMBER), picture, (7, 6.2))


def _start(ctx: Context, rules: Rules) -> Slide:
    """The page draws the code, since only it knows where the site is served."""
    card = ctx.url("card/", {"players": rules.players})
    code = h("a", h("span", ctx.say("teach.card")), href=card, class_="lx-teach-code")
    return Slide("start", Phrase("teach.start.line"), code, (4, 4.6))


def slides(ctx: Context, rules: Rules) -> list[Slide]:
    opening = (draw(ctx, rules) for draw in (_box, _deal, _order, _plays))
    closing = (draw(ctx, rules) for draw in (_ladder, _settling, _start))
    return [*opening, *_trick(ctx, rules), *closing]


def _link(label: object, query: str, *styles: str, **attributes: object) -> Html:
    return h("a", label, href=query, class_=["lx-button", *styles], **attributes)


def _address(players: int, number: int) -> str:
    return f"?players={players}&slide={number}"


def _controls(ctx: Context, players: int, number: int, last: int) -> Html:
    before = _address(players, number - 1) if number > 1 else "./"
    if number < last:
        onward = _link(
            ctx.say("walkthrough.next"), _address(players, number + 1), "lx-primary", rel="next"
        )
    else:
        scores = ctx.url("scores/", {"match": "new"})
        onward = _link(ctx.say("teach.scores"), scores, "lx-primary", data_chooses=players)
    back = _link(ctx.say("walkthrough.back"), before, rel="prev")
    return h("div", back, onward, class_="lx-teach-controls")


def _deck(ctx: Context, rules: Rules) -> Html:
    deck, players = slides(ctx, rules), ctx.say("name.players", players=rules.players)
    return join(
        h(
            "section",
            h(
                "header",
                h("h2", ctx.say(f"teach.{name}"), tabindex=-1),
                h("span", f"{number}/{len(deck)}"),
                _link(players, "./", title=ctx.text("teach.choose")),
            ),
            h(
                "div",
                h("div", picture, style=f"--lx-across: {across}; --lx-down: {down}"),
                class_="lx-felt lx-teach-picture",
            ),
            h("p", ctx.phrase(line), class_="lx-teach-line"),
            _controls(ctx, rules.players, number, len(deck)),
            class_="lx-teach-slide",
            data_slide=number,
        )
        for number, (name, line, picture, (across, down)) in enumerate(deck, 1)
    )


def table_lesson(ctx: Context) -> Html:
    """The choice of a player count, and every slide. Without scripts, one deck reads as a page."""
    counts = (
        _link(ctx.say("name.players", players=count), _address(count, 1), data_chooses=count)
        for count in PLAYER_COUNTS
    )
    question = h("h2", ctx.say("teach.choose"), tabindex=-1)
    choice = h("div", question, h("div", counts), class_="lx-felt lx-teach-choice")
    decks = for_each_count(lambda rules: _deck(ctx, rules))
    return h("div", choice, decks, class_="lx-teach", data_search_exclude=True)


MACROS = [table_lesson]
