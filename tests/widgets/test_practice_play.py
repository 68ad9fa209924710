import json
import re

import pytest

from lexio_rules import Round, Rules, to_record
from lexio_rules.bots.bot import Bot
from lexio_rules.rules.round import SeatView
from lexio_rules.web.practice.main import WIDGET
from lexio_rules.web.practice.saved import FORMAT
from lexio_rules.web.practice.views.choices import PAUSES_MS
from lexio_rules.web.runtime.handler import handle
from lexio_rules.web.views.context import Context
from tests.teaching.test_review import with_other_hidden_tiles
from tests.widgets.driver import text_of
from tests.widgets.practice_games import BrowserTab, bot_turn_requests

HANDS = ["3h 3s 5c 7c 7d 9h 2s", "4c 6h 8c 8h 9c 1c", "3c 4h 4s 5h 5d 6c 8d"]
LEADING = Round.from_hands(Rules(players=3), HANDS, 0)
ANSWERING = Round.from_hands(Rules(players=3), HANDS, 2).play("5h 5d")


def at(position, seat=0, **options):
    query = {"game": to_record(position), "seat": str(seat), "bots": "greedy"}
    return BrowserTab(query=query, **options)


@pytest.mark.parametrize(
    ("lang", "players", "rules", "bots"),
    [
        ("en", "3", "top-tile", "expert"),
        ("ko", "4", "standard", "steady"),
        ("en", "5", "nijjang", "greedy"),
    ],
)
def test_a_whole_match(lang, players, rules, bots):
    choices = {"players": players, "rules": rules, "doubling": "payment", "bots": bots}
    tab = BrowserTab(lang=lang).deal(length="3", **choices)
    assert tab.game.state.rules == Rules.preset(rules, int(players), doubling="payment")
    for _ in range(2):
        assert tab.play_round().reply["focus"] == "practice-result"
        tab.tap("next")
    match = tab.play_round().game.match
    assert match.is_over
    assert match.rounds == tuple(state.settle() for state in tab.game.rounds)
    assert len({state.start for state in tab.game.rounds}) == 3
    assert {"en": "The match is over", "ko": "게임이 끝났어요"}[lang] in tab.html
    assert tab.find("next") is None
    tab.tap("new")
    tab.tap("deal")
    assert (len(tab.game.rounds), tab.game.terms.round_limit, tab.game.bots) == (1, 3, bots)


def test_a_match_can_last_until_someone_is_out_of_chips():
    [stored] = BrowserTab().deal(players="5", length="out_of_chips", bots="greedy").stored
    tab = BrowserTab([stored.replace('"start":64', '"start":20')])
    while tab.play_round().find("next") is not None:
        assert min(tab.game.match.totals) > 0
        tab.tap("next")
    assert tab.game.match.ended_by == "out_of_chips"


def test_the_set_up_starts_from_the_remembered_rules_and_remembers_a_change():
    assert BrowserTab().html == WIDGET.first_view(Context("en", "../"))
    tab = BrowserTab(preferred={"players": "3", "rules": "nijjang"})
    assert tab.fill(players="5").preferences["rules"] == {"players": "5", "rules": "nijjang"}
    assert tab.deal().game.state.rules == Rules.preset("nijjang")


def test_the_set_up_pauses_a_match_and_warns_before_replacing_it():
    tab = BrowserTab().deal().wait()
    tab.move()
    before = tab.game
    tab.tap("new")
    assert tab.timer is None
    assert "replaces the match" in tab.html
    tab.tap("leave")
    assert tab.game == before
    assert tab.timer is not None


