"""`lexio draw`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..text.pictures.drawing import draw
from .command import Command, Output, rules_given


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("hand", help='any tiles, such as "3d 3h", or a question: "77 vs 99"')
    parser.add_argument("challenge", nargs="?")


def _run(given: Namespace) -> Output:
    svg = draw(given.hand, given.challenge, rules_given(given), given.lang)
    # In ASCII, so that the file is right whatever encoding the shell saves it in.
    return {"svg": svg}, [svg.encode("ascii", "xmlcharrefreplace").decode()]


COMMAND = Command("an SVG picture of a hand, or of a verdict", "ranking", _add_arguments, _run)
