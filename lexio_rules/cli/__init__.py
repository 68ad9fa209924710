"""The `lexio` command. It exits with 0 for any verdict, and with 2 for bad input."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..rules.errors import LexioError
from ..rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS, options_for
from ..text.json_forms import error_json
from ..text.language import LANGUAGES
from .command import Command
from .console import json_line, use_plain_signs

COMMANDS = ("compare", "beats", "classify", "draw", "settle", "advise", "arena")
"""Each is a module of this package that defines `COMMAND`."""

BAD_INPUT = 2
# As a shell reports a program that these signals ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, by default that of `sys.argv`, and return the exit status."""
    use_plain_signs()
    try:
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED


def _run(arguments: Sequence[str] | None) -> int:
    given = _parser().parse_args(arguments)
    try:
        data, lines = given.run(given)
    except LexioError as error:
        if given.json:
            print(json_line(error_json(error, given.lang)))
        print(error.message(given.lang), file=sys.stderr)
        return BAD_INPUT
    print(json_line(data) if given.json else "\n".join(lines))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lexio", description="Judge, settle and advise on Lexio.")
    parser.add_argument("--version", action="version", version=f"lexio {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        command: Command = import_module(f".{name}", __name__).COMMAND
        own = commands.add_parser(name, help=command.help, description=command.help)
        own.set_defaults(run=command.run)
        command.add_arguments(own)
        _add_rule_flags(own, command)
        own.add_argument("--lang", choices=LANGUAGES, default=_locale_language())
        own.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _add_rule_flags(parser: argparse.ArgumentParser, command: Command) -> None:
    """Every command takes every rule flag, and its help lists those that bear on it.

    Values are checked by the engine, which can explain in the reader's language.
    """
    players = f"default: {command.default_players}"
    parser.add_argument("--players", metavar=_one_of(PLAYER_COUNTS), help=players)
    parser.add_argument("--rules", metavar=_one_of(tuple(PRESETS)), help="default: standard")
    for option in OPTIONS:
        in_presets = any(option.name in preset for preset in PRESETS.values())
        about = "overrides --rules" if in_presets else f"default: {option.default}"
        parser.add_argument(
            f"--{option.name.replace('_', '-')}",
            metavar=_one_of(option.choices),
            help=about if option in options_for(command.purpose) else argparse.SUPPRESS,
        )


def _one_of(choices: Sequence[object]) -> str:
    return "{" + ",".join(map(str, choices)) + "}"


def _locale_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return locale[:2] if locale[:2] in LANGUAGES else "en"
