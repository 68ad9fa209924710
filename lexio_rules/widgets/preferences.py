"""The rules that a reader has chosen. `preferences.js` keeps the suit symbols beside them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache

from ..rules.errors import LexioError
from ..rules.ruleset import OPTIONS, PRESETS, Rules
from .stored import MALFORMED, Data, parse_json

NAME = "preferences"
_VERSION = 1


def preferred_rules(stored: Mapping[str, str]) -> Rules:
    """The default rules, if none are remembered that we can read."""
    return _rules(stored.get(NAME, ""))


def remembering(stored: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    """What to store after a change to one setting. Keys that a later release added are kept."""
    data = {"version": _VERSION, **_read(stored.get(NAME, ""))}
    before = preferred_rules(stored)
    given = data["rules"] if _is_readable(data.get("rules")) else {}
    data["rules"] = given | _changes(before, name, value)
    return {NAME: json.dumps(data)}


def with_setting(rules: Rules, name: str, value: str) -> Rules:
    """The rules after a change to one of `views.controls.rules_fields`."""
    return Rules.from_params(rules.to_params() | _changes(rules, name, value))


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


@lru_cache(maxsize=1)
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
