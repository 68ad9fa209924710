"""The stored set: its make-up, every explanation, and a seeded sample proven again."""

import json
from collections import Counter

import pytest

from lexio_rules import classify, from_record, legal_plays
from lexio_rules.bots.race import Race
from lexio_rules.bots.solver import solve, wins_with_open_hands
from lexio_rules.lab.mining import command, store
from lexio_rules.lab.mining.proving import LEAST_LEAD, WIDEST_TIE, further_choices
from lexio_rules.rules.chance import Chance
from lexio_rules.teaching import coach
from lexio_rules.teaching.position import playable
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.puzzles.model import defence
from lexio_rules.web.puzzles.model.attempt import Attempt
from lexio_rules.web.puzzles.model.difficulty import level, obvious, rating_of
from lexio_rules.web.puzzles.model.puzzle import THEMES, Puzzle, choice, choices, id_of
from lexio_rules.web.puzzles.model.puzzle_set import BATCH, PuzzleSet
from lexio_rules.web.puzzles.model.themes import explanation, theme_of
from tests.teaching.test_reasons import Claims

SET = list(store.load().values())
PROVEN = [puzzle for puzzle in SET if puzzle.is_proven]
SAMPLED = [puzzle for puzzle in SET if not puzzle.is_proven]


def sample(puzzles, size):
    chosen = Chance(2026).shuffled(puzzles)[:size]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda puzzle: puzzle.id)


class PuzzleClaims(Claims):
    """Here `other` is the trap."""

    def twos_gone(self):
        gone = {tile for tile in self.state.played if tile.number == 2}
        would_beat = legal_plays({*self.view.unseen, *gone}, self.rules, self.move)
        return self.named == gone and would_beat and self.unbeatable()

    def whole(self):
        return self.named <= self.rest and self._breaks(self.other)

    def certain_win(self):
        """The sample below tries the real hands too."""
        return defence.solved(self.view).outcome(self.move) == "proven"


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
            assert puzzle.rating == rating_of(puzzle, 0)


def test_every_theme_and_explanation_is_true():
    for puzzle in SET:
        state, view, trap = from_record(puzzle.record), puzzle.view, puzzle.trap
        said = []
        for answer in puzzle.answers:
            assert theme_of(view, answer, trap, puzzle.is_proven) == puzzle.theme, puzzle.id
            why = explanation(view, answer, trap, puzzle.is_proven, int)
            assert 1 <= len(why) == len({phrase.key for phrase in why}) <= 2
            said += [(answer, trap, phrase) for phrase in why]
        for move in puzzle.behind:
            faults = coach.faults(view, move, puzzle.answers[0], int)
            said += [(move, puzzle.answers[0], phrase) for phrase in faults]
        for move, other, phrase in said:
            claim = getattr(
                PuzzleClaims(state, move, other, phrase.values), phrase.key.split(".")[-1]
            )
            assert claim(), (puzzle.id, phrase.key)
            assert all(phrase.text(lang) for lang in LANGUAGES)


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


@sample(SAMPLED, 12)
def test_a_lead_in_chips_holds_on_new_deals(puzzle):
    """After a change to the judgement, a failure here means that the set is to be mined again."""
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


def test_mining_repeats_by_seed_and_resumes(tmp_path):
    resumed, whole = tmp_path / "resumed", tmp_path / "whole"
    for path, size in ((resumed, 1), (resumed, 3), (whole, 3)):
        command.main(["--size", str(size), "--file", str(path)])
    assert resumed.read_text() == whole.read_text() and len(store.load(whole)) == 3
