"""A few turns of a round, and whether the engine allows the last."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, cycle

from lexio_rules import LexioError, Round, Rules
from lexio_rules.rules.ruleset import OPTIONS
from lexio_rules.rules.tiles import Tiles
from lexio_rules.text.errors import cause
from lexio_rules.text.language import LANGUAGES
from lexio_rules.text.phrase import Phrase, table_name
from lexio_rules.text.verdicts import reason
from lexio_rules.web.examples.comparison import otherwise
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand
from lexio_rules.web.views.verdict import outcome_line

from .arguments import read_rules, read_tiles
from .choices import for_each_table
from .example_frame import calls, example_id, frame, yes_or_no
from .parts import SEATS, check_lesson
from .rounds import move_remarks
from .slips import PageError, unknown

_TONES = {"allowed": "good", "refused": "bad"}
_PASSES = {Phrase("walkthrough.passed").text(lang).lower() for lang in LANGUAGES}


def _dealt_for(moves: Sequence[Tiles], rules: Rules, out: str | None) -> Round:
    """A round that A leads, in which each seat holds its plays and, unless it goes out, a spare."""
    spares = (tile for tile in rules.tiles if tile not in chain(*moves))
    hands = [
        [*chain(*moves[seat :: rules.players]), *([] if SEATS[seat] == out else [next(spares)])]
        for seat in range(rules.players)
    ]
    return Round.from_hands(rules, hands, leader=0)


def _ruling(before: Round, tried: Tiles) -> tuple[str, str, Phrase]:
    """`allowed` or `refused`, the name of the reason, and the reason."""
    try:
        after = before.move(tried or None)
    except LexioError as error:
        verdict = error.details.get("verdict")
        return "refused", error.code, reason(verdict) if verdict else cause(error)
    # The spare tiles are made up, so nothing may be said of what a passing seat could have played.
    name, values = next(move_remarks(before, after)) if tried else ("may_pass", {})
    return "allowed", name, Phrase(f"walkthrough.{name}", **values)


def _before_the_last(moves: Sequence[Tiles], rules: Rules, out: str | None) -> Round:
    """An error's `turn` detail says which move it is about."""
    state = _dealt_for(moves, rules, out)
    for place, move in enumerate(moves[:-1]):
        try:
            state = state.move(move or None)
        except LexioError as error:
            error.details["turn"] = place
            raise
    return state


def _table_note(
    ctx: Context, moves: Sequence[Tiles], rules: Rules, out: str | None, usual: str
) -> Html | None:
    try:
        ruling, _, why = _ruling(_before_the_last(moves, rules, out), moves[-1])
    except LexioError as error:
        return otherwise(ctx, Phrase("walkthrough.bad"), cause(error))
    return None if ruling == usual else otherwise(ctx, Phrase(f"walkthrough.{_TONES[ruling]}"), why)


def _scene(ctx: Context, moves: Sequence[Tiles], seats: str) -> Html:
    lines = (
        h(
            "li",
            h("strong", seat, class_="lx-pages-seat"),
            hand(ctx, move, small=True) if move else ctx.say("walkthrough.passed"),
            place == len(moves) and h("strong", "?"),
        )
        for place, (seat, move) in enumerate(zip(cycle(seats), moves), 1)
    )
    return h("div", h("ol", lines, class_="lx-pages-turns"), class_="lx-felt")


def round_example(
    ctx: Context,
    *turns: str,
    lesson: str | None = None,
    out: str | None = None,
    ask: bool = False,
    **options: object,
) -> Html:
    """Turns from A's lead onward, each some tiles or `pass`. The engine rules on the last.

    `out` names a player whose last tiles these are. `lesson`, such as `allowed` or `refused`, fails
    the build if the engine disagrees. `ask` has the reader call it first.

    {{ round_example("구름4 별4", "패스", "별7 해7", "구름5 달5", players=3) }}
    """
    rules = read_rules(options)
    seats = SEATS[: rules.players]
    if not turns:
        raise PageError('Give the turns in order, as in "4c 4h", "pass", "7h 7s".')
    if out is not None and out not in tuple(seats):
        raise unknown("player", out, seats)
    moves = [() if str(turn).lower() in _PASSES else read_tiles(turn, rules) for turn in turns]
    try:
        ruling, name, why = _ruling(_before_the_last(moves, rules, out), moves[-1])
    except LexioError as error:
        if (place := error.details.get("turn")) is None:
            raise
        turn = f'{seats[place % len(seats)]}\'s turn "{turns[place]}"'
        raise PageError(f"In {turn}: {error.message()}") from None
    if lesson not in (None, ruling):
        check_lesson(f'the turn "{turns[-1]}"', lesson, f"{ruling} {name}")

    def note(table: Rules) -> Html | None:
        ranking = {o.name: getattr(table, o.name) for o in OPTIONS if o.affects == "ranking"}
        return _table_note(ctx, moves, rules.with_options(**ranking), out, ruling)

    tone, who = _TONES[ruling], seats[(len(moves) - 1) % len(seats)]
    findings = outcome_line(tone, ctx.say(f"walkthrough.{tone}")), h("p", ctx.phrase(why))
    answers = yes_or_no(ctx, ruling == "allowed")
    return frame(
        example_id(moves, out, options),
        ruling,
        _scene(ctx, moves, seats),
        ask and calls(ctx, ctx.say("example.ask.turn", who=who), answers),
        h(
            "div",
            findings,
            for_each_table(note, "ranking"),
            class_="lx-pages-findings lx-example-answer",
        ),
        h("figcaption", h("span", ctx.phrase(table_name(rules)), class_="lx-label")),
        asks=ask,
    )


MACROS = [round_example]
