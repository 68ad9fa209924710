"""Every move that a task allows, and its right and wrong answers."""

from itertools import combinations, permutations

from lexio_rules.rules.tiles import codes
from lexio_rules.web.learn.course import EXERCISES
from lexio_rules.web.learn.tasks.arranging import Order, Split
from lexio_rules.web.learn.tasks.choices import Choice
from lexio_rules.web.learn.tasks.endgame import Endgame
from lexio_rules.web.learn.tasks.paying import Pay
from lexio_rules.web.learn.tasks.task import PASS
from tests.rules.tables import EVERY_TABLE

RULE_SETS = [rules for rules in EVERY_TABLE if (rules.players, rules.first_lead) == (5, "weakest")]


def exercises(kind):
    return [exercise for exercise in EXERCISES.values() if isinstance(exercise.task, kind)]


def subsets(tiles):
    return [part for size in range(1, len(tiles) + 1) for part in combinations(tiles, size)]


def all_answers(task, rules):
    """Every complete answer to a task that is not played out move by move."""
    if isinstance(task, Choice):
        return [(str(n),) for n in range(len(task.options(rules)))]
    if isinstance(task, Order):
        return list(permutations(task.hands))
    if isinstance(task, Pay):
        return [(str(n),) for n in range(1, 100)]
    picks = [(codes(part),) for part in subsets(task.rack(rules, ()))]
    return picks + [(PASS,)] * task.offers_pass()


def right_answers(task, rules):
    return [moves for moves in all_answers(task, rules) if task.grade(rules, moves).right]


def solution(task, rules):
    moves = (task.suggest(rules, ()),)
    while task.grade(rules, moves) is None:
        moves += (task.suggest(rules, moves),)
    return moves


def mistake(task, rules, moves=()):
    """A wrong answer. One that is played out is made of legal moves, and fails at its end."""
    if not isinstance(task, Split | Endgame):
        right = len(solution(task, rules)[0].split())
        answers = sorted(all_answers(task, rules), key=lambda m: len(m[0].split()) != right)
        return next(moves for moves in answers if not task.grade(rules, moves).right)
    for move in (*map(str, task.rack(rules, moves)), *[PASS] * task.offers_pass()):
        result = task.grade(rules, (*moves, move))
        if result and result.restart is not None:
            return (*moves, move)
        if result is None and (found := mistake(task, rules, (*moves, move))):
            return found
    return None
