"""`lexio settle`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..rules.settlement import settle
from ..text.json_forms import settlement_json
from ..text.language import say, signed
from ..text.settling import seat_names, who_pays, working
from .command import Command, Output, rules_given, whole_numbers


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("left", nargs="+", help="each player's tiles left, such as 0 8 5")
    parser.add_argument("--twos", nargs="+", metavar="N", help="each player's 2s, such as 0 0 1")


def _run(given: Namespace) -> Output:
    left, twos = whole_numbers(given.left), given.twos and whole_numbers(given.twos)
    settled = settle(left, twos, rules=rules_given(given, len(left)))
    names = seat_names(given.lang, len(left))
    lines = [
        f"{who_pays(p, names).text(given.lang)} ({working(settled, p)})" for p in settled.payments
    ]
    for name, net in zip(names, settled.net, strict=True):
        lines.append(say(given.lang, "verdict.of_side", side=name, remark=signed(net)))
    return settlement_json(settled), lines


COMMAND = Command(
    "who pays whom after a round?", "settling", _add_arguments, _run, "one for each count"
)
