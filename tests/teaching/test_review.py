from dataclasses import replace
from itertools import pairwise

import pytest

from lexio_rules import Round, Rules, from_record
from lexio_rules.bots import race
from lexio_rules.bots.race import Race
from lexio_rules.bots.solver import Solver
from lexio_rules.lab.simulations.review import played
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.teaching import review as reviewing
from lexio_rules.teaching.ranking import best_move, choosing, measuring
from lexio_rules.teaching.review import Decision, decisions, examine, review, review_steps
from lexio_rules.web.practice.game import rewound
from tests.bots.test_solver import GIVEN_UP_BY_THE_EXPERT

THREE = Rules(players=3)


def forget():
    for cached in (reviewing._kept_steps, choosing, measuring):
        cached.cache_clear()


@pytest.fixture
def forgetful():
    yield forget()
    forget()


def with_other_hidden_tiles(state, seat):
    """The same moves, with the tiles that the other seats never showed dealt anew."""
    hidden = Chance(1).shuffled(state.view(seat).unseen)
    hands = [
        [
            *(state.hands[other] if other == seat else [hidden.pop() for _ in range(count)]),
            *(tile for move in state.moves if move.seat == other for tile in move.play or ()),
        ]
        for other, count in enumerate(state.counts)
    ]
    changed = Round.from_hands(state.rules, hands, state.moves[0].seat)
    for move in state.moves:
        changed = changed.move(move.play)
    return changed


@pytest.mark.parametrize("players", [3, 4, 5])
def test_decisions_are_the_turns_with_a_choice_as_they_looked_then(players):
    state = played(3, "greedy", players)
    expected = []
    for at, move in enumerate(state.moves):
        view = rewound(state, at).view(0)
        if move.seat == 0 and len(view.legal_plays()) + view.can_pass > 1:
            expected.append(Decision(view, move.play and move.play.tiles))
    assert len(expected) > 1
    assert decisions(state.view(0)) == expected
    assert decisions(state.view(0), since=len(expected[1].view.moves)) == expected[1:]


def test_the_hidden_tiles_change_nothing():
    state = played(4, "greedy")
    changed = with_other_hidden_tiles(state, 0)
    assert changed.hands != state.hands and changed.view(0) == state.view(0)
    since = len(decisions(state.view(0))[-1].view.moves)
    first = review(state.view(0), since)
    forget()
    assert first.decisions == 1 and review(changed.view(0), since) == first


def test_passing_up_a_win_is_flagged_with_the_winning_play():
    state = Round.from_hands(THREE, ["2s 2d", "4c 4h 9c", "5c 6h 7d"], 1).play("4c 4h").pass_turn()
    finding = examine(Decision(state.view(0), None)).finding
    assert set(finding.better) == set(from_codes("2s 2d"))
    assert finding.loss > 4
    assert examine(Decision(state.view(0), from_codes("2s 2d"))).finding is None


def test_moves_that_come_to_the_same_are_not_flagged():
    view = Round.from_hands(THREE, ["2s 2d 3c", "4c 5h 9c", "5c 6h 7d"], 0).view(0)
    assert examine(Decision(view, from_codes("2s"))).finding is None
    assert examine(Decision(view, from_codes("2d"))).finding is None


@pytest.mark.slow
def test_the_luckiest_of_many_equal_moves_is_not_taken_for_a_better_one(monkeypatch, forgetful):
    noise = Chance(5)

    def only_luck(*_):
        return [noise.below(61) - 30] * 4

    monkeypatch.setattr(race, "play_out", only_luck)
    deals = (Round.deal(Rules(players=2), seed) for seed in range(10))
    leads = [Decision(s.view(s.turn), s.legal_plays()[0].tiles) for s in deals]
    assert not any(examine(lead).finding for lead in leads)


@pytest.mark.slow
def test_the_master_is_seldom_flagged_and_a_greedy_player_often():
    def flagged(level):
        reviews = [review(played(seed, level).view(0)) for seed in (8, 10)]
        return sum(len(one.findings) for one in reviews) / sum(one.decisions for one in reviews)

    assert flagged("master") < 0.15 < flagged("greedy")


