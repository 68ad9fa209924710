"""One table, one tab: settings, entering, results, corrections and the list of matches."""

import pytest

from lexio_rules.web.scores import main as scores
from lexio_rules.web.scores.score_sheet import DELETED_KEPT, MOST_MATCHES, MOST_ROUNDS
from lexio_rules.web.views.context import Context
from tests.widgets.driver import text_of
from tests.widgets.score_sheets import seeded_sheet, sheet_request, stored_sheets
from tests.widgets.score_tabs import Tab


@pytest.fixture
def tab():
    return Tab().start("A", "B", "C")


def test_the_built_in_view_is_what_a_newcomer_gets_and_arriving_saves_nothing():
    tab = Tab()
    assert tab.reply["html"] == scores.WIDGET.first_view(Context("en", "../"))
    assert tab.stored == []


def test_a_round_is_one_tap_a_player_one_for_each_two_and_one_to_settle(tab):
    tab.tap("key-0", "key-8", "key-5", "more-2", "save")
    assert tab.heading == "Round 1: A wins"
    assert tab.texts("who") == ["B → A", "C → A"]
    assert tab.texts("amount") == ["6", "12"]
    assert tab.reply["announce"] == "B hands A 6 chips. C hands A 12 chips."
    assert "C pays B 2 chips 5×2 − 8" in tab.text
    assert tab.standings == {"A": 82, "B": 58, "C": 52}


def test_the_keypad_moves_to_the_next_blank_seat_and_stops_at_the_hand_size():
    tab = Tab().start(*"ABCD").tap("seat-2", "key-0", "key-13", "key-4", "seat-3", "key-7")
    assert tab.texts("left") == ["4", "", "Won", "7"]
    assert text_of(tab.find("ask")) == "How many tiles has B left?"
    assert Tab().start(*"ABC").find("key-13") is None
    assert tab.tap("clear").texts("left") == [""] * 4


@pytest.mark.parametrize(
    ("left", "twos", "reason"),
    [
        ([0, 3], [], "Enter how many tiles C has left."),
        ([1, 2, 3], [], "There is no winner"),
        ([0, 0, 3], [], "2 players have 0 tiles"),
        ([0, 1, 3], [0, 2], "B cannot hold 2 twos with 1 tile left."),
        ([0, 5, 5], [0, 3, 2], "That makes 5 twos in all"),
    ],
)
def test_an_impossible_round_is_refused_with_the_reason_and_stays_entered(tab, left, twos, reason):
    entered = tab.enter(left, twos).texts("row")
    assert reason in tab.tap("save").problem
    assert tab.reply["reveal"] == "lx-problem"
    assert tab.reload().texts("row") == entered
    assert tab.sheets[0].match.rounds == ()


def test_typed_names_and_a_half_entered_round_survive_a_reload():
    tab = Tab().fill(players=3, name1="Half typ").reload()
    assert tab.find("name1").get("value") == "Half typ"
    tab.tap("confirm", "key-7", "more-0").reload().tap("key-0", "key-2", "save")
    assert tab.reload().heading == "Round 1: Half typ wins"
    assert tab.sheets[0].match.rounds[0].counts == (14, 0, 2)


@pytest.mark.parametrize(
    ("settings", "totals"),
    [
        ({}, [77, 68, 47]),
        ({"doubling": "payment"}, [77, 65, 50]),
        ({"chips": "older"}, [162, 153, 132]),
        ({"chips": "own", "start": "1,00０"}, [1013, 1004, 983]),
    ],
)
def test_chips_and_doubling(settings, totals):
    tab = Tab().start("A", "B", "C", **settings).enter([0, 3, 5], [0, 0, 1]).tap("save")
    assert list(tab.standings.values()) == totals


@pytest.mark.parametrize("typed", ["", "0", "-5", "1.5", "1,5", "many", "100001", "²", "9" * 5000])
def test_a_bad_number_names_its_field_and_keeps_the_form(typed):
    tab = Tab().start("A", "B", "C", chips="own", start=typed)
    assert tab.problem == "“Each starts with” needs a whole number from 1 to 100000."
    assert tab.reload().find("name0").get("value") == "A"
    assert tab.fill(chips="current").tap("confirm").standings["A"] == 64


def test_a_first_match_follows_the_readers_rules():
    tab = Tab(preferred={"players": "4", "doubling": "payment"}).tap("confirm")
    rules = tab.sheets[0].match.rules
    assert (rules.players, rules.doubling) == (4, "payment")


