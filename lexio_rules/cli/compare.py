"""`lexio compare`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..text import json_forms, verdicts
from ..text.fixes import verdict_fixes
from ..text.lines import compare
from ..text.phrase import Phrase, table_name
from .classify import named
from .command import Command, Output, rules_given


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("previous", help='a hand such as "3d 3h", or a line: "22333 vs 44455"')
    parser.add_argument("challenge", nargs="?")


def _labelled(label: Phrase, remark: Phrase) -> Phrase:
    return Phrase("verdict.of_side", side=label, remark=remark)


def _run(given: Namespace) -> Output:
    rules = rules_given(given)
    verdict = compare(given.previous, given.challenge, rules)
    phrases = [
        Phrase("cli.outcome", outcome=verdicts.headline(verdict), table=table_name(rules)),
        _labelled(Phrase("name.previous"), named(verdict.previous)),
        _labelled(Phrase("name.challenge"), named(verdict.challenge)),
    ]
    for number, step in enumerate(verdict.steps, 1):
        text = _labelled(verdicts.step_label(step), verdicts.explain_step(step, verdict))
        phrases.append(Phrase("cli.step", number=number, step=text))
    phrases += verdicts.remarks(verdict)
    phrases += [Phrase("fix.offers", offers=fix.label) for _, fix in verdict_fixes(verdict)]
    return json_forms.verdict_json(verdict, given.lang), [p.text(given.lang) for p in phrases]


COMMAND = Command("does the challenge beat the previous hand?", "ranking", _add_arguments, _run)
