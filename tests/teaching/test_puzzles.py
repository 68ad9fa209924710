"""The stored set: its make-up, every explanation, and a seeded sample proven again."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from lexio_rules import classify, from_record
from lexio_rules.bots.race import Race
from lexio_rules.bots.solver import solve, wins_with_open_hands
from lexio_rules.lab.mining import command, store
from lexio_rules.lab.mining.agreement import on_the_board, restated
from lexio_rules.lab.mining.proving import LEAST_LEAD, WIDEST_TIE, further_choices
from lexio_rules.rules.chance import Chance
from lexio_rules.teaching.position import playable
from lexio_rules.teaching.reasons import THEMES
from lexio_rules.web.puzzles.model import defence
from lexio_rules.web.puzzles.model.attempt import Attempt
from lexio_rules.web.puzzles.model.difficulty import level, obvious, rating_of
from lexio_rules.web.puzzles.model.puzzle import Puzzle, choice, choices, id_of
from lexio_rules.web.puzzles.model.puzzle_set import BATCH, PuzzleSet, is_daily

SET = list(store.load().values())
PROVEN = [puzzle for puzzle in SET if puzzle.is_proven]
SAMPLED = [puzzle for puzzle in SET if not puzzle.is_proven]


def sample(puzzles, size):
    chosen = Chance(2026).shuffled(puzzles)[:size]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda puzzle: puzzle.id)


def test_the_set_has_a_thousand_puzzles_across_every_table_theme_and_level():
    assert len({puzzle.id for puzzle in SET}) == len(SET) >= 1000
    for trait, kinds in (
        (lambda puzzle: puzzle.view.rules.players, {2, 3, 4, 5}),
        (lambda puzzle: puzzle.theme, {*THEMES}),
        (lambda puzzle: level(puzzle.rating), {1, 2, 3, 4, 5}),
    ):
        counts = Counter(map(trait, SET))
        assert counts.keys() == kinds and min(counts.values()) >= 20


def test_every_puzzle_grades_every_legal_move_and_only_the_easiest_are_obvious():
    for puzzle in SET:
        wrong = {*choices(puzzle.view)} - {*puzzle.answers}
        assert len(wrong) + len(puzzle.answers) == len(choices(puzzle.view))
        assert puzzle.trap in wrong and len(puzzle.answers) <= len(wrong)
        assert (obvious(puzzle.view) in puzzle.answers) == (level(puzzle.rating) == 1)
        if not puzzle.is_proven:
            assert puzzle.behind.keys() == wrong and min(puzzle.behind.values()) >= LEAST_LEAD


@pytest.mark.quick(1)
@pytest.mark.parametrize("id", ["067d2fff", "096c5644", "0c476db3", "2414da19", "284622b6"])
def test_a_puzzle_that_turns_on_who_passed_agrees_with_its_link(id):
    puzzle = next(puzzle for puzzle in SET if puzzle.id == id)
    best, *others = on_the_board(puzzle).moves
    nearest = next(move for move in others if choice(move.tiles) not in puzzle.answers)
    assert choice(best.tiles) == puzzle.answers[0]
    assert round(best.chips - nearest.chips, 1) == min(puzzle.behind.values())


@pytest.mark.quick(2)
@sample(SET, 25)
def test_a_puzzle_agrees_with_its_link(puzzle):
    """After a change to the ranking or the reasons, run the mining command with `--mend`."""
    assert restated(puzzle) == puzzle


@pytest.mark.slow
def test_mending_restates_what_it_can_and_replaces_the_rest_in_its_place(tmp_path):
    path, (kept, wrong) = tmp_path / "set", [p for p in SAMPLED if is_daily(p.rating)][:2]
    boasting = replace(kept, behind=dict.fromkeys(kept.behind, 99))
    store.save(path, enumerate([replace(wrong, answers=(wrong.trap,)), boasting]))
    with pytest.raises(SystemExit, match=f"{wrong.id} {kept.id}"):
        command.main(["--check", "--file", str(path), "--cores", "1"])
    command.main(["--mend", "--file", str(path), "--cores", "1"])
    new, same = store.load(path).values()
    assert same == kept and new.id != wrong.id and is_daily(new.rating)
    command.main(["--check", "--file", str(path), "--cores", "1"])


def test_a_rating_adds_up_as_documented():
    record = "v1~players-3~3c5h2s.4c6d7d.8c9c9h~0"
    three, five, two = ((tile,) for tile in from_record(record).hands[0])
    assert rating_of(Puzzle(record, (five,), three, {three: 4, two: 9}), 0) == 1480
    assert rating_of(Puzzle(record, (three,), five, {five: 7, two: 9}), 0) == 600


@pytest.mark.quick(10)
@sample(PROVEN, 30)
def test_a_certain_win_is_proven_again_and_survives_the_best_defence(puzzle):
    view, solver = puzzle.view, solve(puzzle.view, 10**6)
    assert solver.is_done and {*map(choice, solver.wins)} == {*puzzle.answers}
    assert puzzle.rating == rating_of(puzzle, further_choices(view))
    for answer in puzzle.answers:
        for state in (from_record(puzzle.record), playable(view, 1)):
            assert wins_with_open_hands(state.move(answer), view.seat)
        end = defence.won(view, answer)
        line = tuple(choice(play) for _, play in end.moves[len(view.moves) :])
        assert end.winner == view.seat and Attempt(puzzle, line).status == "solved"
    assert Attempt(puzzle, (puzzle.trap,)).status == "failed"
    for _, play in solver.line(puzzle.trap):
        view = defence.after(view, choice(play))
    assert view.winner not in (None, view.seat)


@pytest.mark.quick(2)
@sample(SAMPLED, 12)
def test_a_lead_in_chips_holds_on_new_deals(puzzle):
    """After a change to the assumptions, a failure here means that the set is to be mended."""
    rival, best = min(puzzle.behind, key=puzzle.behind.get), puzzle.answers[0]
    race = Race(puzzle.view, solve(puzzle.view), seed=1)
    race.enter([*puzzle.answers, rival, puzzle.trap])
    race.deal_to(200)
    for answer in puzzle.answers:
        for wrong in (rival, puzzle.trap):
            chips, error = race.gap(answer, wrong)
            assert chips > 0 and chips + 3 * error >= LEAST_LEAD
        chips, error = race.gap(best, answer)
        assert abs(chips) - 3 * error <= WIDEST_TIE


def test_the_defence_takes_the_trick_if_it_can():
    view = from_record("v1~players-3~3c5h2s.4c6d7d.8c9c9h~0").view(0)
    led = defence.after(view, view.hand[:1])
    assert classify(defence.reply(led), view.rules).tiles[0] > view.hand[1]


def test_an_id_depends_on_the_position_alone():
    assert id_of("v1~players-3~3c5h2s.4c6d7d.8c9c9h~0") == "3a92185d"
    assert all(Puzzle.from_data(puzzle.data()) == puzzle for puzzle in SET)


def test_batches_are_small_and_hold_every_puzzle():
    files = store.published()
    puzzle_set = PuzzleSet(files.__getitem__)
    assert [puzzle_set.puzzle(id) for id in puzzle_set.listings] == SET
    assert all(len(json.loads(text)) <= BATCH for n, text in files.items() if "index" not in n)


@pytest.mark.slow
def test_mining_repeats_by_seed_and_resumes(tmp_path):
    resumed, whole = tmp_path / "resumed", tmp_path / "whole"
    for path, size in ((resumed, 1), (resumed, 2), (whole, 2)):
        command.main(["--size", str(size), "--file", str(path)])
    assert resumed.read_text() == whole.read_text() and len(store.load(whole)) == 2
