"""The rules that a reader has chosen. `preferences.js` keeps the suit symbols beside them."""

from __future__ import annotations

import json
from collections.abc import Mapping

from ...rules.errors import LexioError
from ...rules.ruleset import OPTIONS, PRESETS, Rules
from .stored import MALFORMED, Data, parse_json

NAME = "preferences"
_VERSION = 1


def preferred_rules(stored: Mapping[str, str]) -> Rules:
    """The default rules, if none are remembered that we can read."""
    return _rules(stored.get(NAME, ""))


def prefers_card_symbols(stored: Mapping[str, str]) -> bool:
    return _read(stored.get(NAME, "")).get("symbols") == "cards"


def remembering(stored: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    """What to store after a change to one setting. Keys that a later release added are kept."""
    data = {"version": _VERSION, **_read(stored.get(NAME, ""))}
    data["rules"] = _choices(stored) | _changes(preferred_rules(stored), name, value)
    return {NAME: json.dumps(data)}


def with_setting(
    rules: Rules, name: str, value: str, stored: Mapping[str, str] | None = None
) -> Rules:
    """The rules after a change to one setting.

    An option that made no difference until now takes the choice remembered in `stored`.
    """
    return Rules.from_params(
        _choices(stored or {}) | rules.to_params() | _changes(rules, name, value)
    )


def _choices(stored: Mapping[str, str]) -> Data:
    """As the reader made them, including any that make no difference at their player count."""
    given = _read(stored.get(NAME, "")).get("rules")
    return given if isinstance(given, dict) and _is_readable(given) else {}


def _changes(rules: Rules, name: str, value: str) -> dict[str, str]:
    """A rule set stands for every option that one of them sets."""
    if name != "rules":
        Rules.from_params(rules.to_params() | {name: value})
        return {name: value}
    if value not in PRESETS:
        return {}
    named = {option for preset in PRESETS.values() for option in preset}
    preset = Rules.preset(value)
    return {name: value} | {o.name: getattr(preset, o.name) for o in OPTIONS if o.name in named}


def _rules(text: str) -> Rules:
    given = _read(text).get("rules")
    return Rules.from_params(given) if given and _is_readable(given) else Rules()


def _is_readable(rules: object) -> bool:
    try:
        return isinstance(rules, dict) and bool(Rules.from_params(rules))
    except LexioError:
        return False


def _read(text: str) -> Data:
    try:
        return dict(parse_json(text).items())
    except MALFORMED:
        return {}
