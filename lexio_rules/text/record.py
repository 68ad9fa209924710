"""A round as one line of text that is safe in a link and replays in every later release.

    v1~players-3.flush-top~3c4h….5s6d….7c8h…~0~3c.-.5s

The parts are the version, the rules, each seat's tiles as dealt, the leader, and the moves, where
`-` is a pass. A position set up in mid-round adds the tiles played before it to the rules, as
`gone-2s1c`.
"""

from __future__ import annotations

from dataclasses import replace

from ..rules import round as on_tiles
from ..rules.errors import LexioError, check_type
from ..rules.hands import real_tiles
from ..rules.ruleset import OPTIONS, PARAMETERS, Rules
from ..rules.tiles import codes, from_codes
from .rounds import Round

_VERSION = "v1"
_PASS = "-"
_GONE = "gone"
_LONGEST = 4000
_ALWAYS_WRITTEN = ("flush", "run_23456", "doubling")


def to_record(state: on_tiles.Round) -> str:
    """The deal and the moves so far; `from_record` gives back an equal round."""
    check_type(state, on_tiles.Round)
    start = state.start
    parts = (
        [_VERSION],
        _settings(state.rules) + [f"{_GONE}-{codes(state.gone, '')}"] * bool(state.gone),
        [codes(hand, "") for hand in start.hands],
        [str(start.turn)],
        [codes(move.play, "") if move.play else _PASS for move in state.moves],
    )
    return "~".join(".".join(part) for part in parts if part)


def _settings(rules: Rules) -> list[str]:
    """Later options are written only when chosen, so that a new one changes no earlier record."""
    chosen = ((option, getattr(rules, option.name)) for option in OPTIONS)
    options = (f"{o.name}-{c}" for o, c in chosen if o.name in _ALWAYS_WRITTEN or c != o.default)
    return [f"players-{rules.players}", *options]


def rules_in(record: str) -> Rules:
    """The rules of a record that is known to be good, without replaying it."""
    return Rules.from_params(_parameters(record.split("~")[1]))


def _parameters(part: str) -> dict[str, str]:
    return dict(setting.partition("-")[::2] for setting in part.split("."))


def from_record(record: str) -> Round:
    """Replay a record, checking every move."""
    if not isinstance(record, str) or len(record) > _LONGEST:
        raise LexioError("bad_record")
    version, *parts = record.strip().split("~")
    if version != _VERSION and version[:1] == "v" and version[1:].isdecimal():
        raise LexioError("newer_record", part=version)
    if version != _VERSION or len(parts) not in (3, 4):
        raise LexioError("bad_record")
    settings = _parameters(parts[0])
    gone = from_codes(settings.pop(_GONE, ""))
    if not settings.keys() <= set(PARAMETERS) or not parts[2].isdecimal():
        raise LexioError("bad_record")
    hands = [from_codes(hand) for hand in parts[1].split(".")]
    state = Round.from_hands(Rules.from_params(settings), hands, int(parts[2]))
    state = Round.of(replace(state, gone=real_tiles(gone, state.rules)), state.hands)
    for move in parts[3].split(".") if parts[3:] else ():
        state = state.move(None if move == _PASS else from_codes(move))
    return state
