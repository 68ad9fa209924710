"""`lexio beats`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..rules.beating import Beaters, beats, kinds_above
from ..rules.combinations import Combination
from ..rules.errors import LexioError
from ..rules.ruleset import Rules
from ..text import beating
from ..text.json_forms import Json, combination_json, rules_json, tiles_json
from ..text.judging import judge
from ..text.phrase import Phrase, kind_name, table_name
from ..text.verdicts import ignoring
from .classify import named
from .command import Command, Output, rules_given

_HIGHER = Phrase("beats.higher")


def _labelled(label: Phrase, play: Phrase) -> Phrase:
    return Phrase("verdict.of_side", side=label, remark=play)


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+", help='a hand such as "7d 7h", "22333" or "flush"')


def _counted(found: Beaters) -> tuple[Json, list[Phrase]]:
    data: Json = {
        "of": found.of,
        "stronger": found.stronger,
        "weakest": found.weakest and tiles_json(found.weakest),
        "by_kind": [combination_json(play) for play in found.by_kind],
        "read_as": tiles_json(found.read_as),
        "depends": found.depends,
    }
    weakest = [
        _labelled(_HIGHER if place else beating.weakest_label(found), named(play))
        for place, play in enumerate(found.by_kind)
    ]
    return data, [beating.headline(found), beating.count(found), *weakest, *beating.remarks(found)]


def _by_name(play: Combination, rules: Rules) -> tuple[Json, list[Phrase]]:
    above = kinds_above(play.kind)
    phrases = [
        Phrase("beats.question", hand=kind_name(play.kind)),
        *beating.within_kind(play, rules),
        *(_labelled(_HIGHER, kind_name(kind)) for kind in above),
    ]
    return {"by_kind": [combination_json(Combination(kind, ())) for kind in above]}, phrases


def _run(given: Namespace) -> Output:
    rules = rules_given(given)
    judged = judge({"previous": " ".join(given.hand), "challenge": ""}, rules)
    hand = judged.hands["previous"]
    if hand.play is None:
        error = hand.error or LexioError("empty")
        error.details.pop("side", None)
        raise error
    data, phrases = (
        _by_name(hand.play, rules) if hand.by_name else _counted(beats(hand.play, rules))
    )
    lines = filter(None, (*phrases, ignoring(judged.ignored), table_name(rules)))
    data = {"hand": combination_json(hand.play), **data, "rules": rules_json(rules)}
    return data, [phrase.text(given.lang) for phrase in lines]


COMMAND = Command("what beats this hand?", "ranking", _add_arguments, _run)
