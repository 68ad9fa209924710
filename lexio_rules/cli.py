"""The `lexio` command. It exits with 0 for any verdict, and with 2 for bad input."""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence

from .rules.combinations import Combination, classify
from .rules.errors import LexioError
from .rules.ruleset import OPTIONS, PLAYER_COUNTS, PRESETS, Rules
from .rules.settlement import settle
from .text import json_forms, verdicts
from .text.fixes import verdict_fixes
from .text.language import LANGUAGES, say, signed
from .text.lines import compare
from .text.phrase import Phrase, kind_name, table_name
from .text.settling import seat_names, who_pays, working

BAD_INPUT = 2

Output = tuple[json_forms.Json, list[str]]
"""What `--json` prints, and the lines printed otherwise."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    given = _parser().parse_args(arguments)
    try:
        data, lines = given.run(given, Rules.from_params(vars(given)))
    except LexioError as error:
        if given.json:
            print(json.dumps(json_forms.error_json(error, given.lang), ensure_ascii=False))
        print(error.message(given.lang), file=sys.stderr)
        return BAD_INPUT
    print(json.dumps(data, ensure_ascii=False) if given.json else "\n".join(lines))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lexio", description="Judge and settle Lexio.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    comparing = commands.add_parser("compare", help="does the challenge beat the previous hand?")
    comparing.add_argument("previous", help='a hand such as "3d 3h", or a line: "22333 vs 44455"')
    comparing.add_argument("challenge", nargs="?")
    classifying = commands.add_parser("classify", help="what combination is this hand?")
    classifying.add_argument("hand", nargs="+")
    settling = commands.add_parser("settle", help="who pays whom after a round?")
    settling.add_argument("left", nargs="+", help="each player's tiles left, such as 0 8 5")
    settling.add_argument("--twos", nargs="+", metavar="N", help="each player's 2s, such as 0 0 1")

    runs = {comparing: _compare, classifying: _classify, settling: _settle}
    for command, run in runs.items():
        command.set_defaults(run=run)
        # Values are checked by the engine, which can explain in the reader's language.
        if command is not settling:
            command.add_argument("--players", metavar=_one_of(PLAYER_COUNTS), help="default: 5")
        command.add_argument("--rules", metavar=_one_of(tuple(PRESETS)), help="default: standard")
        for option in OPTIONS:
            if (option.affects == "settling") == (command is settling):
                flag = f"--{option.name.replace('_', '-')}"
                command.add_argument(
                    flag, metavar=_one_of(option.choices), help="overrides --rules"
                )
        command.add_argument("--lang", choices=LANGUAGES, default=_locale_language())
        command.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _one_of(choices: Sequence[object]) -> str:
    return "{" + ",".join(map(str, choices)) + "}"


def _locale_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return locale[:2] if locale[:2] in LANGUAGES else "en"


def _named(play: Combination) -> Phrase:
    return Phrase("cli.hand", kind=kind_name(play.kind), tiles=play)


def _labelled(label: Phrase, remark: Phrase) -> Phrase:
    return Phrase("verdict.of_side", side=label, remark=remark)


def _compare(given: argparse.Namespace, rules: Rules) -> Output:
    verdict = compare(given.previous, given.challenge, rules)
    phrases = [
        Phrase("cli.outcome", outcome=verdicts.headline(verdict), table=table_name(rules)),
        _labelled(Phrase("name.previous"), _named(verdict.previous)),
        _labelled(Phrase("name.challenge"), _named(verdict.challenge)),
    ]
    for number, step in enumerate(verdict.steps, 1):
        text = _labelled(verdicts.step_label(step), verdicts.explain_step(step, verdict))
        phrases.append(Phrase("cli.step", number=number, step=text))
    phrases += verdicts.remarks(verdict)
    phrases += [Phrase("fix.offers", offers=fix.label) for _, fix in verdict_fixes(verdict)]
    return json_forms.verdict_json(verdict, given.lang), [p.text(given.lang) for p in phrases]


def _classify(given: argparse.Namespace, rules: Rules) -> Output:
    play = classify(" ".join(given.hand), rules)
    phrases = filter(None, (_named(play), verdicts.assumption(play)))
    return json_forms.combination_json(play), [phrase.text(given.lang) for phrase in phrases]


def _settle(given: argparse.Namespace, rules: Rules) -> Output:
    settled = settle(_numbers(given.left), given.twos and _numbers(given.twos), rules.doubling)
    names = seat_names(given.lang, len(settled.net))
    lines = [
        f"{who_pays(p, names).text(given.lang)} ({working(settled, p)})" for p in settled.payments
    ]
    for name, net in zip(names, settled.net, strict=True):
        lines.append(say(given.lang, "verdict.of_side", side=name, remark=signed(net)))
    return json_forms.settlement_json(settled), lines


def _numbers(words: list[str]) -> list[int]:
    parts = re.findall(r"[^\s,]+", " ".join(words))
    for part in parts:
        if not re.fullmatch(r"\d{1,9}", part):
            raise LexioError("not_a_whole_number", part=part)
    return [int(part) for part in parts]
