from collections import Counter
from hashlib import sha256
from itertools import product

import pytest

from lexio_rules import LexioError, Rules, classify, compare, settle
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.combinations import KINDS
from lexio_rules.rules.ranking import measures
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.rules.runs import looks_like_run
from lexio_rules.rules.tiles import by_number, from_codes
from lexio_rules.web.learn.drill import Drill, mix_for
from lexio_rules.web.learn.drill_topics import TOPICS
from lexio_rules.web.learn.progress import Progress
from lexio_rules.web.learn.tasks.choices import MayPlay, NameKind, Strongest
from lexio_rules.web.learn.tasks.marking import SureSingles
from lexio_rules.web.learn.tasks.paying import Pay
from lexio_rules.web.learn.tasks.situation import threats
from lexio_rules.web.learn.tasks.task import legality
from tests.teaching.solving import RULE_SETS, mistake, solution

SAMPLE = 200


def tasks(topic, rules, count=SAMPLE):
    return [Drill(((topic, 1),), 1, n, rules).question.task for n in range(1, count + 1)]


def close_comparison(first, second, rules):
    """Level on the first thing compared, or one step apart in kind, run or number."""
    verdict = compare(first, second, rules)
    a, b = verdict.previous, verdict.challenge
    if a.kind != b.kind:
        return abs(KINDS.index(a.kind) - KINDS.index(b.kind)) == 1
    values = sorted(measures(play, rules)[0].value for play in (a, b))
    if verdict.steps[-1].criterion == "run":
        return values[1] - values[0] == 1
    ranks = sorted({tile.rank for tile in rules.tiles})
    return values[0] == values[1] or ranks.index(values[1]) - ranks.index(values[0]) == 1


def close_name(tiles, rules):
    """A run round the top, or a hand that is no play but is one tile short of one."""
    if looks_like_run(tile.number for tile in tiles) and {1, 2} & set(by_number(tiles)):
        return True
    swaps = ((*tiles[:n], new, *tiles[n + 1 :]) for n in range(5) for new in rules.tiles)
    return not legality(tiles, rules).right and any(legality(s, rules).right for s in swaps)


def is_close(task, rules):
    if isinstance(task, Strongest):
        return close_comparison(*task.hands, rules)
    if isinstance(task, MayPlay):
        return close_comparison(task.previous, task.challenge, rules)
    if isinstance(task, NameKind):
        return close_name(from_codes(task.hand), rules)
    if isinstance(task, Pay):
        plain = settle(task.settled(rules).left).counts
        return task.amount(rules) != plain[task.payer] - plain[task.payee]
    if isinstance(task, SureSingles):
        seen = from_codes(f"{task.tiles} {task.gone}")
        return any(len(threats((tile,), seen, rules)) == 1 for tile in task.rack(rules, ()))
    size = len(from_codes(task.previous))
    groups = (g[:size] for g in by_number(task.rack(rules, ())).values() if len(g) >= size)
    return any(close_comparison(task.previous, group, rules) for group in groups)


@pytest.mark.quick(4)
@pytest.mark.parametrize("topic", TOPICS)
def test_most_questions_are_close_calls(topic):
    share = sum(is_close(task, Rules()) for task in tasks(topic, Rules())) / SAMPLE
    print(f"{topic}: {share:.0%} close calls")
    assert share > 0.6


def test_tiles_drawn_at_random_are_seldom_close_by_that_measure():
    chance, rules = Chance(1), Rules()
    pairs = [chance.shuffled(rules.tiles)[:2] for _ in range(SAMPLE)]
    assert sum(close_comparison([a], [b], rules) for a, b in pairs) / SAMPLE < 0.3


@pytest.mark.quick(4)
@pytest.mark.parametrize("topic", TOPICS)
def test_every_question_can_be_got_right_and_wrong_at_every_table(topic):
    for (at, ranking), usual in product(enumerate(RULE_SETS), EVERY_DEAL):
        rules = ranking.with_options(players=usual.players, deal=usual.deal)
        seed = Chance(at).below(10**6)
        for number in range(1, 4):
            task = Drill(((topic, 1),), seed, number, rules).question.task
            assert task.grade(rules, solution(task, rules)).right
            assert not task.grade(rules, mistake(task, rules)).right


@pytest.mark.parametrize("topic", ["singles", "sets", "straights", "flushes", "groups", "kinds"])
def test_a_duel_is_between_real_plays_and_either_may_win(topic):
    rules = Rules(players=3)
    found = tasks(topic, rules)
    for task in found:
        hands = task.hands if isinstance(task, Strongest) else (task.previous, task.challenge)
        assert compare(*(classify(hand, rules) for hand in hands), rules).can_meet
    assert 0.4 < [solution(task, rules) for task in found].count(("0",)) / SAMPLE < 0.6


@pytest.mark.parametrize("topic", TOPICS)
def test_six_numbers_are_enough_for_every_topic(topic):
    for rules in (Rules(2), Rules(2, "top", "none")):
        found = tasks(topic, rules, 100)
        assert all(task.grade(rules, solution(task, rules)).right for task in found)
        assert len(set(found)) > 40


def test_the_flushes_of_two_players_are_no_straight_flushes():
    for task in tasks("flushes", Rules(2)):
        hands = task.hands if isinstance(task, Strongest) else (task.previous, task.challenge)
        assert {classify(hand, Rules(2)).kind for hand in hands} == {"flush"}


def test_a_shared_link_keeps_its_questions_in_later_releases():
    mix = "singles.sets.straights.flushes.groups.kinds.naming.answering.settling.counting-3"
    link = {"drill": mix, "seed": "2024", "players": "4", "rules": "top-tile"}
    drills = [Drill.from_params(link | {"question": str(n)}) for n in range(1, 201)]
    assert {drill.topic for drill in drills} == dict(drills[0].mix).keys()
    questions = [list(vars(drill.question.task).values()) for drill in drills]
    assert questions[0] == ["1d 2c 3h 4s 5d"]
    assert sha256(repr(questions).encode()).hexdigest()[:16] == "04ec0a4fa8ca37f9"


def test_missed_topics_come_up_more_until_they_are_got_right():
    def asked(progress):
        return Counter(Drill(mix_for(progress), 5, n, Rules()).topic for n in range(1, 1001))

    progress = Progress()
    for n in range(4):
        progress = progress.answering(f"a{n}", "flushes", False).answering(f"b{n}", "singles", True)
    counts = asked(progress)
    assert set(counts) == set(TOPICS)
    assert counts["flushes"] > 3 * counts["singles"]
    for n in range(10):
        progress = progress.answering(f"c{n}", "flushes", True)
    assert mix_for(progress) == mix_for(Progress())


def test_a_drill_survives_its_link():
    drill = Drill((("sets", 1), ("naming", 6)), 0, 12345, Rules(3, "top", "weakest", "payment"))
    assert Drill.from_params(drill.to_params()) == drill


@pytest.mark.parametrize(
    "change",
    [{"drill": text} for text in ("", "poker", "sets-0", "sets-", "sets-99", "sets.")]
    + [{"seed": text} for text in ("", "-1", "1.5", "²", "9" * 5000)]
    + [{"question": "0"}],
)
def test_a_bad_link_is_refused_by_name(change):
    with pytest.raises(LexioError) as raised:
        Drill.from_params({"drill": "sets", "seed": "1"} | change)
    assert (raised.value.code, raised.value.details["name"]) == ("learn_bad_link", *change)
