"""The daily puzzle, the run, and what is fetched for them."""

import re
from datetime import date, datetime

import pytest

from lexio_rules.lab.mining.proving import further_choices
from lexio_rules.lab.mining.store import published
from lexio_rules.teaching.reasons import THEMES
from lexio_rules.text.language import LANGUAGES
from lexio_rules.web.frame import widget as frame
from lexio_rules.web.puzzles.model import defence
from lexio_rules.web.puzzles.model.progress import FIRST_RATING, Answer, Day, Progress
from lexio_rules.web.puzzles.model.puzzle import choices
from lexio_rules.web.puzzles.model.puzzle_set import DAYS_KEPT_BACK, PuzzleSet
from lexio_rules.web.puzzles.saved import PUZZLE_PROGRESS
from tests.widgets.driver import text_of
from tests.widgets.puzzling import PUZZLES, Tab, first
from tests.widgets.test_analysis import Board, query_of

SAMPLED = first(lambda puzzle: puzzle.behind and puzzle.view.previous and len(puzzle.view.hand) > 6)


def at(puzzle, **options):
    return Tab(query={"puzzle": puzzle.id}, **options)


def test_the_daily_puzzle_is_the_same_for_everyone_and_new_each_day():
    veteran = Tab(lang="ko", seed=5).tap("run").solve().tap("home").tap("daily")
    assert veteran.attempt.puzzle == Tab().tap("daily").attempt.puzzle
    assert veteran.attempt.puzzle != Tab().on("2026-02-01").tap("daily").attempt.puzzle


def test_the_result_spoils_nothing_and_its_link_opens_that_day():
    tab = Tab().on("2026-01-30").tap("daily").solve().on("2026-01-31").tap("daily")
    puzzle = tab.attempt.puzzle
    shared = tab.miss().tap("again").solve().tap("share").reply["copy"]
    link = "https://example.org/lexio/puzzles/?day=2026-01-31"
    assert shared == f"Lexio daily puzzle, 31 Jan\n🟥🟩\n🔥 2 days in a row\n{link}"
    assert tab.tap("home", "share").reply["copy"] == shared
    for day in ("2026-01-30", "2026-03-01"):
        assert Tab().on(day).follow(**query_of(link)).attempt.puzzle == puzzle


def test_a_day_closes_in_every_tab_and_only_a_miss_breaks_the_streak():
    tab = Tab().on("2026-01-29").tap("daily").solve()
    assert "1 day in a row" in tab.on("2026-01-30").text
    other = Tab(tab.stored).on("2026-01-30").tap("daily")
    tab.tap("daily", "show")
    assert other.make(other.attempt.puzzle.answers[0]).status == "shown"
    assert tab.progress.days[date(2026, 1, 30)].tries == "-"
    assert "in a row" not in tab.tap("home").text


def test_a_day_keeps_its_puzzle_and_its_result_through_a_new_set():
    def after(day):
        stored = [PUZZLE_PROGRESS.format.dumps(Progress(days={date(2026, 1, 31): day}))]
        return Tab(stored).tap("daily")

    assert after(Day(SAMPLED.id, "0")).attempt.puzzle == SAMPLED
    assert after(Day("gone", "01")).status == "solved"


def test_an_old_days_link_is_solved_late_and_mends_no_streak():
    tab = Tab().on("2026-01-28").tap("daily").solve().on("2026-01-30").tap("daily").solve()
    assert tab.follow(day="2026-01-29").solve().status == "solved"
    assert "1 day in a row" in tab.tap("home").text and "29 solved late" in tab.text
    tab.now = "2026-02-01T00:20"
    assert "2 days in a row" in tab.follow(day="2026-01-31").solve().tap("home").text


@pytest.mark.parametrize(
    ("rating", "is_right", "after"),
    [(1300, True, 958), (1300, False, 894), (500, True, 906), (500, False, 842), (900, True, 932)],
)
def test_a_harder_puzzle_gains_more_and_costs_less(rating, is_right, after):
    answer = Answer(datetime(2026, 1, 1), "lead", rating, is_right)
    assert Progress({"a": answer}).ratings == [900, after]


def test_the_ratings_change_is_shown_once():
    tab = at(SAMPLED).miss()
    assert "−" in text_of(tab.find("change")) and tab.reload().find("change") is not None
    assert tab.tap("again").miss().find("change") is None
    assert tab.tap("show").find("change") is None
    solved = at(SAMPLED).solve()
    assert Tab(solved.stored, query=solved.query).solve().find("change") is None


def test_back_shows_each_puzzle_as_it_was_left():
    tab = Tab().tap("run").solve().tap("next", "show", "next")
    assert [tab.status, tab.back().status, tab.back().status] == ["asking", "shown", "solved"]


