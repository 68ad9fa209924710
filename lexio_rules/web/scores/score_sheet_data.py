"""A sheet as plain data, which the device's storage, files and links all hold."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ...rules.chips import COLOURS, ChipSet
from ...rules.errors import LexioError, is_whole
from ...rules.match import Match
from ...rules.ruleset import Rules, options_for
from ...rules.settlement import Settlement, check_possible, settle
from ...rules.transfers import NETTED
from ..frame.stored import Data
from .score_sheet import LARGEST_CHIP, LARGEST_START, MOST_MARKS, MOST_ROUNDS, ScoreSheet

RoundReader = Callable[[Any, Rules], Settlement]

SHEET_VERSION = 3
OPTIONS = "options"
"""Holds those of `_LATER_DEFAULTS` that a table has changed."""
CONTENT = (
    "started", "names", "start", "chips", "doubling", "ending", "round_limit", "agreed",
    "overtime", "rounds", OPTIONS,
)  # fmt: skip
"""The fields that say what was played, in a link's order."""

_LATER_DEFAULTS = {
    **{o.name: o.default for o in options_for("scoring") if o.name != "doubling"},
    "paying": NETTED,
}
_ID, _MARK = re.compile(r"[\w-]{0,40}", re.ASCII), re.compile("[0-9a-f]{8}")
_DIGITS = "0123456789abcdef"
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?", re.ASCII)
# Control characters, halves of a character, and marks that would turn the text around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_INVISIBLE = " \u00ad\u115f\u1160\u200b\u200c\u200d\u200e\u200f\u2060\u2800\u3164\uffa0"


def clean_name(typed: str) -> str:
    """One line of visible text, or nothing."""
    words = (_UNPRINTABLE.sub("", word) for word in typed.split())
    name = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    return name if name.strip(_INVISIBLE) else ""


def whole(value: object, least: int, most: int) -> int:
    if isinstance(value, str) and value.isdecimal():
        raise LexioError("scores_quoted_number", part=value)
    if not (isinstance(value, int) and is_whole(value) and least <= value <= most):
        raise LexioError("scores_out_of_range", part=str(value), least=least, most=most)
    return value


def round_code(settled: Settlement) -> str:
    """Two hexadecimal digits a seat: tiles left, then 2s held."""
    return "".join(map("{:x}{:x}".format, settled.left, settled.twos))


def _counts(code: str, rules: Rules) -> tuple[tuple[int, ...], tuple[int, ...]]:
    digits = tuple(map(_DIGITS.index, code))
    if len(digits) != 2 * rules.players:
        raise LexioError("round_from_other_table")
    return digits[::2], digits[1::2]


@lru_cache(maxsize=20 * MOST_ROUNDS)
def round_from_code(code: str, rules: Rules) -> Settlement:
    """Cached, as every tap reads the rounds in view again."""
    return settle(*_counts(code, rules), rules=rules)


def checked_round(code: str, rules: Rules) -> Settlement:
    """For checking a sheet at a tenth of the cost: any possible round stands in for this one."""
    check_possible(*_counts(code, rules), rules)
    return round_from_code("00" + "10" * (rules.players - 1), rules)


def write_sheet(
    sheet: ScoreSheet, write_round: Callable[[Settlement], object] = round_code
) -> Data:
    match = sheet.match
    chosen = vars(match.rules) | {"paying": sheet.paying}
    options = {
        name: chosen[name] for name, usual in _LATER_DEFAULTS.items() if chosen[name] != usual
    }
    return {
        "started": sheet.started,
        "names": list(sheet.names),
        "start": match.start,
        "chips": sheet.chips.values,
        "doubling": match.rules.doubling,
        "ending": match.ending,
        "round_limit": match.round_limit,
        "agreed": match.agreed,
        "overtime": match.overtime,
        "rounds": list(map(write_round, match.rounds)),
        OPTIONS: options,
        "id": sheet.id,
        "history": list(sheet.history),
    }


def sheet_from_version_2(sheet: Data) -> Data:
    return {OPTIONS: {}} | sheet | {"id": "", "history": []}


def read_marks(marks: object) -> tuple[str, ...]:
    if not isinstance(marks, list) or not all(
        isinstance(m, str) and _MARK.fullmatch(m) for m in marks
    ):
        raise LexioError("scores_bad_field", field="history")
    return tuple(marks)


def read_rules(sheet: Data) -> Rules:
    options = {name: choice for name, choice in _options(sheet).items() if name != "paying"}
    return Rules(len(sheet["names"]), doubling=sheet["doubling"], **options)


def _options(sheet: Data) -> Data:
    options = sheet.get(OPTIONS, {})
    if not isinstance(options, dict):
        raise LexioError("scores_bad_field", field=OPTIONS)
    if not options.keys() <= _LATER_DEFAULTS.keys():
        raise LexioError("data_newer", field=OPTIONS)
    return _LATER_DEFAULTS | options


def read_sheet(data: Data, read_round: RoundReader = round_from_code) -> ScoreSheet:
    """Checks everything. A refusal's `field` or `round` says where the fault lies."""

    def field(name: str, kind: type) -> Any:
        if not isinstance(data.get(name), kind):
            raise LexioError("scores_bad_field", field=name)
        return data[name]

    def positive(source: Data, name: str, most: int) -> int:
        if source.get(name) is None:
            raise LexioError("scores_bad_field", field=name)
        try:
            return whole(source[name], 1, most)
        except LexioError as error:
            error.details["field"] = name
            raise

    if not all(isinstance(name, str) for name in field("names", list)):
        raise LexioError("scores_bad_field", field="names")
    if len(field("rounds", list)) > MOST_ROUNDS:
        raise LexioError("scores_too_many_rounds", most=MOST_ROUNDS)
    field("doubling", str)
    rules = read_rules(data)
    match = Match(
        rules,
        positive(data, "start", LARGEST_START),
        field("ending", str),
        positive(data, "round_limit", MOST_ROUNDS),
        read_rounds(data["rounds"], rules, read_round),
        field("agreed", bool),
        field("overtime", bool),
    )
    values = {colour: positive(field("chips", dict), colour, LARGEST_CHIP) for colour in COLOURS}
    names = tuple(map(clean_name, data["names"]))
    started = _read_time(field("started", str))
    if not isinstance(id := data.get("id", ""), str) or not _ID.fullmatch(id):
        raise LexioError("scores_bad_field", field="id")
    history = read_marks(data.get("history", []))[-MOST_MARKS:]
    paying = _options(data)["paying"]
    return ScoreSheet(names, match, ChipSet.worth(values), started, paying, id, history)


def _read_time(written: str) -> str:
    time = _TIME.fullmatch(written)
    if written and not time:
        raise LexioError("scores_bad_time", field="started", part=written)
    return f"{time[1]}T{time[2]}" if time else ""


def read_rounds(
    written: list[Any], rules: Rules, read_round: RoundReader
) -> tuple[Settlement, ...]:
    rounds: list[Settlement] = []
    for number, entry in enumerate(written, 1):
        try:
            rounds.append(read_round(entry, rules))
        except LexioError as error:
            error.details["round"] = number
            raise
    return tuple(rounds)
