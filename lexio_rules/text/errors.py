"""An error in words."""

from __future__ import annotations

from typing import get_args

from ..rules.error_codes import CODES_BY_FEATURE, EngineCode
from ..rules.errors import LexioError
from ..rules.ruleset import PLAYER_COUNTS
from ..rules.tiles import NUMBERS, Suit
from .fixes import fixes
from .language import say, space
from .phrase import Phrase, rules_name, run_name
from .verdicts import reason

_LONGEST_QUOTE = 40

MESSAGE_KEYS: dict[str, str] = {code: f"error.{code}" for code in get_args(EngineCode)} | {
    code: f"{feature}.error.{code.removeprefix(f'{feature}_')}"
    for feature, codes in CODES_BY_FEATURE.items()
    for code in get_args(codes)
}
"""Each code's message. A feature keeps its own, so that no other widget has to load them."""


def cause(error: LexioError, **overrides: object) -> Phrase:
    """Why it was refused. Pass `player=` to name the player that the error's `seat` stands for."""
    values = {"suits": tuple(Suit), "top": max(NUMBERS), "counts": PLAYER_COUNTS, **error.details}
    if "part" in values:
        part = str(values["part"])
        values["part"] = part if len(part) <= _LONGEST_QUOTE else f"{part[:_LONGEST_QUOTE]}…"
    if rules := error.details.get("rules"):
        values |= {"players": rules.players, "highest": rules.highest, "dealt": rules.hand_size}
        values["rules"] = rules_name(rules)
    if "run" in values:
        values["run"] = run_name(error.details["run"])
    if "seat" in values:
        values["player"] = Phrase("name.player", number=error.details["seat"] + 1)
    if "verdict" in values:
        values["reason"] = reason(error.details["verdict"])
    return Phrase(MESSAGE_KEYS[error.code], **(values | overrides))


def describe_error(error: LexioError, lang: str) -> str:
    if error.code not in MESSAGE_KEYS:
        return str(error.code)
    text = cause(error).text(lang)
    if side := error.details.get("side"):
        text = say(lang, "verdict.of_side", side=say(lang, f"name.{side}"), remark=text)
    # One suit is example enough for all four.
    distinct = {bool(fix.one_suit) or fix: fix for fix in fixes(error)}.values()
    if offers := [fix.label.text(lang) for fix in distinct]:
        text += space(lang) + say(lang, "fix.offers", offers=" / ".join(offers))
    return text
