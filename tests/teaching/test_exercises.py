import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from lexio_rules import LexioError, Rules, classify, legal_plays, strength
from lexio_rules.rules.ruleset import OPTIONS
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.learn.course import EXERCISES, FIRST_STAGE, STAGE_OF, STAGES
from lexio_rules.web.learn.tasks.arranging import Order, Split
from lexio_rules.web.learn.tasks.building import Build
from lexio_rules.web.learn.tasks.choices import Choice, Strongest
from lexio_rules.web.learn.tasks.endgame import Endgame
from lexio_rules.web.learn.tasks.marking import InPlay, Mark
from lexio_rules.web.learn.tasks.paying import Pay
from lexio_rules.web.learn.tasks.rack import RackTask
from lexio_rules.web.learn.tasks.task import PASS
from tests.teaching.solving import (
    RULE_SETS,
    all_answers,
    exercises,
    mistake,
    right_answers,
    solution,
    subsets,
)

ONE_ANSWER = exercises(Choice | Order | Build | Mark | Pay)


def each(found):
    return pytest.mark.parametrize("exercise", found, ids=lambda exercise: exercise.id)


def test_published_ids_stay_and_each_names_one_exercise():
    for line in Path(__file__).with_name("published_ids.txt").read_text("utf-8").splitlines():
        stage, ids = line.split(": ")
        assert stage in STAGES
        assert set(ids.split()) <= set(EXERCISES)
    assert len(EXERCISES) == sum(len(stage.exercises) for stage in STAGES.values())
    assert all(re.fullmatch(r"[a-z0-9-]+", id) for id in [*EXERCISES, *STAGES])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_exercise_has_a_position_and_a_lesson_of_its_own(lang):
    def texts(which):
        return [STAGE_OF[e.id].text(e, which).text(lang) for e in EXERCISES.values()]

    assert all(texts("prompt") + texts("hint"))
    assert len(set(texts("lesson"))) == len(EXERCISES)
    assert len({(e.task, e.players) for e in EXERCISES.values()}) == len(EXERCISES)


def test_every_stage_but_the_played_out_ones_varies_its_task():
    for stage in STAGES.values():
        kinds = {type(exercise.task) for exercise in stage.exercises}
        assert len(kinds) >= 3 or kinds in ({Split}, {Endgame}), stage.id


@each(EXERCISES.values())
def test_it_can_be_solved_and_failed_and_both_are_explained(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    for answer, right in ((solution, True), (mistake, False)):
        moves = answer(task, rules)
        assert all(task.accepts(rules, moves[:n], move) for n, move in enumerate(moves))
        result = task.grade(rules, moves)
        assert result.right is right
        assert all(why.text(lang) for why in result.why for lang in LANGUAGES) and result.why


@each(EXERCISES.values())
def test_the_tiles_on_show_could_be_on_one_table(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    shown = [tile for row in task.scene(rules, ()) for tile in row.tiles]
    if isinstance(task, RackTask):
        shown += task.rack(rules, ())
    elif isinstance(task, Order):
        shown += from_codes(" ".join(task.hands))
    elif isinstance(task, Choice):
        shown += [tile for hand in task.options(rules) if isinstance(hand, tuple) for tile in hand]
    assert len(set(shown)) == len(shown)
    assert isinstance(task, InPlay) or set(shown) <= set(rules.tiles)


@pytest.mark.quick(30)
@each(ONE_ANSWER)
def test_the_answers_are_the_same_whatever_the_reader_prefers(exercise):
    task, standard = exercise.task, exercise.rules(Rules())
    expected = right_answers(task, standard)
    assert 0 < len(expected) <= len(all_answers(task, standard)) / 2
    # One option at a time: they govern different hands, and the opening is tried under every mix.
    for option in OPTIONS:
        for choice in option.choices[1:]:
            assert right_answers(task, exercise.rules(Rules(**{option.name: choice}))) == expected


@each([exercise for exercise in EXERCISES.values() if exercise.assumes])
def test_a_rule_is_assumed_only_where_it_matters(exercise):
    task, assumed = exercise.task, exercise.rules(Rules())

    def graded(rules):
        try:
            return [task.grade(rules, moves).right for moves in all_answers(task, rules)]
        except LexioError as error:
            return error.code

    others = (rules.with_options(players=exercise.players) for rules in RULE_SETS)
    assert any(graded(rules) != graded(assumed) for rules in others)
    assert {exercise.rules(rules) == assumed for rules in RULE_SETS} == {True, False}


@each([step for step in FIRST_STAGE.exercises if step in ONE_ANSWER])
def test_the_first_steps_hold_under_every_rule_set(exercise):
    assert not exercise.assumes
    assert len({tuple(right_answers(exercise.task, exercise.rules(r))) for r in RULE_SETS}) == 1


def test_no_place_among_the_options_is_usually_right():
    places = Counter(solution(e.task, e.rules(Rules())) for e in exercises(Choice))
    assert max(places.values()) < places.total() / 2


@each(exercises(Order))
def test_an_order_is_not_given_away_and_agrees_with_strength(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    ranked = tuple(sorted(task.hands, key=lambda hand: strength(hand, rules)))
    assert right_answers(task, rules) == [ranked]
    assert task.hands not in (ranked, ranked[::-1])


@each(exercises(Strongest))
def test_one_option_is_strongest_by_the_fast_path_too(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    best = (min if task.weakest else max)(task.hands, key=lambda hand: strength(hand, rules))
    assert right_answers(task, rules) == [(str(task.hands.index(best)),)]


@each([exercise for exercise in exercises(Build) if type(exercise.task) is Build])
def test_every_legal_play_that_fits_is_accepted(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    plays = legal_plays(task.rack(rules, ()), rules, task.to_beat(rules) or None)
    fitting = [p for p in plays if task.kind in (None, p.kind) and task.size in (None, len(p))]
    accepted = {frozenset(move.split()) for (move,) in right_answers(task, rules)}
    assert accepted == ({frozenset(codes(p).split()) for p in fitting} or {frozenset([PASS])})


@cache
def partitions(tiles, rules, most):
    """Every split into at most `most` plays, found by trying subsets."""
    if not tiles or not most or len(tiles) > 5 * most:
        return [] if tiles else [()]
    found = []
    for others in [(), *(part for part in subsets(tiles[1:]) if len(part) in (1, 2, 4))]:
        try:
            play = classify((tiles[0], *others), rules)
        except LexioError:
            continue
        rest = tuple(tile for tile in tiles if tile not in play.tiles)
        found += [(codes(play), *split) for split in partitions(rest, rules, most - 1)]
    return found


@each(exercises(Split))
def test_every_shortest_split_is_accepted_and_no_longer_one(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    tiles, fewest = task.rack(rules, ()), len(solution(task, rules))
    assert fewest > 1 and partitions(tiles, rules, fewest - 1) == []
    for split in partitions(tiles, rules, fewest + 1):
        assert task.grade(rules, split[:fewest]).right == (len(split) == fewest)
    assert {len(solution(task, exercise.rules(other))) for other in RULE_SETS} == {fewest}
