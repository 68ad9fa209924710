"""`lexio compare`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..rules.comparison import SIDES, Verdict
from ..rules.errors import LexioError
from ..text import json_forms, verdicts
from ..text.by_name import NameVerdict
from ..text.fixes import offers
from ..text.judging import Judgement, judge, judge_line
from ..text.phrase import Phrase, table_name
from .classify import named
from .command import Command, Output, rules_given


def _add_arguments(parser: ArgumentParser) -> None:
    about = 'a hand such as "3d 3h" or "flush", or a whole question: "22333 vs 44455"'
    parser.add_argument("previous", help=about)
    parser.add_argument("challenge", nargs="?")


def _labelled(label: Phrase, remark: Phrase) -> Phrase:
    return Phrase("verdict.of_side", side=label, remark=remark)


def _verdict(judgement: Judgement) -> Verdict | NameVerdict:
    if judgement.verdict:
        return judgement.verdict
    if judgement.doubt:
        raise judgement.doubt
    side, hand = next((side, hand) for side, hand in judgement.hands.items() if not hand.play)
    raise hand.error or LexioError("empty", side=side)


def _reasons(verdict: Verdict) -> list[Phrase]:
    steps = [_labelled(*step) for step in verdicts.told_steps(verdict)]
    return [*steps, *verdicts.remarks(verdict)]


def _hands(verdict: Verdict | NameVerdict) -> list[Phrase]:
    """Each hand as read, under its role if that is known."""
    if isinstance(verdict, NameVerdict) and verdict.of_suits:
        return []
    hands = [named(verdict.previous), named(verdict.challenge)]
    if verdict.roles == "unstated":
        return hands
    return [
        _labelled(Phrase(f"name.{side}"), hand) for side, hand in zip(SIDES, hands, strict=True)
    ]


def _run(given: Namespace) -> Output:
    rules = rules_given(given)
    if given.challenge is None:
        judgement = judge_line(given.previous, rules)
    else:
        judgement = judge({"previous": given.previous, "challenge": given.challenge}, rules)
    verdict = _verdict(judgement)
    if isinstance(verdict, Verdict):
        data = json_forms.verdict_json(verdict, given.lang)
        headline, reasons = verdicts.headline(verdict), _reasons(verdict)
    else:
        data = json_forms.name_verdict_json(verdict, given.lang)
        headline, reasons = verdict.headline, [verdict.reason, *verdict.remarks]
    phrases = [
        headline,
        verdicts.order_of_play(verdict),
        *_hands(verdict),
        *reasons,
        verdicts.ignoring(judgement.ignored),
        *(Phrase("fix.offers", offers=f.label) for side in SIDES for f in offers(judgement, side)),
        table_name(rules),
    ]
    lines = [phrase.text(given.lang) for phrase in phrases if phrase]
    return data | {"ignored": judgement.ignored}, lines


COMMAND = Command("does the challenge beat the previous hand?", "ranking", _add_arguments, _run)