def test_a_wrong_answer_is_played_out_to_its_end_and_then_set_beside_the_right_one():
    tab = at(SAMPLED)
    event, args, _ = tab.event_of("hand")
    wrong = next(move for move in SAMPLED.behind if move)
    tab.send(event, args, {f"tile-{tile}": str(tile) for tile in wrong})
    tables = set()
    while tab.timer is not None:
        tables.add(text_of(tab.tap(tab.timer).view.find(".//*[@class='lx-felt lx-cloth']")))
    assert len(tables) > 2 and tab.view.find(".//*[@data-doing='out']") is not None
    instead = re.search(r"end at (\S+) instead of (\S+)\.", tab.verdict.replace("−", "-"))
    assert int(instead[1]) < int(instead[2]) and "lx-weighed" not in tab.html
    sides = tab.tap("again").solve().view.findall(".//*[@class='lx-weighed']/div/p/strong")
    better, worse = (float(text_of(s).split()[0].replace("−", "-")) for s in sides)
    assert round(better - worse, 1) == SAMPLED.behind[wrong]


@pytest.mark.parametrize(("theme", "lang"), list(zip(THEMES, LANGUAGES * 3, strict=False)))
def test_a_run_keeps_to_its_theme_and_accepts_the_answers(theme, lang):
    tab = Tab(lang=lang).fill(theme=theme).tap("run")
    for _ in range(2):
        assert tab.attempt.puzzle.theme == theme
        assert tab.solve().status == "solved"
        tab.tap("next")
    assert tab.progress.ratings[-1] > tab.progress.ratings[1] > FIRST_RATING


def test_equal_moves_are_all_accepted_and_named():
    puzzle = first(lambda puzzle: puzzle.behind and len(puzzle.answers) > 1)
    for answer in puzzle.answers:
        assert re.match("Right!.*Also right", at(puzzle).make(answer).verdict)


def test_only_the_first_try_is_rated_and_a_wrong_one_does_not_tell_the_answer():
    tab = at(SAMPLED).make(SAMPLED.trap)
    assert f"about {SAMPLED.behind[SAMPLED.trap]} chips more" in tab.verdict
    assert tab.find("board") is None
    before = tab.progress
    assert tab.tap("again").solve().progress == before and before.ratings[-1] < FIRST_RATING


def test_an_illegal_move_is_explained_and_costs_nothing():
    tab = at(SAMPLED)
    assert "Tap the tiles" in tab.make(()).problem
    assert tab.make(SAMPLED.view.hand[:4]).problem
    assert (tab.status, tab.stored, len(tab.fields)) == ("asking", [], 4)


def test_a_certain_win_can_still_be_thrown_away_later():
    tab = at(first(lambda p: p.is_proven and len(p.answers) == 1 and further_choices(p.view)))
    while True:
        view = tab.attempt.views[-1]
        wins = [m for m in choices(view) if defence.solved(view).outcome(m) == "proven"]
        if tab.attempt.line and (wrong := [m for m in choices(view) if m not in wins]):
            break
        assert tab.make(wins[0]).status == "asking" and tab.stored == []
    assert "gives up the certain win" in tab.make(wrong[0]).verdict
    assert tab.tap("again").solve().status == "solved"


def test_the_board_opens_on_the_position():
    link = at(SAMPLED).tap("show").find("board").get("href")
    assert Board(query=query_of(link)).fields["hand"].split() == list(map(str, SAMPLED.view.hand))


def test_the_run_adapts_repeats_nothing_and_keeps_the_coming_dailies_back():
    def ratings(act):
        tab, met = Tab().tap("run"), []
        for _ in range(12):
            met.append(tab.attempt.puzzle.id)
            act(tab).tap("next")
        coming = PuzzleSet(published().get).dailies(date(2026, 1, 31), DAYS_KEPT_BACK)
        assert len({*met} - {*coming}) == len(met)
        return sum(PUZZLES[id].rating for id in met[-4:]) / 4

    assert ratings(Tab.solve) > ratings(lambda tab: tab.tap("show")) + 300


def test_a_weak_theme_is_marked_and_comes_more_often():
    tab = Tab().fill(theme="split").tap("run", *["show", "next"] * 3, "home").fill(theme="")
    assert "Keep the split weak0/3" in tab.text
    themes = [tab.follow().tap("run").attempt.puzzle.theme for _ in range(45)]
    assert themes.count("split") > len(themes) / 4


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"puzzle": "<b>"}, "no puzzle “<b>”"),
        ({"day": "2026-02-02"}, "no puzzle for “2026-02-02”"),
        ({"day": "2026-02-30"}, "no puzzle for"),
        ({"day": "0001-01-01"}, "no puzzle for"),
        ({"mistake": "1"}, "not saved in this browser"),
    ],
)
def test_a_bad_link_names_its_cause(query, said):
    tab = Tab(query=query)
    assert said in tab.problem and tab.tap("home").find("daily") is not None


def test_only_what_is_needed_is_fetched_and_a_failure_can_be_retried(monkeypatch):
    monkeypatch.setattr(frame, "_FILES", fetched := {})
    tab = Tab()
    assert not fetched
    tab.is_online = False
    assert "could not be loaded" in tab.tap("run").problem
    assert "could not be loaded" in tab.tap("daily").problem
    tab.is_online = True
    assert tab.tap("retry").status == "asking" and len(fetched) == 2
