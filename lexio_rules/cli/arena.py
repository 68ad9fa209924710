"""`lexio arena`."""

from __future__ import annotations

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING

from ..rules.errors import LexioError
from ..rules.ruleset import PLAYER_COUNTS
from ..text.json_forms import Json, rules_json
from ..text.language import say
from ..text.record import from_record
from .command import Command, Output, rules_given

if TYPE_CHECKING:
    from ..arena import Contest, PlayedDeal, Standing

_PLAYERS = 4


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help="one of our bots, a .py file or a quoted command; the last fills the table",
    )
    parser.add_argument("--deals", metavar="N", default="100", help="default: 100")
    parser.add_argument("--seed", metavar="N", default="0", help="the first deal's; default: 0")
    parser.add_argument("--workers", metavar="N", help="default: one a core")
    parser.add_argument("--timeout", metavar="SECONDS", help="for one move; default: 10")
    parser.add_argument("--records", metavar="FILE", help="save each round as a line of JSON")


def _run(given: Namespace) -> Output:
    # Imported here, or every other command would wait for the bots to load.
    from ..arena import Contest, standings
    from ..arena.contest import LONGEST_TIMEOUT, TIMEOUT

    named = len(given.bots)
    rules = rules_given(given, min(named, max(PLAYER_COUNTS)) if named > 2 else _PLAYERS)
    first, count = _whole(given.seed), _positive(given.deals)
    workers = None if given.workers is None else _positive(given.workers)
    try:
        timeout = TIMEOUT if given.timeout is None else float(given.timeout)
    except ValueError:
        raise LexioError("arena_bad_timeout", part=given.timeout, most=LONGEST_TIMEOUT) from None
    contest = Contest(given.bots, rules, timeout)
    with closing(contest.play(range(first, first + count), workers)) as played:
        saved = played if given.records is None else _saved(played, contest, given.records)
        deals = list(_counted(saved, count))
    found, rounds = standings(contest, deals), count * len(contest.seatings)
    data: Json = {
        "bots": [{key: _in_json(value) for key, value in one._asdict().items()} for one in found],
        "table": contest.seatings[0],
        "deals": count,
        "rounds": rounds,
        "seed": first,
        "rules": rules_json(rules),
    }
    head = say(given.lang, "arena.played", players=rules.players, deals=count, rounds=rounds)
    return data, [head, *(_line(one, given.lang) for one in found)]


def _whole(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise LexioError("not_a_whole_number", part=text)
    return int(text)


def _positive(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise LexioError("not_positive", part=text)
    return int(text)


def _saved(deals: Iterable[PlayedDeal], contest: Contest, name: str) -> Iterator[PlayedDeal]:
    """Writes as the deals come, so that a run that is stopped keeps what it played."""
    try:
        # Never over another file: a slip could name a bot's source, or an earlier run.
        file = Path(name).open("x", encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        raise LexioError("arena_cannot_save", file=name, cause=error.strerror) from None
    with file:
        for deal in deals:
            for bots, record in zip(contest.seatings, deal.records, strict=True):
                chips = from_record(record).settle().net
                line = {"seed": deal.seed, "table": bots, "chips": chips, "record": record}
                print(json.dumps(line), file=file, flush=True)
            yield deal


def _counted(deals: Iterable[PlayedDeal], count: int) -> Iterator[PlayedDeal]:
    """Shows the progress on a terminal, and clears it at the end."""
    if not sys.stderr.isatty():
        yield from deals
        return
    try:
        for done, deal in enumerate(deals, 1):
            print(f"\r{done}/{count}", end="", file=sys.stderr, flush=True)
            yield deal
    finally:
        print("\r" + " " * len(f"{count}/{count}"), end="\r", file=sys.stderr, flush=True)


def _in_json(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4) if isfinite(value) else None
    return value


def _line(standing: Standing, lang: str) -> str:
    chips, wins = f"{standing.chips:+z.2f}".replace("-", "−"), f"{standing.wins:.1%}"
    if isfinite(standing.chips_margin):
        chips += f" ± {standing.chips_margin:.2f}"
        wins += f" ± {standing.wins_margin:.1%}"
    return say(lang, "arena.standing", bot=standing.bot, chips=chips, wins=wins)


COMMAND = Command(
    "which of these bots plays best?",
    "playing",
    _add_arguments,
    _run,
    f"as many as the bots if there are three or more, or else {_PLAYERS}",
)
