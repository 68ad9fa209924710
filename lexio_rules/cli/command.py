"""What a command declares, and the readers of arguments that several commands share."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from ..rules.errors import LexioError
from ..rules.ruleset import STANDARD, Purpose, Rules
from ..text.json_forms import Json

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
    """Numbers with spaces or commas between them."""
    parts = re.findall(r"[^\s,]+", " ".join(words))
    for part in parts:
        if not re.fullmatch(r"\d{1,9}", part):
            raise LexioError("not_a_whole_number", part=part)
    return [int(part) for part in parts]