def test_a_bot_moves_once_an_event_from_its_own_view_and_is_announced(monkeypatch):
    views, choose = [], Bot.choose
    monkeypatch.setattr(Bot, "choose", lambda bot, view: views.append(view) or choose(bot, view))
    tab = at(LEADING)
    assert tab.play(["3h", "3s"]).reply["announce"] == "You: pair star 3, sun 3. 5 tiles left."
    assert tab.tap(tab.timer).reply["announce"] == "Fox: pair cloud 8, star 8. 4 tiles left."
    assert tab.tap(tab.timer).reply["announce"] == (
        "Owl: pass. To beat: pair cloud 8, star 8 (Fox). Your turn: you cannot beat it, so pass."
    )
    assert "focus" not in tab.reply
    assert tab.timer is None
    assert [(type(view), view.seat) for view in views] == [(SeatView, 1), (SeatView, 2)]
    assert re.findall(r'data-doing="(\w+)"', tab.html) == ["played", "passed"]


def test_the_hidden_hands_leave_no_trace_in_the_page():
    tab = BrowserTab().deal().wait()
    tab.move()
    state = tab.wait().game.state
    pages = []
    for position in (state, with_other_hidden_tiles(state, 0)):
        stored = tab.stored[0].replace(to_record(state), to_record(position))
        for other in (BrowserTab([stored]), at(position)):
            other.fill(tracker="on")
            other.tap("hint").wait()
            pages.append((other.html, other.reply["announce"]))
    assert pages[:2] == pages[2:]


@pytest.mark.parametrize(
    ("position", "tiles", "explanation"),
    [
        (ANSWERING, ["3h", "3s"], "5 beats 3."),
        (ANSWERING, ["2s"], "had 2 tiles, so only 2 may be played"),
        (LEADING, ["3h", "5c"], "Two tiles must have the same number"),
        (LEADING, [], "Select the tiles to play first."),
    ],
)
def test_a_refused_play_is_explained_and_stays_selected(position, tiles, explanation):
    tab = at(position)
    reply = tab.play(tiles).reply
    assert explanation in tab.text
    assert explanation in reply["announce"]
    assert tab.checked == tiles
    assert "save" not in reply


def test_the_leader_is_told_that_passing_is_not_allowed():
    tab = at(LEADING)
    assert "save" not in tab.tap("pass").reply
    assert "The leader may not pass" in tab.text


def test_a_hint_selects_its_tiles_and_lasts_until_the_move():
    tab = at(Round.from_hands(Rules(players=3), ["7c 7d", *HANDS[1:]], 2).play("5h 5d"))
    announced = tab.tap("hint").wait().reply["announce"]
    assert announced.startswith("Hint: pair cloud 7, moon 7. With cloud 7, moon 7 you go out at")
    assert tab.checked == ["7c", "7d"]
    assert "Play pair" in tab.text
    tab.tap("clear")
    assert tab.checked == []
    assert "you go out at once" in tab.text


def test_a_hint_names_no_move_until_it_is_final_and_answers_the_readers_own_idea():
    state = Round.from_hands(Rules(3), ["3c 8c 8s 9s", "4c 4h 5d 6d 1c", "7s 3h 5h 6h 7c 9c"], 2)
    tab = at(state.play("7s")).pick(["8s"]).tap("hint")
    assert "Hint:" not in text_of(tab.find("advice")) and tab.checked == ["8s"]
    assert "Shed 9 now, since after 8 you are" in text_of(tab.wait().find("advice"))
    assert tab.checked == ["9s"]
    sides = [text_of(side) for side in tab.view.iterfind(".//*[@class='lx-weighed']/div/ul")]
    assert sides == ["883", "389"]


def test_undo_goes_back_to_the_readers_last_turn_but_not_into_the_link():
    tab = at(ANSWERING)
    assert tab.find("undo").get("aria-disabled") == "true"
    tab.play(["7c", "7d"])
    second_turn = tab.wait().game.state
    tab.tap("pass")
    undo = tab.event_of("undo")
    tab.tap(tab.timer)
    for _ in range(2):
        tab.send(*undo)
        assert tab.game.state == second_turn
        assert tab.timer is None
    for _ in range(2):
        tab.tap("undo")
        assert tab.game.state == ANSWERING


