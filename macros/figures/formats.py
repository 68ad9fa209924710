"""Versions, limits and samples for the reference of formats, taken from the code."""

from __future__ import annotations

from dataclasses import replace

from lexio_rules import Match, Round, Rules, settle, to_record
from lexio_rules.rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS
from lexio_rules.text.notation.asides import LONGEST_TEXT
from lexio_rules.web.backup.envelope import BACKUP
from lexio_rules.web.frame.stored import LARGEST_FILE
from lexio_rules.web.learn.saved import PROGRESS
from lexio_rules.web.practice import saved as practice
from lexio_rules.web.puzzles.model import progress as puzzles
from lexio_rules.web.puzzles.saved import PUZZLE_PROGRESS
from lexio_rules.web.scores import saved, score_sheet_data, sharing, working_copy
from lexio_rules.web.scores import score_sheet as sheet
from lexio_rules.web.scores.stored_copy import StoredCopy
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.html import Html, h, join

from .page_macro import page_macro
from .slips import pick

_FORMATS = (
    BACKUP,
    saved.SCORES,
    sharing.FILE,
    PROGRESS,
    practice.FORMAT,
    PUZZLE_PROGRESS.format,
)
_NUMBERS = {
    **{known.name: known.version for known in _FORMATS},
    "sheet_link": score_sheet_data.SHEET_VERSION,
    "file": LARGEST_FILE,
    "hand": LONGEST_TEXT,
    "rounds": sheet.MOST_ROUNDS,
    "matches": sheet.MOST_MATCHES,
    "marks": sheet.MOST_MARKS,
    "deleted": sheet.DELETED_KEPT,
    "name": sheet.LONGEST_NAME,
    "start": sheet.LARGEST_START,
    "chip": sheet.LARGEST_CHIP,
    "undo": working_copy.UNDO_DEPTH,
    "unpacked": sharing.LARGEST_UNPACKED,
    "mistakes": puzzles.MOST_MISTAKES,
    "reviewed": puzzles.MOST_ROUNDS,
    "replaced": practice.MOST_REPLACED,
    "deals": practice.MOST_DEALS,
}


def format_number(ctx: Context, name: str) -> Html:
    """A format's version, by its name, or a limit."""
    return join(f"{pick('number', name, _NUMBERS):,}")


def rule_parameters(ctx: Context) -> Html:
    """The link parameters that choose the rules, each with its values."""
    choices = {"players": PLAYER_COUNTS, "rules": PRESETS} | {o.name: o.choices for o in OPTIONS}
    lines = (f"{name}={'|'.join(map(str, values))}" for name, values in choices.items())
    return _block("\n".join(lines))


def record_sample(ctx: Context) -> Html:
    state = Round.deal(Rules(players=3), seed=7)
    state = state.play(state.legal_plays()[0]).pass_turn()
    return _block(to_record(state.play(state.legal_plays()[0])))


def sheet_file_sample(ctx: Context) -> Html:
    begun = sheet.ScoreSheet(("A", "B", ""), Match(Rules(3)), started="2026-01-31T20:15")
    played = replace(
        begun.with_match(rounds=(settle([0, 8, 5], [0, 0, 1]),)),
        id="5f0c9a2e",
        history=(StoredCopy.of(begun).mark,),
    )
    return _block(sharing.to_file(played)[1])


def _block(text: str) -> Html:
    return h("pre", h("code", text.strip()))


PAGE_MACROS = [
    page_macro(
        "formats",
        number=format_number,
        rule_parameters=rule_parameters,
        record=record_sample,
        sheet_file=sheet_file_sample,
    )
]
