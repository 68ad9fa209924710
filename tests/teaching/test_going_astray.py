"""What the course says once a task of several moves has gone wrong."""

import pytest

from lexio_rules import Rules, legal_plays
from lexio_rules.rules.tiles import codes
from lexio_rules.web.learn.attempt import ANSWER, Attempt
from lexio_rules.web.learn.course import EXERCISES
from lexio_rules.web.learn.tasks.arranging import Order, Split
from lexio_rules.web.learn.tasks.endgame import Endgame
from lexio_rules.web.learn.views.response import help_text
from tests.teaching.solving import exercises
from tests.teaching.test_exercises import partitions


def first_moves(task, rules):
    if isinstance(task, Order):
        return task.hands
    return [codes(play) for play in legal_plays(task.rack(rules, ()), rules)]


def followed(task, rules, moves):
    while (result := task.grade(rules, moves)) is None:
        moves += (task.suggest(rules, moves),)
    return result


@pytest.mark.parametrize("exercise", exercises(Order | Split | Endgame), ids=repr)
def test_a_move_is_suggested_only_while_following_the_suggestions_succeeds(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    for move in first_moves(task, rules):
        attempt = Attempt(task, rules).helped(ANSWER).move(move)
        if attempt.result is None:
            suggests = help_text(attempt, None).key == "learn.suggestion"
            assert suggests == followed(task, rules, attempt.moves).right


@pytest.mark.parametrize("exercise", exercises(Split), ids=repr)
def test_a_play_is_ruled_out_only_if_no_shortest_split_has_it(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    tiles, right = task.rack(rules, ()), followed(task, rules, (task.suggest(rules, ()),))
    shortest = partitions(tiles, rules, right.why[0].values["count"])
    used = {frozenset(play.split()) for split in shortest for play in split}
    for first in map(str, tiles):
        for second in map(str, task.rack(rules, (first,))):
            result = followed(task, rules, (first, second))
            if not result.right:
                in_a_solution = frozenset(map(str, result.lit)) in used
                assert in_a_solution == (result.why[0].key == "lessons_tactics.clash")


def test_two_plays_that_each_have_a_place_are_blamed_together():
    exercise = EXERCISES["split-a-whole-deal"]
    result = followed(exercise.task, exercise.rules(Rules()), ("1d", "2d"))
    assert "moon 2 as well as what you set aside before it" in result.why[0].text("en")
