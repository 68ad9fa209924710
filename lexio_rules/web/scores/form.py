"""A match's settings as the fields of a form, and back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ...rules.chips import CHIP_SETS
from ...rules.errors import LexioError
from ...rules.match import Match
from ...rules.ruleset import PLAYER_COUNTS, Rules, check_choice, options_for
from .score_sheet import LARGEST_START, MOST_ROUNDS, ScoreSheet
from .score_sheet_data import clean_name, read_rounds, round_code, round_from_code, whole
from .views.settings import OWN_CHIPS

LONGEST_FIELD = 200


def blank_sheet() -> ScoreSheet:
    return ScoreSheet(("",) * Rules.players, Match())


def rule_fields(rules: Rules) -> dict[str, str]:
    """The settings that the scorekeeper shares with the other tools."""
    options = {option.name: getattr(rules, option.name) for option in options_for("scoring")}
    return {"players": str(rules.players), **options}


def fields_of(sheet: ScoreSheet) -> dict[str, str]:
    match = sheet.match
    names = dict(enumerate(sheet.names))
    return {
        **rule_fields(match.rules),
        **{f"name{seat}": names.get(seat, "") for seat in range(max(PLAYER_COUNTS))},
        "chips": sheet.box or OWN_CHIPS,
        "start": str(match.start),
        "paying": sheet.paying,
        "ending": match.ending,
        "round_limit": str(match.round_limit),
    }


def with_typed(fields: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    """Only the rules are checked so far, since the form is drawn from them."""
    merged = {name: typed.get(name, value)[:LONGEST_FIELD] for name, value in fields.items()}
    Rules.from_params(merged)
    return merged


def new_sheet(fields: Mapping[str, str], started: str) -> ScoreSheet:
    """A sheet without rounds. Fields that the form hides are not checked."""
    rules = Rules.from_params(fields)
    check_choice("chips", fields["chips"], (*CHIP_SETS, OWN_CHIPS))
    box = CHIP_SETS.get(fields["chips"])
    start = box.start if box else _number(fields, "start", LARGEST_START)
    counts_rounds = fields["ending"] == "rounds"
    limit = _number(fields, "round_limit", MOST_ROUNDS) if counts_rounds else Match.round_limit
    names = tuple(clean_name(fields[f"name{seat}"]) for seat in range(rules.players))
    match = Match(rules, start, fields["ending"], limit)
    return ScoreSheet(names, match, box or ScoreSheet.chips, started, fields["paying"])


def changed_sheet(sheet: ScoreSheet, fields: Mapping[str, str]) -> ScoreSheet:
    """The same rounds, settled again under new settings."""
    old = sheet.match
    changed = new_sheet({**fields, "players": str(old.rules.players)}, sheet.started)
    if fields["chips"] == OWN_CHIPS:
        changed = replace(changed, chips=sheet.chips)
    new = changed.match
    return changed.with_match(
        rounds=read_rounds(list(map(round_code, old.rounds)), new.rules, round_from_code),
        agreed=old.agreed,
        overtime=old.overtime and (old.ending, old.round_limit) == (new.ending, new.round_limit),
    )


def _number(fields: Mapping[str, str], name: str, most: int) -> int:
    typed = fields[name].strip()
    first, *thousands = typed.split(",")
    digits = first + "".join(thousands) if all(len(group) == 3 for group in thousands) else typed
    try:
        return whole(int(digits) if digits.isdecimal() else typed, 1, most)
    except LexioError:
        raise LexioError("scores_bad_setting", setting=name, most=most) from None
