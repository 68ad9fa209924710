"""`lexio classify`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..rules.combinations import Combination
from ..text import json_forms, verdicts
from ..text.hands import classify
from ..text.phrase import Phrase, kind_name
from .command import Command, Output, rules_given


def named(play: Combination) -> Phrase:
    return Phrase("cli.hand", kind=kind_name(play.kind), tiles=play)


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+")


def _run(given: Namespace) -> Output:
    play = classify(" ".join(given.hand), rules_given(given))
    phrases = filter(None, (named(play), verdicts.assumption(play)))
    return json_forms.combination_json(play), [phrase.text(given.lang) for phrase in phrases]


COMMAND = Command("what combination is this hand?", "ranking", _add_arguments, _run)
