"""However a known hand is written, the same tiles or a question come back, never other tiles."""

from collections import Counter
from random import Random

import pytest

from lexio_rules import Rules
from lexio_rules.rules.comparison import SIDES
from lexio_rules.rules.tiles import from_codes
from lexio_rules.text.fixes import offers
from lexio_rules.text.judging import decided_otherwise, judge, judge_inputs
from lexio_rules.text.neighbours import neighbours
from lexio_rules.text.notation.asides import read
from lexio_rules.text.notation.kinds import size_of
from lexio_rules.text.verdicts import headline
from tests.text.notation.writing import KINDS, asked, known_hand, mistyped, written

TABLES = [Rules(5), Rules(4), Rules(3), Rules(2)]
WOULD_BE_RUNS = ("run_through_two", "run_needs_highest")


def two_hands(rules, random):
    old = random.choice(KINDS)
    new = random.choice([kind for kind in KINDS if size_of(kind) == size_of(old)])
    return [written(kind, known_hand(kind, rules, random), random) for kind in (old, new)]


def outcome_of_reading(judgement, side, tiles):
    hand = judgement.hands[side]
    if hand.error and hand.error.code == "ambiguous":
        readings = [sorted(from_codes(fix.text)) for fix in offers(judgement, side)]
        return "asks" if sorted(tiles) in readings else "wrong question"
    if hand.error and hand.error.code not in WOULD_BE_RUNS:
        return hand.error.code
    return "same" if sorted(hand.tiles) == sorted(tiles) else "other tiles"


@pytest.mark.quick(1)
@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.players)
def test_a_written_hand_reads_back(rules):
    random, tally = Random(rules.players), Counter()
    for _ in range(1500):
        kind = random.choice(KINDS)
        text, tiles = written(kind, known_hand(kind, rules, random), random)
        judgement = judge({"previous": text, "challenge": ""}, rules)
        if not judgement.hands["previous"].by_name or tiles[0].suit:
            outcome = outcome_of_reading(judgement, "previous", tiles)
            assert outcome in ("same", "asks"), (text, outcome)
            tally[outcome] += 1
    assert tally["asks"] < tally["same"] / 20


@pytest.mark.quick(1)
@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.players)
def test_a_written_question_reads_back(rules):
    random, answered = Random(rules.players), 0
    for _ in range(600):
        (old, old_tiles), (new, new_tiles) = two_hands(rules, random)
        line = asked(old, new, random)
        judgement = judge_inputs({"previous": line, "challenge": ""}, rules, "previous")
        if judgement.verdict:
            answered += 1
            found = [sorted(hand.tiles) for hand in judgement.hands.values()]
            assert found == [sorted(old_tiles), sorted(new_tiles)], line
    assert answered > 540


def suits(text):
    return {token.number for token in read(text) if token.role == "suit" and token.word != "s"}


@pytest.mark.parametrize("count", [300, pytest.param(1200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.players)
def test_an_offer_keeps_the_meaning_and_leads_to_no_error(rules, count):
    random, offered = Random(rules.players), 0
    for _ in range(count):
        (text, tiles), (other, _) = two_hands(random.choice([rules, Rules()]), random)
        typed = mistyped(text, random) if random.random() < 0.8 else text
        texts = {"previous": typed, "challenge": random.choice([other, ""])}
        judgement = judge(texts, rules)
        strange = any(word in typed for word in ("흰색", "紫", "purple", "말고"))
        strange = strange and not judgement.ignored
        for fix in offers(judgement, "previous"):
            offered += 1
            assert fix.text == text or not strange or " vs " in fix.text, (typed, fix.text)
            fixed = texts | {"previous": fix.text or typed}
            after = judge_inputs(fixed, fix.rules or rules)
            assert after.hands["previous"].play, (texts, fix.text, fix.rules)
            assert after.hands["challenge"].play or not judgement.hands["challenge"].play, texts
            if fix.text and " vs " not in fix.text:
                now = after.hands["previous"].tiles
                meant = {tile.suit for tile in tiles} | suits(typed) | {None}
                assert suits(typed) <= suits(fix.text) | {tile.suit for tile in now}, typed
                assert fix.one_suit or "s" in typed or {t.suit for t in now} <= meant, typed
    assert offered > count / 24


def test_every_table_that_decides_otherwise_is_found_and_the_winner_is_named():
    random = Random(0)
    for _ in range(150):
        rules = random.choice(TABLES)
        kinds = random.choices(["straight", "flush", "straight_flush", "full_house"], k=2)
        shown = random.choice([str, lambda tile: str(tile.number)])
        hands = (" ".join(map(shown, known_hand(kind, rules, random))) for kind in kinds)
        texts = dict(zip(SIDES, hands, strict=True))
        judgement = judge(texts, rules)
        if judgement.outcome == "error":  # Without its suit, a flush may be a would-be run.
            continue
        highest = max(tile.number for hand in judgement.hands.values() for tile in hand.tiles)
        tables = (table for table in neighbours(rules) if table.highest >= highest)
        expected = [table for table in tables if judge(texts, table).outcome != judgement.outcome]
        assert [table for table, _ in decided_otherwise(judgement)] == expected
        winner = {"wins": "can play it. The challenge", "loses": "The previous hand ("}
        winner["depends"] = "depends"
        assert winner.get(judgement.outcome, "can’t") in headline(judgement.verdict).text("en")
