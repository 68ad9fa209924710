"""What a command declares, and the readers of arguments that several commands share."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from ..rules.ruleset import STANDARD, Purpose, Rules
from ..text.json_forms import Json
from ..text.notation.counts import parse_counts

Output = tuple[Json, list[str]]
"""What `--json` prints, and the lines printed otherwise."""


class Command(NamedTuple):
    """The rule flags, `--lang` and `--json` are added to the command's own arguments."""

    help: str
    purpose: Purpose
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], Output]
    default_players: str = str(STANDARD.players)
    """How the help describes the player count when `--players` is left out."""


def rules_given(given: Namespace, players: int = STANDARD.players) -> Rules:
    """The rules that the flags choose; `players` counts if `--players` was left out."""
    counted = {"players": players} if given.players is None else {}
    return Rules.from_params(vars(given) | counted)


def whole_numbers(words: list[str]) -> list[int]:
    """Counts with spaces or commas between them, and perhaps a word such as `개` after each."""
    return parse_counts(" ".join(words))
