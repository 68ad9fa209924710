"""`lexio advise`."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..rules.ruleset import PLAYER_COUNTS, STANDARD
from ..text.json_forms import Json, rules_json, tiles_json
from ..text.language import percent, say, space, typed
from ..text.phrase import kind_name
from .command import Command, Output, rules_given, whole_numbers

if TYPE_CHECKING:
    from ..teaching.advice import Advice
    from ..teaching.ranking import RatedMove

_MOVES_PRINTED = 5


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+", help='your tiles, such as "3c 9h 9s 2d"')
    parser.add_argument("--on", nargs="+", metavar="PLAY", help="the play to beat; else you lead")
    parser.add_argument("--passes", metavar="N", help="the passes since that play")
    parser.add_argument(
        "--counts", nargs="+", metavar="N", help="the opponents' tiles, from the next player on"
    )
    parser.add_argument("--seen", nargs="+", metavar="TILES", help="the tiles already played")


def _run(given: Namespace) -> Output:
    # Imported here, or every other command would wait for the bots to load.
    from ..teaching.advice import advise

    counts = given.counts and whole_numbers(given.counts)
    players = len(counts) + 1 if counts and len(counts) + 1 in PLAYER_COUNTS else STANDARD.players
    passes = (
        int(given.passes)
        if given.passes and re.fullmatch(r"\d{1,9}", given.passes)
        else given.passes
    )
    hand, on, seen = (" ".join(words or ()) for words in (given.hand, given.on, given.seen))
    advice = advise(hand, rules_given(given, players), on, passes, counts, seen)
    return _json(advice, given.lang), list(_lines(advice, given.lang))


def _json(advice: Advice, lang: str) -> Json:
    moves = [
        {
            "tiles": move.tiles and tiles_json(move.tiles),
            "chips": round(move.chips, 2),
            "margin": round(move.margin, 2),
            "certain_win": move.certain_win,
            "equal_to_best": move.equal_to_best,
            "beaten": move.beaten and round(move.beaten, 3),
            "reasons": [reason.text(lang) for reason in advice.reasons(move)],
        }
        for move in advice.moves
    ]
    return {
        "plays": [tiles_json(play) for play in advice.plays],
        "split": [tiles_json(play) for play in advice.split],
        "moves": moves,
        "counts": advice.view.counts[1:],
        "assumed": [remark.text(lang) for remark in advice.assumed],
        "rules": rules_json(advice.view.rules),
    }


def _lines(advice: Advice, lang: str) -> Iterator[str]:
    yield from (remark.text(lang) for remark in advice.assumed)
    yield say(lang, "advice.plays", count=len(advice.plays))
    for group in advice.groups:
        key = "advice.group.several" if group.plays[1:] else "advice.group"
        kind, tiles = kind_name(group.kind).text(lang), typed(lang, group.plays[0])
        yield "  " + say(lang, key, kind=kind, count=len(group.plays), tiles=tiles)
    yield say(lang, "advice.split", plays=" / ".join(typed(lang, play) for play in advice.split))
    yield say(lang, "advice.moves")
    tied = sum(move.equal_to_best for move in advice.moves) > 1
    for move in advice.moves[:_MOVES_PRINTED]:
        yield "  " + " · ".join(_facts(move, tied, lang))
        yield "    " + space(lang).join(reason.text(lang) for reason in advice.reasons(move))


def _facts(move: RatedMove, tied: bool, lang: str) -> Iterator[str]:
    name = typed(lang, move.tiles) if move.tiles else say(lang, "advice.pass")
    chips = f"{move.chips:+z.1f}".replace("-", "−")
    yield say(lang, "advice.move", move=name, chips=chips, margin=f"{move.margin:.1f}")
    if move.certain_win:
        yield say(lang, "advice.certain_win")
    if tied and move.equal_to_best:
        yield say(lang, "advice.equal")
    if move.beaten and not move.certain_win:
        yield say(lang, "advice.beaten", percent=percent(move.beaten))


COMMAND = Command(
    "what should this hand play?",
    "playing",
    _add_arguments,
    _run,
    f"one more than --counts, or {STANDARD.players}",
)
