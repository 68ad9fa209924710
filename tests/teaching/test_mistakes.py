"""The thirteen things that players get wrong, each with the answer that such a player gives."""

import pytest

from lexio_rules import Rules
from lexio_rules.rules.tiles import codes
from lexio_rules.text.phrase import Phrase
from lexio_rules.web.learn.course import EXERCISES
from lexio_rules.web.learn.tasks.choices import Choice

# The mistake, the exercise, the mistaken answer, part of the explanation, and the tiles lit.
MISTAKES = [
    ("1 the 5 decides 1-2-3-4-5", "two-decides", "5c", "moon 2 beats star 2", "2h 2d"),
    ("1 the 6 outranks the 5", "one-to-five-on-two-to-six", "No, it may not", "above", "2s 2c"),
    ("2 a run through 2", "no-run-through-two", "straight", "is no straight", "2c"),
    ("2 a run through 2", "false-run-is-a-flush", "straight flush", "is no straight", "2d"),
    ("3 the suit decides flushes", "flush-same-top", "4s 7s 8s 9s 13s", "11 beats 9", "9s 11h"),
    ("4 a full house of 2s", "full-house-of-threes", "2d 2s 3c 3h 3d", "4 beats 3",
     "3c 3h 3d 4c 4h 4d"),
    ("5 a triple on a pair", "triple-on-pair", "Yes, it may", "only 2 may be played", ""),
    ("6 only a straight answers", "answer-with-another-kind", "pass", "Any full house",
     "10c 10d 10s 4c 4h"),
    ("7 four tiles alone", "four-needs-a-fifth", "7c 7h 7d 7s", "a fifth tile", "7c 7h 7d 7s"),
    ("8 a pass lasts", "play-after-passing", "pass", "you have an answer", "9c 1d"),
    ("9 two 2s double once", "two-twos", "6", "3×4", "2h 2d"),
    ("10 only the winner is paid", "losers-settle", "Neither pays", "A → B: 5 − 2 = 3", ""),
    ("10 only the winner is paid", "last-pays-everyone", "6", "You → C: 6 − 4 = 2", ""),
    ("11 play goes on", "round-ends-at-once", "B", "The round is over", ""),
    ("12 the moon is yellow", "moon-colour", "STAR", "The star is yellow", ""),
    ("13 four share sixty", "tiles-for-four", "60", "52 tiles, 13 each", ""),
]  # fmt: skip


def written(option):
    if isinstance(option, Phrase):
        return option.text("en")
    return codes(option) if isinstance(option, tuple) else getattr(option, "name", str(option))


def test_all_thirteen_are_covered():
    assert {int(case[0].split()[0]) for case in MISTAKES} == set(range(1, 14))


@pytest.mark.parametrize(("name", "id", "answer", "explanation", "lit"), MISTAKES)
def test_the_mistake_is_allowed_and_then_explained(name, id, answer, explanation, lit):
    task, rules = EXERCISES[id].task, EXERCISES[id].rules(Rules())
    if isinstance(task, Choice):
        answer = str([written(option) for option in task.options(rules)].index(answer))
    assert task.accepts(rules, (), answer)
    result = task.grade(rules, (answer,))
    assert not result.right
    assert explanation in " ".join(why.text("en") for why in result.why)
    assert set(map(str, result.lit)) == set(lit.split())