def test_a_tap_from_an_earlier_turn_is_not_applied_to_a_later_one():
    tab = at(ANSWERING)
    late = tab.event_of("pass")
    tab.play(["7c", "7d"])
    assert tab.wait().game.readers_turn
    assert "save" not in tab.send(*late).reply


def test_taps_on_the_hand_neither_stall_nor_hurry_a_bot():
    tab = at(LEADING).play(["5c"])
    timer = tab.timer.attrib
    assert timer["data-after"] == str(PAUSES_MS["normal"])
    assert tab.pick(["7c", "7d"]).fill(sort="suit").pick(["7c", "7d", "3s"]).timer.attrib == timer
    assert tab.wait().checked == ["7c", "7d", "3s"]
    assert re.findall(r'name="tile-(\w+)"', tab.html) == ["7c", "3h", "9h", "7d", "3s", "2s"]


def test_the_pace_sets_the_wait_and_can_leave_each_move_to_a_tap():
    tab = at(LEADING).play(["5c"])
    for pace in ("slow", "fast"):
        assert tab.fill(pace=pace).timer.get("data-after") == str(PAUSES_MS[pace])
    assert tab.fill(pace="manual").timer is None
    assert (len(tab.play().game.state.moves), tab.timer) == (2, None)


def test_of_two_tabs_only_one_moves_a_bot():
    first = at(LEADING)
    second = at(LEADING, stored=first.stored)
    first.play(["5c"])
    second.send("refresh").tap(second.timer)
    assert first.tap(first.timer).reply.keys().isdisjoint({"save", "toast"})
    assert len(first.game.state.moves) == 2
    assert first.html == second.html


def test_a_match_that_was_dealt_over_can_be_brought_back_at_once_or_later():
    tab = BrowserTab().deal().wait().move()
    first = tab.game
    second = tab.tap("new", "deal").game
    assert tab.undo().game == first != second
    later = BrowserTab(tab.stored).tap("new", "bring-back-1")
    assert later.game == second
    assert later.tap("new", "bring-back-1").game == first


def test_starting_a_position_afresh_can_be_undone():
    tab = at(LEADING).play(["5c"]).wait()
    played = tab.game.state
    assert tab.tap("restart").game.state == LEADING
    assert tab.undo().game.state == played


def test_back_from_the_next_round_shows_the_last_and_does_not_deal_again():
    tab = BrowserTab().deal(bots="greedy").play_round().tap("next")
    dealt = tab.game
    assert "Round 1 of 5" in tab.back().text
    assert ("Round 2 of 5" in tab.tap("next").text, tab.game) == (True, dealt)


def test_the_tracker_places_each_2_and_1():
    tab = at(Round.from_hands(Rules(players=3), HANDS, 1).play("1c"))
    assert "data-place" not in tab.html
    tab.fill(tracker="on")
    places = re.findall(r'data-place="(\w+)"><span[^>]*aria-label="([^"]+)"', tab.html)
    assert len(places) == 8
    assert [one for one in places if one[0] != "unseen"] == [
        ("held", "sun 2"),
        ("played", "cloud 1"),
    ]


def test_the_next_round_does_not_wait_for_the_review():
    tab = BrowserTab().deal().play_round("greedy")
    step = tab.event_of(tab.timer)
    tab.tap("next")
    page = tab.html
    assert tab.send(*step).html == page
    assert (len(tab.game.rounds), tab.game.state.moves) == (2, ())


def test_each_benchmark_request_makes_one_expert_move():
    requests = bot_turn_requests(8)
    assert [r["stored"] for r in bot_turn_requests(8)] == [r["stored"] for r in requests]
    assert len(requests) == 8
    for request in reversed(requests):
        reply = json.loads(handle("practice", json.dumps(request)))
        before, after = (
            FORMAT.loads(request["stored"]["practice"]).match,
            FORMAT.loads(reply["save"]["practice"]).match,
        )
        assert (before.bots, before.state.rules.players, before.bots_turn) == ("expert", 4, True)
        assert after.state.moves[:-1] == before.state.moves
