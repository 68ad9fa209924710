import json
from itertools import pairwise

import pytest

from lexio_rules import Rules, advise, from_record, legal_plays, to_record
from lexio_rules.bots.splitting import best_splits
from lexio_rules.cli import main
from lexio_rules.rules.tiles import codes, from_codes
from lexio_rules.teaching.advice import grouped, ranking
from lexio_rules.teaching.position import describe, playable
from lexio_rules.teaching.ranking import ranking_steps
from lexio_rules.text.language import LANGUAGES
from tests.bots.endgames import TABLES, positions
from tests.refusals import refusal

THREE = Rules(3)
MANY_STRAIGHTS = "3c 3h 3d 4c 4h 4s 5c 5d 5s 6h 6d 6s 7c 7h 7d"
each_table = pytest.mark.parametrize("rules", TABLES, ids=lambda r: f"{r.players}-{r.deal}")


def described(view):
    """What a player at that table would type."""
    others = view.counts[view.seat + 1 :] + view.counts[: view.seat]
    return view.hand, view.rules, view.previous, len(view.passed), others, view.played


@each_table
def test_every_real_position_can_be_described_and_played_on_from_a_link(rules):
    for seed in range(3):
        for real in (state.view(state.turn) for state in positions(rules, seed)):
            position = describe(*described(real))
            view = position.view
            assert (view.unseen, view.legal_plays()) == (real.unseen, real.legal_plays())
            assert len(view.passed) == len(real.passed)
            assert [remark.key for remark in position.assumed] in ([], ["advice.assumed.lead"])
            state = playable(view, seed)
            assert from_record(to_record(state)) == state
            assert state.view(0) == view


@each_table
def test_a_first_ranking_is_in_order_and_legal(rules):
    for state in list(positions(rules, 1))[::9]:
        view = state.view(state.turn)
        moves = next(step for step in ranking(view) if step.moves).moves
        legal = [set(play) for play in view.legal_plays()] + [set()] * view.can_pass
        assert all(set(move.tiles or ()) in legal for move in moves)
        assert len(moves) == len(legal) or len(legal) > 24
        order = [(move.certain_win, move.chips) for move in moves]
        assert order == sorted(order, reverse=True) and moves[0].equal_to_best


def test_refining_narrows_the_margin_and_repeats_exactly():
    view = describe("3c 5h 9d 9s 1c", THREE, "4c", 0, [4, 5]).view
    steps = list(ranking(view))
    first = next(step for step in steps if step.moves)
    assert steps[-1].moves[0].margin < first.moves[0].margin / 1.5
    assert [step.is_done for step in steps] == [False] * (len(steps) - 1) + [True]
    assert steps == list(ranking_steps(view))
    assert (ranking(view).at(2), ranking(view).at(999)) == (steps[2], steps[-1])


def test_a_certain_win_comes_first_and_twin_moves_are_equal():
    moves = advise("3c 2d 2s", THREE, "9c", 0, [4, 4], "2c 2h").moves
    assert {codes(move.tiles) for move in moves[:2]} == {"2d", "2s"}
    assert [(m.certain_win, m.equal_to_best, m.beaten) for m in moves] == [
        (True, True, 0),
        (True, True, 0),
        (False, False, None),
    ]


def test_the_chance_of_being_beaten_is_that_of_the_stronger_tile_being_held():
    moves = advise("3c 4c 2d", THREE, counts=[5, 6]).moves
    beaten = {codes(move.tiles): move.beaten for move in moves}
    assert (beaten["3c"], beaten["2d"]) == (1, pytest.approx(11 / 33, abs=0.07))


@pytest.mark.slow
def test_hundreds_of_plays_make_few_groups_and_any_can_be_rated():
    rules = Rules(4, deal="larger")
    view = describe(MANY_STRAIGHTS, rules).view
    plays = view.legal_plays()
    groups = grouped(plays)
    assert len(plays) > 300 and len(groups) < 35
    assert sorted(map(codes, plays)) == sorted(codes(p) for group in groups for p in group.plays)
    assert [len(group.plays) for group in groups if group.kind == "straight"] == [243]
    moves = ranking(view, ("3d 4s 5c 6h 7d",)).last().moves
    assert "3d 4s 5c 6h 7d" in [codes(move.tiles) for move in moves]
    assert refusal(ranking, view, (None,)).code == "leader_must_play"


