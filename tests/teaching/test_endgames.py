"""The wins are proved by a search over `Round` that shares nothing with the course's own."""

from functools import cache

import pytest

from lexio_rules import Rules, legal_plays, strength
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.web.learn.course import EXERCISES
from lexio_rules.web.learn.tasks.endgame import Endgame
from lexio_rules.web.learn.tasks.task import PASS
from tests.teaching.solving import RULE_SETS, exercises

ENDGAMES = exercises(Endgame)
each_endgame = pytest.mark.parametrize("exercise", ENDGAMES, ids=lambda exercise: exercise.id)
known = {}


def moves_of(state):
    return [play.tiles for play in state.legal_plays()][::-1] + [None] * state.can_pass


def forced(state):
    """Whether seat 0 goes out first, whatever the others do."""
    if state.is_over:
        return state.winner == 0
    key = state.rules, state.hands, state.turn, state.previous, len(state.passed)
    if key not in known:
        outcomes = (forced(state.move(move)) for move in moves_of(state))
        known[key] = any(outcomes) if state.turn == 0 else all(outcomes)
    return known[key]


def lines(task, rules, moves=()):
    """Every way in which the reader can go on while the win is still there, and the first slips."""
    state = task.after(rules, moves)
    for move in moves_of(state):
        longer = (*moves, codes(move) if move else PASS)
        keeps_win = forced(state.move(move))
        yield longer, keeps_win
        if keeps_win and task.grade(rules, longer) is None:
            yield from lines(task, rules, longer)


@each_endgame
def test_the_win_is_forced_and_a_first_move_loses_it(exercise):
    start = exercise.task.position.round(exercise.rules(Rules()))
    assert start.turn == 0
    assert {forced(start.move(move)) for move in moves_of(start)} == {True, False}


@each_endgame
def test_no_option_changes_what_can_be_played(exercise):
    """So the proof under one rule set is a proof under all."""

    def plays(rules):
        hands = exercise.task.position.round(rules).start.hands
        found = [play for hand in hands for play in legal_plays(hand, rules)]
        assert [play.kind for play in found].count("flush") < 2
        return found

    assert all(plays(exercise.rules(r)) == plays(exercise.rules(Rules())) for r in RULE_SETS)


@each_endgame
def test_every_winning_line_is_accepted_and_every_slip_is_punished(exercise):
    task, rules = exercise.task, exercise.rules(Rules())
    for moves, keeps_win in lines(task, rules):
        assert forced(task.after(rules, moves)) == keeps_win
        if keeps_win:
            result = task.grade(rules, moves)
            assert result is None or result.right
            continue
        slip = len(moves) - 1
        while (result := task.grade(rules, moves)) is None:
            moves += (task.suggest(rules, moves),)
        assert (result.right, result.restart) == (False, slip)


@pytest.mark.parametrize("exercise", [e for e in ENDGAMES if e.task.face_down], ids=repr)
def test_a_win_against_hidden_tiles_does_not_depend_on_them(exercise):
    """Each opponent may play any unseen tiles, even twice, and wins by getting the lead."""
    rules = exercise.rules(Rules())
    start = exercise.task.position.round(rules)
    unseen = start.view(0).unseen

    @cache
    def answers(to_beat):
        return {strength(p.tiles, rules): p.tiles for p in legal_plays(unseen, rules, to_beat)}

    @cache
    def wins(hand, counts, turn, to_beat, passes):
        if not hand or 0 in counts:
            return not hand
        if passes == rules.players - 1:
            return turn == 0 and wins(hand, counts, 0, None, 0)
        after = (turn + 1) % rules.players
        if turn == 0:
            plays = legal_plays(hand, rules, to_beat)[::-1]
            kept = ((tuple(t for t in hand if t not in p.tiles), p.tiles) for p in plays)
            return any(wins(rest, counts, after, tiles, 0) for rest, tiles in kept)
        fewer = tuple(n - len(to_beat) * (seat == turn) for seat, n in enumerate(counts, 1))
        replies = answers(to_beat).values() if min(fewer) >= 0 else ()
        return wins(hand, counts, after, to_beat, passes + 1) and all(
            wins(hand, fewer, after, tiles, 0) for tiles in replies
        )

    to_beat = start.previous and start.previous.tiles
    assert wins(start.hands[0], start.counts[1:], 0, to_beat, len(start.passed))


def test_the_first_path_settles_the_round_that_was_just_won():
    exercise = EXERCISES["first-10"]
    task, rules = exercise.task, exercise.rules(Rules())
    ends = {task.after(rules, moves) for moves, keeps_win in lines(task, rules) if keeps_win}
    left = {state.hands for state in ends if state.is_over}
    for id in ("first-11", "first-12"):
        assert left == {tuple(map(from_codes, EXERCISES[id].task.held))}


def test_the_last_endgame_has_one_winning_lead_as_its_prompt_says():
    exercise = EXERCISES["end-middle-first"]
    start = exercise.task.position.round(exercise.rules(Rules()))
    assert [codes(move) for move in moves_of(start) if forced(start.move(move))] == ["5c"]


def test_passing_is_the_only_win_where_that_is_the_lesson():
    exercise = EXERCISES["end-pass-to-win"]
    start = exercise.task.position.round(exercise.rules(Rules()))
    assert [move for move in moves_of(start) if forced(start.move(move))] == [None]
