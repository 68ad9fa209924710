"""Writes the conformance set: questions with this engine's answers, for testing other programs.

Version 1 stays as it was released. Version 2 follows the table of options, and only ever gains
cases and keys.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product

from ...rules.ruleset import OPTIONS, PLAYER_COUNTS, Option, Purpose, Rules, options_for
from .hands import Case, hand_cases
from .rounds import round_cases
from .settlements import endings, settled

VERSIONS = (1, 2)

_FIRST_PLAYER_COUNTS = (3, 4, 5)
_FIRST_RANKING = [option for option in OPTIONS if option.name in ("flush", "run_23456")]
_FIRST_METHODS = ("count", "payment")


def conformance_set(version: int = 1) -> Case:
    """One of `VERSIONS`, ready for `json.dumps`."""
    cases = {1: _first_version, 2: _second_version}[version]()
    return {"format": "lexio-conformance", "version": version, **cases}


def _first_version() -> Case:
    tables = _every_mix(_FIRST_PLAYER_COUNTS, _FIRST_RANKING)
    return {
        "tables": [_table(rules, _FIRST_RANKING) for rules in tables],
        "settle": [
            ending | {"doubling": method} | settled(ending, Rules(players, doubling=method))
            for players in _FIRST_PLAYER_COUNTS
            for ending, method in product(endings(Rules(players)), _FIRST_METHODS)
        ],
    }


def _second_version() -> Case:
    def tables(purpose: Purpose) -> list[Rules]:
        return _every_mix(PLAYER_COUNTS, options_for(purpose))

    return {
        "tables": [_table(rules, options_for("ranking")) for rules in tables("ranking")],
        "settle": [
            {"rules": _spelled(rules, options_for("settling"))} | ending | settled(ending, rules)
            for rules in tables("settling")
            for ending in endings(rules)
        ],
        "rounds": [{"rules": _spelled(rules, OPTIONS)} | case for rules, case in round_cases()],
    }


def _every_mix(player_counts: Iterable[int], options: Sequence[Option]) -> list[Rules]:
    mixes = (
        Rules(players).with_options(**{o.name: c for o, c in zip(options, choices, strict=True)})
        for players in player_counts
        for choices in product(*(option.choices for option in options))
    )
    return list(dict.fromkeys(mixes))


def _spelled(rules: Rules, options: Iterable[Option]) -> Case:
    return {"players": rules.players} | {o.name: getattr(rules, o.name) for o in options}


def _table(rules: Rules, options: Iterable[Option]) -> Case:
    return {"preset": rules.name, "rules": _spelled(rules, options), **hand_cases(rules)}
