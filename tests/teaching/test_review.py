from itertools import pairwise

import pytest

from lexio_rules import Round, Rules
from lexio_rules.bots.appraisal import Appraiser
from lexio_rules.rules.chance import Chance
from lexio_rules.rules.tiles import from_codes
from lexio_rules.teaching import review as reviewing
from lexio_rules.teaching.practice_game import rewound
from lexio_rules.teaching.review import Decision, decisions, examine, review, review_steps
from tests.teaching.review_accuracy import played

THREE = Rules(players=3)


def forget_batches():
    reviewing._best_rival.cache_clear()
    reviewing._fresh_gains.cache_clear()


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
    assert changed.hands != state.hands
    first = review(state.view(0))
    forget_batches()
    assert first.findings
    assert review(changed.view(0)) == first


def test_passing_up_a_win_is_flagged_with_the_winning_play():
    state = Round.from_hands(THREE, ["2s 2d", "4c 4h 9c", "5c 6h 7d"], 1).play("4c 4h").pass_turn()
    finding = examine(Decision(state.view(0), None))
    assert set(finding.better) == set(from_codes("2s 2d"))
    assert finding.loss > 4
    assert examine(Decision(state.view(0), from_codes("2s 2d"))) is None


def test_moves_that_come_to_the_same_are_not_flagged():
    view = Round.from_hands(THREE, ["2s 2d 3c", "4c 5h 9c", "5c 6h 7d"], 0).view(0)
    assert examine(Decision(view, from_codes("2s"))) is None
    assert examine(Decision(view, from_codes("2d"))) is None


def test_the_luckiest_of_many_equal_moves_is_not_taken_for_a_better_one(monkeypatch):
    noise = Chance(5)

    def only_luck(self, moves, samples):
        return {move: [noise.below(61) - 30 for _ in range(samples)] for move in moves}

    monkeypatch.setattr(Appraiser, "values", only_luck)
    deals = (Round.deal(Rules(players=4), seed) for seed in range(40))
    leads = [Decision(s.view(s.turn), s.legal_plays()[0].tiles) for s in deals]
    try:
        first_gains = [reviewing._best_rival(lead)[1] for lead in leads]
        assert sum(sum(gains) / len(gains) > 2 for gains in first_gains) > 25
        assert not any(map(examine, leads))
    finally:
        forget_batches()


def test_the_expert_is_seldom_flagged_and_a_greedy_player_often():
    def flagged(level):
        choices = [one for seed in range(4) for one in decisions(played(seed, level).view(0))]
        return sum(examine(choice) is not None for choice in choices) / len(choices)

    assert flagged("expert") < 0.15 < flagged("greedy")


def test_the_costliest_come_first_and_each_is_beyond_noise():
    view = played(4, "greedy").view(0)
    everything = sorted(filter(None, map(examine, decisions(view))), key=lambda f: -f.loss)
    assert list(review(view).findings) == everything[: reviewing.MOST_SHOWN]
    for finding in everything:
        assert finding.loss >= max(reviewing.LEAST_LOSS, 1.5 * finding.margin)
        plays = [set(play) for play in finding.decision.view.legal_plays()]
        assert finding.better is None or set(finding.better) in plays


def test_a_step_plays_out_one_batch_at_most(monkeypatch):
    view, batches, values = played(4, "greedy").view(0), [], Appraiser.values
    monkeypatch.setattr(Appraiser, "values", lambda *call: batches.append(1) or values(*call))
    forget_batches()
    steps = [(step, len(batches)) for step in review_steps(view)]
    assert steps[0][1] == 0
    assert {after[1] - before[1] for before, after in pairwise(steps)} == {1}
    assert [step.is_done for step, _ in steps] == [False] * (len(steps) - 1) + [True]
    review(view)
    assert len(batches) == steps[-1][1]
