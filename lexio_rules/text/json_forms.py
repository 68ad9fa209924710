"""The JSON that the command line prints. Keys are only ever added."""

from __future__ import annotations

from collections.abc import Iterable

from ..rules.combinations import Combination
from ..rules.comparison import SIDES, Verdict
from ..rules.errors import LexioError
from ..rules.ruleset import OPTIONS, Rules
from ..rules.settlement import Settlement
from ..rules.tiles import Tile
from .by_name import NameVerdict
from .fixes import fixes
from .verdicts import explain_step, headline, remarks

Json = dict[str, object]


def tiles_json(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]


def rules_json(rules: Rules) -> Json:
    options = {option.name: getattr(rules, option.name) for option in OPTIONS}
    return {**rules.to_params(), **options, "players": rules.players}


def combination_json(play: Combination) -> Json:
    return {"kind": play.kind, "tiles": tiles_json(play), "assumed": play.assumed}


def verdict_json(verdict: Verdict, lang: str) -> Json:
    steps = [
        {
            "criterion": step.criterion,
            "result": step.result,
            "previous": tiles_json(step.previous),
            "challenge": tiles_json(step.challenge),
            "text": explain_step(step, verdict).text(lang),
        }
        for step in verdict.steps
    ]
    return {
        "outcome": verdict.outcome,
        "roles": verdict.roles,
        "text": headline(verdict).text(lang),
        "previous": combination_json(verdict.previous),
        "challenge": combination_json(verdict.challenge),
        "steps": steps,
        "deciding": {side: tiles_json(verdict.deciding(side)) for side in SIDES},
        "can_meet": verdict.can_meet,
        "remarks": [remark.text(lang) for remark in remarks(verdict)],
        "rules": rules_json(verdict.rules),
    }


def name_verdict_json(verdict: NameVerdict, lang: str) -> Json:
    """The keys of a verdict, with one step and only the tiles that were given."""
    no_tiles: Json = {side: [] for side in SIDES}
    step = {"criterion": verdict.criterion, "result": verdict.outcome, **no_tiles}
    return {
        "outcome": verdict.outcome,
        "roles": verdict.roles,
        "text": verdict.headline.text(lang),
        "previous": combination_json(verdict.previous),
        "challenge": combination_json(verdict.challenge),
        "steps": [step | {"text": verdict.reason.text(lang)}],
        "deciding": no_tiles,
        "can_meet": verdict.outcome != "ties",
        "remarks": [remark.text(lang) for remark in verdict.remarks],
        "rules": rules_json(verdict.rules),
    }


def settlement_json(settled: Settlement) -> Json:
    payments = [{"payer": p.payer, "payee": p.payee, "amount": p.amount} for p in settled.payments]
    return {
        "net": settled.net,
        "payments": payments,
        "left": settled.left,
        "twos": settled.twos,
        "doubling": settled.doubling,
    }


def error_json(error: LexioError, lang: str) -> Json:
    offers = [
        {
            "label": fix.label.text(lang),
            "text": fix.text,
            "rules": fix.rules and rules_json(fix.rules),
        }
        for fix in fixes(error)
    ]
    place = {name: error.details.get(name) for name in ("side", "span")}
    place |= {name: error.details[name] for name in ("bot", "record") if name in error.details}
    return {"error": {"code": error.code, "message": error.message(lang), **place, "fixes": offers}}
