"""An error in words."""

from __future__ import annotations

from ..rules.errors import LexioError
from ..rules.ruleset import PLAYER_COUNTS
from ..rules.tiles import NUMBERS, Suit
from .fixes import fixes
from .language import LANGUAGES, catalogue, say
from .phrase import Phrase, rules_name, run_name
from .verdicts import reason

_LONGEST_QUOTE = 40


def error_key(code: str) -> str:
    """`not_a_pair` is `error.not_a_pair`; a feature's `scores_full` is `scores.error.full`."""
    if code in catalogue(LANGUAGES[0], "error"):
        return f"error.{code}"
    topic, _, name = code.partition("_")
    return f"{topic}.error.{name}"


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
    return Phrase(error_key(error.code), **(values | overrides))


def describe_error(error: LexioError, lang: str) -> str:
    text = cause(error).text(lang)
    if side := error.details.get("side"):
        text = say(lang, "verdict.of_side", side=say(lang, f"name.{side}"), remark=text)
    # One suit is example enough for all four.
    distinct = {bool(fix.one_suit) or fix: fix for fix in fixes(error)}.values()
    if offers := [fix.label.text(lang) for fix in distinct]:
        text = f"{text} {say(lang, 'fix.offers', offers=' / '.join(offers))}"
    return text
