"""The page suggests a backup only once there is something to lose."""

from lexio_rules import Rules
from lexio_rules.web.learn.course import FIRST_STAGE
from tests.teaching.solving import solution
from tests.widgets.learning import Reader
from tests.widgets.practice_games import BrowserTab


def test_the_course_waits_for_the_first_stages_worth_of_answers():
    reader, told = Reader(exercise="first-1"), []
    for exercise in FIRST_STAGE.exercises:
        reader.make(solution(exercise.task, exercise.rules(Rules())))
        told.append(reader.reply["worth_keeping"])
        if exercise is not FIRST_STAGE.exercises[-1]:
            reader.tap("lx-learn-next")
    assert told == [False] * (len(told) - 1) + [True]


def test_the_practice_table_waits_for_a_finished_round():
    tab = BrowserTab().deal(players="3", bots="greedy", length="3")
    assert tab.reply["worth_keeping"] is False
    assert tab.play_round().tap("next").reply["worth_keeping"] is True
