"""The strategy page's macros, and the claims that its prose makes about the stored results."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from lexio_rules import from_record, legal_plays, settle
from lexio_rules.bots.bot import POLICIES
from lexio_rules.lab.simulations import tactics
from lexio_rules.lab.simulations.advice import ADVICE
from lexio_rules.lab.simulations.odds import BEATEN, GIVEN_PLAYS, HOLDING
from lexio_rules.lab.simulations.positions import EXAMPLES, lets_the_next_player_out
from lexio_rules.lab.simulations.study import Estimate, load
from lexio_rules.rules.tiles import from_codes
from lexio_rules.teaching.ranking import best_move
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.practice.game import Game
from lexio_rules.web.views.context import Context
from macros.figures.slips import PageError
from macros.figures.strategy import conclusion, strategy_findings, strategy_gains, strategy_position
from macros.figures.strategy_figures import chips, percent, strategy_beaten_chart
from tests.site import ROOT

PAGES = [ROOT / "docs/strategy.md", ROOT / "docs/en/strategy.md"]
UP, DOWN, FLAT = Estimate(1, 0.5), Estimate(-1, 0.5), Estimate(0.2, 0.5)


def result(advice, reading, opponents, measure="gain"):
    return ADVICE[advice].study.estimates()[f"{reading}.{opponents}.{measure}"].mean


def example(advice):
    """The stored position as the reader sees it, with its better and its worse move."""
    stored = load(EXAMPLES[advice].name)
    state = from_record(stored["record"])
    assert Estimate(**stored["gain"]).sign == 1
    return state.view(state.turn), *(from_codes(stored[key] or "") for key in ("better", "worse"))


@pytest.mark.parametrize(
    ("gains", "expected"),
    [
        ((UP, UP), "gains"),
        ((DOWN, DOWN), "loses"),
        ((FLAT, FLAT), "unclear"),
        ((UP, FLAT), "gains_against_some"),
        ((DOWN, UP), "gains_against_some"),
        ((FLAT, DOWN), "loses_against_some"),
    ],
)
def test_a_conclusion_follows_the_intervals(gains, expected):
    assert conclusion(dict(zip(POLICIES, gains, strict=True))) == expected


def test_prose_that_contradicts_the_results_stops_the_build():
    with pytest.raises(PageError, match=r"watching\.counts now comes out as 'gains'"):
        strategy_findings(Context("en"), "watching", counts="loses")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_findings_show_each_gain_with_its_interval(lang):
    shown = strategy_findings(Context(lang), "watching", counts="gains")
    for opponents in POLICIES:
        gain = ADVICE["watching"].study.estimates()[f"counts.{opponents}.gain"]
        assert chips(gain.mean) in shown
        assert f"[{chips(gain.low)}, {chips(gain.high)}]" in shown


def test_each_bar_is_as_long_as_its_gain_and_the_best_tip_comes_first():
    shown = strategy_gains(Context("en")).replace("−", "-")
    bars = re.findall(r"--lx-share: ([\d.]+)%.*?<strong>(.*?)<", shown)
    lengths, gains = (list(map(float, column)) for column in zip(*bars, strict=True))
    assert len(gains) == sum(len(advice.readings) for advice in ADVICE.values())
    assert gains == sorted(gains, reverse=True)
    assert gains[0] == round(result("watching", "counts", "steady"), 2)
    assert lengths == pytest.approx([100 * abs(gain / gains[-1]) for gain in gains], abs=0.2)


@pytest.mark.parametrize("advice", ADVICE)
def test_a_position_links_to_a_full_deal_with_the_reader_to_move(advice):
    shown = strategy_position(Context("ko", "../"), advice)
    address = urlsplit(unescape(re.search(r'href="([^"]+)"', shown)[1]))
    query = parse_qs(address.query)
    state = from_record(query["game"][0])
    assert (address.path, query["seat"]) == ("../practice/", [str(state.turn)])
    assert set(state.start.counts) == {state.rules.hand_size}
    assert not state.is_over


def test_a_chart_has_a_labelled_bar_for_each_play_and_player_count():
    bars = re.findall(r"(\d) players.*?--lx-share: ([\d.]+%)", strategy_beaten_chart(Context("en")))
    assert bars == [
        (str(players), f"{study.estimates()[play].mean:.1%}")
        for play in GIVEN_PLAYS
        for players, study in BEATEN.items()
    ]


def test_figures_are_not_rounded_into_certainties():
    shares = [0, 0.041, 0.0997, 0.5, 0.996, 1]
    assert " ".join(map(percent, shares)) == "<0.1% 4.1% 10% 50% 99.6% >99.9%"
    assert [chips(-0.001), chips(-1.5)] == ["+0.00", "−1.50"]


def test_the_settlements_show_what_the_prose_says():
    calls = re.findall(r'strategy\("settlement", (.*?)\)', PAGES[0].read_text("utf-8"))
    numbers = [list(map(int, re.findall(r"\d+", call))) for call in calls]
    caught, low = (settle(found[:4], found[4:]) for found in numbers)
    assert caught.left[1] < caught.left[3] and caught.net[1] == min(caught.net)
    assert low.winner != 1 and low.net[1] > 0


@pytest.mark.parametrize("opponents", POLICIES)
def test_the_sizes_of_the_gains_are_as_the_prose_says(opponents):
    twos, ones = (result("counting", reading, opponents) for reading in ("twos", "ones"))
    changed = result("counting", "ones", opponents, "changed")
    assert ones - twos < twos < ones < 0.25
    assert changed < 0.05 and ones / changed > 3
    not_blocking = result("helping", "no_block", opponents)
    assert result("watching", "counts", opponents) > 5 * max(ones, not_blocking)
    assert not_blocking < min(0.25, -result("helping", "passing", opponents))
    assert result("saving", "to_the_end", opponents) < -3


def test_the_odds_are_as_the_prose_says():
    held = {players: study.estimates() for players, study in HOLDING.items()}
    assert min(held[3]["triple"].low, held[3]["full_house"].low) > 0.5
    assert all(held[players]["flush"].low > held[players]["straight"].high for players in (4, 5))
    assert all(study.estimates()["1c 2s 3h 4d 5c"].low > 0.9 for study in BEATEN.values())


@pytest.mark.parametrize("advice", EXAMPLES)
def test_a_position_teaches_its_lesson_when_it_is_played_from_its_link(advice):
    view, better, worse = example(advice)
    start = Game.from_position(
        from_record(load(EXAMPLES[advice].name)["record"]), view.seat, "expert"
    )

    def chips_after(move):
        game = start.after(move or None)
        while not game.state.is_over:
            game = game.after(best_move(game.view)) if game.readers_turn else game.after_bot()
        return game.state.settle().net[view.seat]

    assert chips_after(better) > chips_after(worse)
    assert set(best_move(view) or ()) == set(better)


def test_the_counting_position_is_a_sure_finish_only_for_one_who_counted():
    view, [best], _ = example("counting")
    rest = [tile for tile in view.hand if tile is not best]
    assert max(view.unseen) < best < max(view.played)
    assert len(legal_plays(rest, view.rules)[-1]) == len(rest)


def test_the_watching_position_has_an_opponent_on_a_last_tile():
    view, better, worse = example("watching")
    assert 1 in view.counts and len(better) > 1 and worse == view.hand[:1]


def test_the_helping_position_feeds_a_last_tile_while_a_big_hand_is_left():
    view, better, _ = example("helping")
    assert lets_the_next_player_out(view, better) and max(view.counts) >= tactics.HEAVY_HAND


def test_the_saving_position_spends_a_two_while_an_opponent_is_low():
    view, [best], worse = example("saving")
    rivals = [count for seat, count in enumerate(view.counts) if seat != view.seat]
    assert best.number == 2 and not worse and min(rivals) <= tactics.ALARM_HAND
