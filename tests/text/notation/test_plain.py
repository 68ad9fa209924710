"""The short cut for plain tiles reads just what the grammar would."""

from random import Random

import pytest

from lexio_rules.text.notation import asides, parse, questions
from lexio_rules.text.notation.plain import plain_tiles
from lexio_rules.text.notation.words import LEXICON
from tests.rules.tables import RANKING_TABLES

SUITS = LEXICON.with_role("suit")
ANY_WORD = [word.rstrip("*") for word in LEXICON.meanings] + [*"-~.:(\u200b\n③２"]
FIGURES = [*map(str, range(17)), "03", "11", "111"]


def word(random):
    if random.random() < 0.3:
        return random.choice(FIGURES)
    beside = random.choice(random.choices([SUITS, "cdhsmS", ANY_WORD], (5, 5, 1))[0])
    return "".join(random.sample([random.choice(FIGURES), beside], 2))


@pytest.mark.parametrize("text", ["3c 4h 5", "해2 달2", " 11 11 ", "赤3 青3", "3S 4 5 6 7"])
def test_the_usual_ways_of_typing_take_it(text):
    assert plain_tiles(text) == parse.parse_tiles(f"({text})")


@pytest.mark.parametrize("text", ["11", "3m 3s", "3c 3c", "3 4 5 6 7 7s", "33 44", "3 해", "3~7 8"])
def test_text_that_needs_thought_does_not(text):
    assert plain_tiles(text) == ()


def test_it_agrees_with_the_grammar_at_every_table(monkeypatch):
    for module in (asides, parse, questions):
        monkeypatch.setattr(module, "plain_tiles", lambda text: ())
    random, taken = Random(0), 0
    for _ in range(6000):
        text = " ".join(word(random) for _ in range(random.randint(1, 6)))
        if tiles := plain_tiles(text):
            taken, rules = taken + 1, random.choice(RANKING_TABLES)
            found = [(way.tiles, way.kind, way.spare) for way in parse.readings(text, rules)]
            assert found == [(tiles, None, False)], text
            assert not asides.ignored(text), text
            for least in (questions.SURE, questions.MARKED):
                assert not questions.questions(text, rules, least), text
    assert taken > 1000
