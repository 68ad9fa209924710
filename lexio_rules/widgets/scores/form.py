"""A match's settings as the fields of a form, and back."""

from __future__ import annotations

from collections.abc import Mapping

from ...rules.chips import CHIP_SETS, COLOURS, ChipSet
from ...rules.errors import LexioError
from ...rules.match import Match
from ...rules.ruleset import PLAYER_COUNTS, Rules, check_choice
from ...rules.sheet import LARGEST_CHIP, LARGEST_START, MOST_ROUNDS, Sheet
from .sheet_data import clean_name, round_code, round_from_code, whole
from .views.settings import OWN_CHIPS

LONGEST_FIELD = 200


def blank_sheet(rules: Rules) -> Sheet:
    return Sheet(("",) * rules.players, Match(Rules(rules.players, doubling=rules.doubling)))


def fields_of(sheet: Sheet) -> dict[str, str]:
    match = sheet.match
    names = dict(enumerate(sheet.names))
    return {
        "players": str(len(names)),
        **{f"name{seat}": names.get(seat, "") for seat in range(max(PLAYER_COUNTS))},
        "chips": sheet.box or OWN_CHIPS,
        "start": str(match.start),
        **{colour: str(value) for colour, value in sheet.chips.values.items()},
        "doubling": match.rules.doubling,
        "ending": match.ending,
        "round_limit": str(match.round_limit),
    }


def with_typed(fields: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    return {name: typed.get(name, value)[:LONGEST_FIELD] for name, value in fields.items()}


def new_sheet(fields: Mapping[str, str], started: str) -> Sheet:
    """A sheet without rounds. Fields that the form hides are not checked."""
    rules = Rules.from_params(fields)
    check_choice("chips", fields["chips"], (*CHIP_SETS, OWN_CHIPS))
    if chips := CHIP_SETS.get(fields["chips"]):
        start = chips.start
    else:
        start = _number(fields, "start", LARGEST_START)
        chips = ChipSet.worth({colour: _number(fields, colour, LARGEST_CHIP) for colour in COLOURS})
    counts_rounds = fields["ending"] == "rounds"
    limit = _number(fields, "round_limit", MOST_ROUNDS) if counts_rounds else Match.round_limit
    names = tuple(clean_name(fields[f"name{seat}"]) for seat in range(rules.players))
    return Sheet(names, Match(rules, start, fields["ending"], limit), chips, started)


def changed_sheet(sheet: Sheet, fields: Mapping[str, str]) -> Sheet:
    """The same rounds, settled again under new settings."""
    old = sheet.match
    changed = new_sheet({**fields, "players": str(old.rules.players)}, sheet.started)
    new = changed.match
    return changed.with_match(
        rounds=tuple(round_from_code(round_code(r), new.rules) for r in old.rounds),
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
