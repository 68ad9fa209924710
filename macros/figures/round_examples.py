"""A few turns of a round, and whether the engine allows the last."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from lexio_rules import LexioError, Round, Rules
from lexio_rules.rules.tiles import Tiles
from lexio_rules.text.errors import cause
from lexio_rules.text.language import LANGUAGES
from lexio_rules.text.phrase import Phrase
from lexio_rules.text.verdicts import reason
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h
from lexio_rules.web.views.tiles import hand
from lexio_rules.web.views.verdict import outcome_line

from .arguments import read_rules, read_tiles
from .parts import SEATS, check_lesson, figure
from .rounds import move_remarks
from .slips import PageError, unknown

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


def round_example(
    ctx: Context, *turns: str, lesson: str | None = None, out: str | None = None, **options: object
) -> Html:
    """Turns from A's lead onward, each some tiles or `pass`. The engine rules on the last.

    `out` names a player whose last tiles these are. `lesson`, such as `allowed` or `refused`, fails
    the build if the engine disagrees.

    {{ round_example("구름4 별4", "패스", "별7 해7", "구름5 달5", players=3) }}
    """
    rules = read_rules(options)
    seats = SEATS[: rules.players]
    if not turns:
        raise PageError('Give the turns in order, as in "4c 4h", "pass", "7h 7s".')
    if out is not None and out not in tuple(seats):
        raise unknown("player", out, seats)
    moves = [() if str(turn).lower() in _PASSES else read_tiles(turn, rules) for turn in turns]
    at = "the turns"
    try:
        state = _dealt_for(moves, rules, out)
        for turn, move in zip(turns[:-1], moves, strict=False):
            at = f'{seats[state.turn]}\'s turn "{turn}"'
            state = state.move(move or None)
    except LexioError as error:
        raise PageError(f"In {at}: {error.message()}") from None
    ruling, name, why = _ruling(state, moves[-1])
    if lesson not in (None, ruling):
        check_lesson(f'the turn "{turns[-1]}"', lesson, f"{ruling} {name}")
    lines = (
        h(
            "li",
            h("strong", seats[place % rules.players], class_="lx-pages-seat"),
            hand(ctx, move, small=True) if move else ctx.say("walkthrough.passed"),
            place == len(moves) - 1 and h("strong", "?"),
        )
        for place, move in enumerate(moves)
    )
    tone = "good" if ruling == "allowed" else "bad"
    findings = outcome_line(tone, ctx.say(f"walkthrough.{tone}")), h("p", ctx.phrase(why))
    return figure(ctx, rules, h("ol", lines, class_="lx-pages-turns"), findings)


MACROS = [round_example]