@pytest.mark.parametrize(
    ("settings", "taps", "why"),
    [
        ({"round_limit": 2}, [], "2 rounds played."),
        (
            {"ending": "out_of_chips", "chips": "own", "start": 20},
            [],
            "out of chips after 2 rounds",
        ),
        ({"ending": "agreement"}, ["end"], "Ended by agreement after 2 rounds."),
    ],
)
def test_each_ending_and_going_on_after_it(settings, taps, why):
    tab = Tab().start("A", "B", "C", **settings).play([0, 1, 9], [1, 0, 9]).tap(*taps)
    assert (tab.heading, tab.texts("winner")) == ("Final standings", ["Joint winners: A, B"])
    assert why in tab.text
    assert tab.texts("amount") == ["17", "3" if "start" in settings else "17"]
    assert tab.tap("go-on").play([0, 1, 2]).heading == "Round 4"
    assert tab.tap("end").texts("winner") == ["A wins the match"]


def test_correcting_an_earlier_round_says_how_to_put_the_chips_right(tab):
    tab.play([0, 8, 5], [3, 0, 4]).tap("key-9", "round-1", "correct", "more-2")
    assert tab.reload().heading == "Correct round 1"
    tab.tap("save")
    assert tab.standings == {"A": 80, "B": 65, "C": 47}
    assert (tab.texts("who")[:2], tab.texts("amount")[:2]) == (["C → A", "C → B"], ["5", "5"])
    assert tab.tap("next").texts("left") == ["9", "", ""]
    assert tab.tap("undo").standings == {"A": 75, "B": 60, "C": 57}


def test_a_cancelled_or_unchanged_correction_leaves_nothing_to_undo(tab):
    tab.play([0, 8, 5]).tap("round-1", "correct", "key-3", "clear", "correct")
    assert tab.texts("left") == ["Won", "8", "5"]
    assert text_of(tab.tap("save").find("undo")) == "Undo adding round 1"


def test_every_change_is_undone_and_redone_in_order_across_a_reload(tab):
    states = [tab.sheets]
    for left in ([0, 1, 2], [3, 0, 4], [5, 6, 0]):
        states.append(tab.play(left).sheets)
    states.append(tab.tap("round-2", "correct", "remove").sheets)
    assert "Round 2 was removed." in tab.text
    states.append(tab.tap("round-2", "correct", "key-1", "save").sheets)
    assert [settled.left for settled in tab.sheets[0].match.rounds] == [(0, 1, 2), (1, 6, 0)]
    assert [tab.reload().tap("undo").sheets for _ in states[1:]] == states[-2::-1]
    assert tab.find("undo") is None
    assert [tab.tap("redo").sheets for _ in states[1:]] == states[1:]


def test_changed_settings_settle_the_rounds_again(tab):
    tab.enter([0, 3, 5], [0, 0, 1]).tap("save", "settings").fill(name0="Z").tap("cancel")
    assert tab.standings == {"A": 77, "B": 68, "C": 47}
    tab.tap("settings").fill(name1="Y", doubling="payment", round_limit=1).reload().tap("confirm")
    assert (tab.heading, tab.standings) == ("Final standings", {"A": 77, "Y": 65, "C": 50})
    assert tab.tap("undo", "redo").standings["C"] == 50


def test_a_new_match_has_the_same_table_and_the_last_can_be_reopened(tab):
    tab.play([0, 8, 5]).tap("key-4", "new", "confirm")
    assert tab.standings == {"A": 64, "B": 64, "C": 64}
    tab.tap("matches")
    assert tab.texts("totals") == ["A 64B 64C 64", "A 77C 62B 53"]
    assert tab.tap("show-1").reload().texts("left") == ["4", "", ""]


def test_the_matches_deleted_last_can_be_brought_back():
    sheets = [seeded_sheet(rounds) for rounds in range(DELETED_KEPT + 1)]
    tab = Tab([stored_sheets(*sheets)]).tap("matches")
    tab.tap(*(f"delete-{number + 1}" for number in range(len(sheets)))).reload()
    assert (tab.sheets, tab.problem, tab.find("restore-1")) == ([], None, None)
    assert tab.tap("new", "matches", "restore-2").sheets == [sheets[1]]


def test_the_limit_on_rounds_is_stated_and_kept():
    tab = Tab([stored_sheets(seeded_sheet(MOST_ROUNDS - 1))]).play([0, 1, 2, 3, 4])
    assert tab.enter([0, 1, 2, 3, 4]).tap("save").problem == "A sheet holds at most 1000 rounds."
    assert len(tab.sheets[0].match.rounds) == MOST_ROUNDS
    assert "A sheet holds up to 1000 rounds." in tab.tap("matches").text