@pytest.mark.slow
def test_every_finding_is_kept_in_turn_order_and_its_lines_show_it():
    counts = []
    for seed in (8, 10):
        found = review(played(seed, "greedy").view(0)).findings
        counts.append(len(found))
        moments = [len(finding.decision.view.moves) for finding in found]
        assert moments == sorted(moments)
        for at, finding in zip(moments, found, strict=True):
            better, made = finding.better_line, finding.made_line
            assert set(better.moves[at].play or ()) == set(finding.better or ())
            assert set(made.moves[at].play or ()) == set(finding.decision.move or ())
            assert better.start == made.start
            assert rewound(better, at).view(0) == finding.decision.view
            assert better.settle().net[0] > made.settle().net[0]
    assert max(counts) > 3


@pytest.mark.slow
def test_the_better_move_is_the_hint():
    turns = [turn for seed in (8, 10) for turn in review(played(seed, "greedy").view(0)).slips]
    assert len(turns) > 3
    assert [turn.better for turn in turns] == [best_move(turn.decision.view) for turn in turns]


@pytest.mark.slow
def test_the_walk_covers_every_turn_and_accounts_for_the_chips():
    state = played(10, "greedy")
    walk, chips = review(state.view(0)), state.settle().net[0]
    own = [at for at, move in enumerate(state.moves) if move.seat == 0]
    assert [len(turn.decision.view.moves) for turn in walk.turns] == own
    assert all(turn.made in turn.moves and turn.usual in turn.moves for turn in walk.turns)
    graph = walk.graph(state, 0)
    drops = {at: dict(graph)[at] - dict(graph)[at + 1] for at in own if at + 1 < len(state.moves)}
    losses = {len(finding.decision.view.moves): finding.loss for finding in walk.findings}
    assert losses and drops == pytest.approx(dict.fromkeys(drops, 0) | losses)
    assert graph[-1] == (len(state.moves), chips)
    assert all(before[0] < after[0] for before, after in pairwise(graph))
    account = walk.account(chips)
    assert account.deal + account.play + account.luck == pytest.approx(chips)
    assert account.play < -account.margin


@pytest.mark.slow
def test_playing_as_the_playouts_assume_gains_and_loses_nothing():
    state = Round.deal(THREE, 2)
    while not state.is_over:
        view = state.view(state.turn)
        state = state.move(Race(view, Solver(view), 0).shortlist()[0])
    assert review(state.view(0)).account(0).play == 0


@pytest.mark.parametrize(("record", "win"), GIVEN_UP_BY_THE_EXPERT[:2])
def test_a_certain_win_given_up_is_shown_with_a_line_that_wins(record, win):
    state = from_record(record)
    view = state.view(state.turn)
    other = next(play.tiles for play in view.legal_plays()[::-1] if codes(play) != win)
    turn = examine(Decision(view, other))
    assert (codes(turn.moves[0].tiles), turn.moves[0].certain_win) == (win, True)
    assert turn.made.outcome == "refuted"
    assert turn.finding.better_line.winner == view.seat


def test_a_certain_win_given_up_is_a_slip_even_if_it_cost_no_chips():
    record, win = GIVEN_UP_BY_THE_EXPERT[0]
    state = from_record(record)
    other = next(play.tiles for play in state.legal_plays()[::-1] if codes(play) != win)
    turn = replace(examine(Decision(state.view(state.turn), other)), finding=None)
    assert (turn.win_given_up, turn.is_slip, codes(turn.better)) == (True, True, win)
    assert not examine(Decision(state.view(state.turn), turn.better)).is_slip


@pytest.mark.slow
def test_a_step_plays_out_one_batch_at_most_and_only_once(monkeypatch):
    view, batches, step = played(1, "greedy", 3).view(0), [], Race.step
    monkeypatch.setattr(Race, "step", lambda *call: batches.append(1) or step(*call))
    forget()
    steps = [(found, len(batches)) for found in review_steps(view)]
    assert steps[0][1] == 0
    assert {after[1] - before[1] for before, after in pairwise(steps)} == {0, 1}
    assert [found.is_done for found, _ in steps] == [False] * (len(steps) - 1) + [True]
    review(view)
    assert len(batches) == steps[-1][1]
