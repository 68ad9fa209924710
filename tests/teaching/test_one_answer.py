"""The hint, the board, the review and `advise` say the same of a position."""

from dataclasses import replace
from statistics import fmean, stdev

import pytest

from lexio_rules import Round, Rules, advise
from lexio_rules.bots import make_bot
from lexio_rules.teaching.advice import ranking
from lexio_rules.teaching.position import describe
from lexio_rules.teaching.ranking import best_move, from_own_seat, measuring
from lexio_rules.teaching.review import Decision, examine, review
from lexio_rules.web.analysis.typed_position import TypedPosition, linked_rules
from lexio_rules.web.views.positions import analysis_query
from tests.bots.endgames import TABLES, positions
from tests.refusals import refusal

THREE = Rules(3)


def on_the_board(view, lang="en"):
    query = analysis_query(lang, view)
    return TypedPosition.from_query(query, linked_rules(query))


def late_turns(rules, seed):
    views = (state.view(state.turn) for state in positions(rules, seed))
    return [view for view in views if view.legal_plays() and len(view.hand) > 2][-3:]


@pytest.mark.parametrize("rules", TABLES, ids=lambda r: f"{r.players}-{r.deal}")
def test_a_link_carries_all_that_the_seat_has_seen(rules):
    for state in positions(rules, 5):
        view = state.view(state.turn)
        assert on_the_board(view, "ko").position.view == from_own_seat(view)


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
def test_every_tool_gives_the_same_move_and_the_same_figures(seed):
    for view in late_turns(Rules(2 + seed), seed) if seed < 4 else late_turns(Rules(2), seed):
        board = ranking(on_the_board(view).position.view).last()
        assert advise(view).moves == board.moves
        assert best_move(view) == board.moves[0].tiles
        turn = examine(Decision(view, board.moves[-1].tiles))
        assert (turn.moves[0], turn.made) == (board.moves[0], board.moves[-1])
        assert turn.is_slip == board.is_slip(turn.made.tiles)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_reader_who_follows_every_hint_is_never_blamed(players):
    state, bot = Round.deal(Rules(players), 37), make_bot("steady")
    while not state.is_over:
        view = state.view(state.turn)
        state = state.move(best_move(view) if view.seat == 1 else bot.choose(view))
    found = review(state.view(1))
    assert found.decisions and not found.slips
    assert all(turn.made is turn.moves[0] for turn in found.turns)


def test_a_margin_is_half_the_95_percent_interval():
    view = describe("3c 5h 9d 9s 1c", THREE, "4c", 0, [4, 5]).view
    best = advise(view).moves[0]
    chips = [future.chips for future in best.futures]
    assert len(chips) == 200 and best.chips == pytest.approx(fmean(chips), abs=0.051)
    assert best.margin == pytest.approx(1.96 * stdev(chips) / 200**0.5) and best.margin > 0.2
    finding = examine(Decision(view, None)).finding
    passing = measuring(view, best.tiles, None).last().of(None)
    assert (finding.loss, finding.margin) == (passing.behind, 1.96 * passing.behind_error)


def test_advise_takes_the_view_of_the_seat_to_move_and_nothing_beside_it():
    state = Round.from_hands(THREE, ["4c 4h 9c", "2s 2d", "5c 6h 7d"], 0).play("4c 4h")
    advice = advise(state.view(1))
    assert (advice.view, advice.assumed) == (state.view(1), ())
    assert set(advice.moves[0].tiles) == set(state.hands[1])
    assert advise(state.view(1), THREE) == advice
    assert refusal(advise, state.view(0)).code == "not_your_turn"
    assert refusal(advise, state.view(1), Rules(4)).code == "advice_view_alone"
    assert refusal(advise, state.view(1), THREE, "9c").code == "advice_view_alone"


@pytest.mark.parametrize("moves", ["-", "9c", "x", "5c.-", "4c.5c.", "9c.5c", "3c.5c", "6c.-.-.5c"])
def test_moves_that_do_not_lead_to_the_position_are_refused(moves):
    asked = TypedPosition(THREE, "3c 4h", "5c", "4c 9c", "0", "3,3", "4c.5c")
    assert len(asked.position.view.moves) == 2
    assert replace(asked, moves=moves).position.code == "advice_moves_disagree"


def test_an_edit_keeps_the_moves_for_as_long_as_they_fit():
    asked = TypedPosition(THREE, "3c 4h", "5c", "4c 9c", "0", "3,3", "4c.5c")
    assert asked.edited(hand="3c 8h", counts="1,3").moves == "4c.5c"
    assert asked.edited(on="6c") == replace(asked, on="6c", moves="")