def test_the_limit_on_matches_drops_none():
    tab = Tab([stored_sheets(*[seeded_sheet(0)] * MOST_MATCHES)]).tap("new", "confirm")
    assert "at most 500 matches" in tab.problem
    assert len(tab.sheets) == MOST_MATCHES
    assert len(tab.tap("matches").texts("totals")) == 10


def test_a_long_sheets_view_stays_small_and_every_round_can_be_reached():
    request = sheet_request(MOST_ROUNDS)
    assert len(scores.WIDGET.handle(request).html) < 32_000
    tab = Tab([request.stored["scores"]]).fill(page=99).tap("round-1")
    assert tab.heading.startswith("Round 1:")
    assert tab.find("round-10") is not None and tab.find("round-11") is None


def test_the_chart_needs_neither_colour_nor_sight(tab):
    (chart,) = tab.play([0, 8, 5], [9, 0, 1]).having("chart")
    assert chart[0].get("aria-label").startswith("A: now 60, highest 77, lowest 60. B: now 63,")
    lines = chart.findall(".//polyline")
    assert len({line.get("stroke-dasharray") for line in lines}) == 3
    assert [label.text for label in chart[0].findall("text")] == ["A", "B", "C"]
    heights = [[float(p.split(",")[1]) for p in line.get("points").split()] for line in lines]
    assert heights[0][1] < heights[2][1] < heights[1][1]


def test_clearing_and_cancelling_can_be_undone(tab):
    assert tab.tap("key-3", "more-0", "clear").undo().texts("left") == ["3", "", ""]
    tab.tap("key-0", "key-1", "save", "correct", "seat-0", "key-9", "clear").undo()
    assert (tab.heading, tab.texts("left")) == ("Correct round 1", ["9", "Won", "1"])
    tab.tap("settings").fill(name0="Z").tap("cancel").undo()
    assert tab.find("name0").get("value") == "Z"


def test_two_tabs_keep_their_own_matches_across_a_reload_and_a_trip(tab):
    other = Tab(tab.stored).tap("new").start(*"WXYZ").tap("key-1")
    assert list(tab.reload().follow().standings) == ["A", "B", "C"]
    assert list(other.follow().standings) == list(Tab(tab.stored).standings) == list("WXYZ")


def test_editing_a_round_moves_from_player_to_player(tab):
    tab.play([7, 0, 1]).tap("round-1", "correct", "key-0", "key-4")
    assert tab.reply["announce"] == "B: 4 tiles left. How many tiles has C left?"
    assert tab.tap("key-5").texts("left") == ["Won", "4", "5"]


def test_what_was_typed_and_left_by_back_is_not_saved_later(tab):
    tab.enter([0, 3, 5], [0, 0, 1]).tap("save", "settings").fill(doubling="payment").back()
    assert tab.tap("settings").fill(name0="Z").tap("confirm").standings == {
        "Z": 77,
        "B": 68,
        "C": 47,
    }
    tab.tap("new").fill(name0="Abandoned").back()
    assert tab.tap("end", "again").fields["name0"] == "Z"


def test_a_change_of_terms_shows_the_new_totals_and_can_be_undone(tab):
    tab.enter([0, 3, 5], [0, 0, 1]).tap("save", "settings")
    assert tab.fill(name0="Z").find("effect") is None
    assert text_of(tab.fill(doubling="payment", round_limit=1).find("effect")) == (
        "Saving changes everyone’s chips:Z 77 → 77B 68 → 65C 47 → 50Saving ends the match."
    )
    assert tab.tap("confirm").undo().standings == {"A": 77, "B": 68, "C": 47}
    assert tab.preferences["rules"]["doubling"] == "count"


@pytest.mark.parametrize(
    ("change", "heading"),
    [
        ({"name0": "Z"}, "Round 2"),
        ({"round_limit": 2}, "Round 2 of 2"),
        ({"ending": "out_of_chips"}, "Round 2"),
    ],
)
def test_overtime_lasts_only_while_the_ending_stays(change, heading):
    tab = Tab().start(*"ABC", round_limit=1).play([0, 1, 2]).tap("go-on", "settings")
    tab.fill(**change).tap("confirm")
    assert tab.sheets[0].match.overtime == ("name0" in change)
    assert tab.heading == heading


def test_a_house_rule_from_another_table_is_in_sight_with_its_tiles():
    tab = Tab().start("A", "B", deal="larger")
    assert tab.texts("house") == ["House rules: Numbers 1–9, 13 tiles each"]
    larger = ["House rules: Numbers 1–15, 15 tiles each"]
    assert tab.tap("new").fill(players=4).texts("house") == larger
    assert tab.view.find(".//details//*[@class='lx-scores-house']") is None
    assert tab.tap("confirm").texts("house") == larger
    assert tab.tap("new").fill(players=5).texts("house") == []