def test_the_best_splits_differ_and_use_every_tile():
    hand = tuple(sorted(from_codes("4d 5s 6c 7h 8d 9c 9s")))
    splits = best_splits(hand, Rules())
    assert [len(split) for split in splits] == [2, 3]
    assert all(sorted(tile for play in split for tile in play) == list(hand) for split in splits)
    assert all(a != b for a, b in pairwise(splits))


def test_what_was_left_out_is_said():
    position = describe("3c 4c 5h", THREE, "9c")
    assert [remark.text("en") for remark in position.assumed] == [
        "Assumed that nobody has passed on the play to beat.",
        "Assumed tile counts, from the next player on: 3, 3.",
        "26 tiles already played went unnamed, so any unseen tile may still be in a hand.",
    ]
    assert describe(THREE.tiles[:12], THREE, "9c 9h").view.counts == (12, 12, 10)
    assert describe(THREE.tiles[:5], THREE, seen=THREE.tiles[5:-3]).view.counts == (5, 1, 2)


@pytest.mark.parametrize(
    ("given", "code", "field"),
    [
        ({"hand": ""}, "advice_hand_size", "hand"),
        ({"hand": THREE.tiles[:13]}, "advice_hand_size", "hand"),
        ({"hand": "3 4"}, "suit_needed", "hand"),
        ({"hand": "12c"}, "tile_not_in_play", "hand"),
        ({"on": "3c"}, "advice_held_and_played", "on"),
        ({"on": "5c 6c"}, "not_a_pair", "on"),
        ({"seen": "9c 4h"}, "advice_held_and_played", "seen"),
        ({"seen": "9c 9c"}, "duplicate_tile", "seen"),
        ({"hand": "2s", "seen": THREE.tiles[:-2]}, "advice_too_many_seen", "seen"),
        ({"passes": 1}, "advice_passes_on_nothing", "passes"),
        ({"on": "5c", "passes": 2}, "advice_too_many_passes", "passes"),
        ({"on": "5c", "passes": -1}, "not_a_whole_number", "passes"),
        ({"counts": [3]}, "advice_counts_needed", "counts"),
        ({"counts": [3, 0]}, "advice_already_out", "counts"),
        ({"counts": [3, "x"]}, "not_a_whole_number", "counts"),
        ({"on": "5c", "counts": [12, 12]}, "advice_count_too_high", "counts"),
        ({"counts": [12, 12], "seen": THREE.tiles[-11:]}, "advice_counts_exceed", "counts"),
    ],
)
def test_an_impossible_position_gets_its_reason(given, code, field):
    error = refusal(lambda: advise(**{"hand": "3c 4h", "rules": THREE} | given))
    assert (error.code, error.details["field"]) == (code, field)
    assert all(error.message(lang) for lang in LANGUAGES)


def test_the_command_prints_json_and_takes_the_players_from_the_counts(capsys):
    flags = ["--on", "9c", "--passes", "1", "--counts", "4", "4", "--seen", "9c 2c", "--json"]
    assert main(["advise", "3c 9h 2s", *flags]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["plays"] == [codes(play).split() for play in legal_plays("9h 2s", THREE, "9c")]
    assert (data["split"], data["rules"]["players"]) == ([["3c"], ["9h"], ["2s"]], 3)
    assert {str(move["tiles"]) for move in data["moves"]} == {"['9h']", "['2s']", "None"}
    assert all({"chips", "margin", "certain_win"} < move.keys() for move in data["moves"])
    assert main(["advise", "3c", "--passes", "x", "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["error"]["code"] == "not_a_whole_number"


@pytest.mark.parametrize("gone", ["3c", "9c9c", "9", "15s", "x"])
def test_a_record_whose_earlier_tiles_are_impossible_is_refused(gone):
    assert from_record("v1~players-3.gone-9c~3c.4c.5c~0").played == from_codes("9c")
    assert refusal(from_record, f"v1~players-3.gone-{gone}~3c.4c.5c~0").message()


@pytest.mark.parametrize(
    ("on", "filled"), [("77", "7c 7d"), ("4", None), ("6", "6c"), ("34567", "3c 4c 5c 6h 7c")]
)
def test_the_play_to_beat_needs_suits_only_where_they_matter(on, filled):
    hand = "sun 3 5 9 moon 4 9 star 7"
    if filled is None:
        error = refusal(describe, hand, THREE, on)
        assert (error.code, error.details["field"]) == ("suit_needed", "on")
    else:
        described = describe(hand, THREE, on)
        assert codes(described.view.previous) == filled
        assert described.assumed[0].key == "advice.assumed.suits"
