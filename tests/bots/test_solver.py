from pathlib import Path

import pytest

from lexio_rules import Round, Rules, from_record
from lexio_rules.bots.solver import Solver, best_with_open_hands, solve, wins_with_open_hands
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import codes
from lexio_rules.teaching.position import playable
from lexio_rules.teaching.ranking import best_move
from tests.bots.endgames import TABLES, brute_force_wins, endgame, positions

GIVEN_UP_BY_THE_EXPERT = [
    line.split(" ", 1)
    for line in Path(__file__).with_name("certain_wins.txt").read_text("utf-8").splitlines()
]


def as_sets(moves):
    return {move and frozenset(move) for move in moves}


@pytest.mark.parametrize(("record", "win"), GIVEN_UP_BY_THE_EXPERT)
def test_the_one_certain_win_is_found_and_hinted(record, win):
    state = from_record(record)
    view = state.view(state.turn)
    assert solve(view).is_done
    assert [codes(move) for move in solve(view).wins] == [win] == [codes(best_move(view))]


@pytest.mark.quick(2)
@pytest.mark.parametrize(
    ("players", "own", "unseen", "face_down"),
    [
        (2, 7, 7, 0),
        (2, 6, 8, 3),
        (3, 4, 6, 0),
        (3, 7, 7, 0),
        (3, 5, 7, 2),
        (4, 4, 6, 0),
        (5, 4, 6, 0),
    ],
)
def test_the_winning_moves_are_those_of_a_brute_force(players, own, unseen, face_down):
    winnable = 0
    for seed in range(50):
        view = endgame(Rules(players), seed, own, unseen, face_down).view(0)
        solver = solve(view, 10**6)
        assert solver.is_done and len(view.unseen) == unseen
        assert as_sets(solver.wins) == brute_force_wins(view), seed
        winnable += bool(solver.wins)
    assert 0 < winnable < 50


def test_a_small_budget_leaves_moves_unknown_and_never_wrong():
    outcomes = set()
    for seed in range(40):
        view = endgame(Rules(3), seed, 7, 9).view(0)
        full, stepped = solve(view, 10**6), solve(view, 60)
        for move in full.moves:
            outcomes.add(stepped.outcome(move))
            assert stepped.outcome(move) in (full.outcome(move), "unknown")
            assert bool(stepped.line(move)) == (stepped.outcome(move) != "unknown")
        while not stepped.is_done:
            stepped.solve(500)
        assert as_sets(stepped.wins) == as_sets(full.wins)
    assert outcomes == {"proven", "refuted", "unknown"}
    assert Solver(view).wins == []


def test_each_line_is_legal_on_a_deal_that_fits_and_ends_as_claimed():
    for seed in range(60):
        view = endgame(Rules(3 + seed % 2), seed, 5, 8).view(0)
        solver = solve(view, 10**6)
        for move in solver.moves:
            line = solver.line(move)
            shown = [[t for s, p in line if s == seat for t in p or ()] for seat in range(5)]
            spare = [tile for tile in view.unseen if not any(tile in hand for hand in shown)]
            hands = [view.hand] + [
                shown[seat] + [spare.pop() for _ in range(count - len(shown[seat]))]
                for seat, count in enumerate(view.counts[1:], 1)
            ]
            state = Round.of(view, hands)
            for _, play in line:
                state = state.move(play)
            assert state.is_over and (state.winner == 0) == (solver.outcome(move) == "proven")


@pytest.mark.quick(2)
@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.players}-{rules.deal}")
def test_once_a_win_is_proven_the_hints_win_against_any_deal_and_play(rules):
    proven = 0
    for seed in range(6):
        views = (state.view(state.turn) for state in positions(rules, seed))
        view = next(view for view in views if len(view.hand) < 8 and solve(view, 2000).wins)
        proven += len(view.hand) > 2
        state, chance = playable(view, seed), Chance(seed)
        while not state.is_over:
            if state.turn == view.seat:
                state = state.move(best_move(state.view(view.seat)))
            else:
                state = state.move(chance.pick(state.legal_plays() + [None] * state.can_pass))
        assert state.winner == view.seat
    assert proven


def test_the_best_defence_stops_every_win_that_can_be_stopped():
    results = set()
    for seed in range(40):
        state = endgame(Rules(3), seed, 5, 7)
        expected = wins_with_open_hands(state, 0)
        assert expected or not solve(state.view(0)).wins
        while not state.is_over:
            state = state.move(best_with_open_hands(state, 0))
        assert (state.winner == 0) == expected
        results.add(expected)
    assert results == {True, False}
