"""`lexio classify`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..rules.combinations import Combination
from ..text import json_forms, verdicts
from ..text.hands import classify
from ..text.notation.questions import hand_in
from ..text.phrase import Phrase, kind_name
from .command import Command, Output, rules_given


def named(play: Combination) -> Phrase:
    kind = kind_name(play.kind)
    return Phrase("cli.hand", kind=kind, tiles=play) if play.tiles else kind


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+")


def _run(given: Namespace) -> Output:
    text = " ".join(given.hand)
    rules = rules_given(given)
    play = classify(text, rules)
    remarks = verdicts.assumption(play), verdicts.ignoring(hand_in(text, rules).ignored)
    phrases = filter(None, (named(play), *remarks))
    return json_forms.combination_json(play), [phrase.text(given.lang) for phrase in phrases]


COMMAND = Command("what combination is this hand?", "ranking", _add_arguments, _run)
