"""The rules that a reader has chosen."""

from __future__ import annotations

from ..rules.errors import LexioError
from ..rules.ruleset import OPTIONS, Rules
from ..views.controls import CUSTOM_RULES
from .protocol import Request


def preferred_rules(request: Request, default: Rules | None = None) -> Rules:
    """The rules remembered across the site, or the default if there are none that we can read."""
    try:
        return Rules.from_params(request.preferred) if request.preferred else default or Rules()
    except LexioError:
        return default or Rules()


def rules_from_fields(request: Request, before: Rules) -> Rules:
    """The rules after a change to one of `views.controls.rules_fields`."""
    name, value = request.args["name"], request.args["value"]
    if name != "rules":
        return Rules.from_params(before.to_params() | {name: value})
    if value == CUSTOM_RULES:
        return before
    kept = {o.name: getattr(before, o.name) for o in OPTIONS if o.affects != "ranking"}
    return Rules.preset(value, before.players, **kept)
