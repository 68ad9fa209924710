import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from lexio_rules import Round, Rules, advise, from_record
from lexio_rules.rules.ruleset import EVERY_DEAL
from lexio_rules.rules.tiles import codes
from lexio_rules.web.analysis.typed_position import TypedPosition
from lexio_rules.web.analysis.views import plays
from lexio_rules.web.views.comparison import expected
from lexio_rules.web.views.context import Context
from lexio_rules.web.views.moves import move_code
from lexio_rules.web.views.positions import analysis_url
from tests.widgets.driver import Tab, text_of
from tests.widgets.test_judge import JudgeTab

ANSWERING = {"hand": "3c 9h 9s 1d 2s", "on": "8c", "counts": "1,6,7", "players": "4"}
STRAIGHTS = "3c 3h 3d 4c 4h 4d 5c 5h 5s 6d 6s 7c 7s"


class Board(Tab):
    widget, prefix = "analysis", "analysis-"

    def offered(self, event):
        return self.view.findall(f".//*[@data-event='{event}']")

    @property
    def moves(self):
        return {
            row.get("id")[8:]: text_of(row)
            for row in self.view.iterfind(".//ol[@class='lx-moves']/li")
        }

    def press(self, tile, value=True):
        changed = {"name": f"palette-{tile}", "value": tile if value else ""}
        return self.send("pick", changed=changed)


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def test_the_plays_and_splits_come_at_once_and_the_ranking_in_steps():
    tab = Board(query=ANSWERING)
    assert "Legal plays: 4" in tab.text
    assert "4 plays" in text_of(tab.find("splits"))
    assert (tab.moves, tab.find("moves").get("aria-busy")) == ({}, "true")
    advice = advise(ANSWERING["hand"], Rules(4), on="8c", counts=[1, 6, 7])
    assert list(tab.wait().moves) == [move_code(move.tiles) for move in advice.moves]
    for move, shown in zip(advice.moves, tab.moves.values(), strict=True):
        assert f"{expected(move.chips)} ±{move.margin:.1f}" in shown
        assert ("can be beaten" in shown) == bool(move.beaten)
    assert tab.reply["announce"].startswith("Best move: single")
    assert "Fox" in text_of(tab.find("moves"))


def test_equal_moves_and_certain_wins_are_named():
    tab = Board(query={"hand": "3c 2d 2s", "counts": "3 3", "seen": "2c 2h"}).wait()
    assert tab.query["players"] == "3"
    for move in ("2d", "2s"):
        assert re.match(r"=.*certain win.*too close to call", tab.moves[move])


@pytest.mark.parametrize("rules", EVERY_DEAL, ids=str)
def test_a_position_from_any_table_is_reproduced_and_can_be_played_on(rules):
    state = Round.deal(rules.with_options(flush="top"), 1)
    state = state.play(state.legal_plays()[0])
    state = state.pass_turn() if rules.players > 2 else state
    view = state.view(state.turn)
    tab = Board(query=query_of(analysis_url(Context("en"), view)), lang="ko")
    assert len(tab.offered("rate")) == len(view.legal_plays())
    link = query_of(tab.find("play").get("href"))
    played = from_record(link["game"]).view(int(link["seat"]))
    assert (played.rules, played.hand, played.previous) == (view.rules, view.hand, view.previous)
    assert played.counts == view.counts[view.seat :] + view.counts[: view.seat]
    assert len(played.passed) == len(view.passed)


def test_a_hundred_straights_are_one_button_and_any_of_them_can_be_rated():
    tab = Board(query={"hand": STRAIGHTS, "on": "3s 4s 5d 6c 7h", "players": "4"})
    assert any(text_of(group) == "34567 ×54" for group in tab.offered("spread"))
    assert not tab.offered("rate")[10:]
    tab.tap(tab.offered("spread")[0]).tap(*tab.offered("more"))
    last = tab.view.findall(".//*[@class='lx-board-spread']/button")
    assert len(last) == 54
    tab.tap(last[-1]).wait()
    assert "your pick" in tab.moves[tab.session["state"]["chosen"]]


def test_a_long_suit_does_not_hold_up_the_plays(monkeypatch):
    split = []
    monkeypatch.setattr(plays, "best_splits", lambda *call: split.append(call) or ())
    hand = " ".join(f"{number}s" for number in range(1, 16))
    tab = Board(query={"hand": hand, "players": "4", "deal": "larger"})
    assert ("Legal plays: 3018" in tab.text, split) == (True, [])
    assert len(tab.html) < 60_000


def test_tapping_fills_a_field_moves_a_tile_and_gives_a_number_its_suit():
    tab = Board().fill(hand="9 3c").press("9s").press("2s").press("5h").press("5h", False)
    assert tab.fields["hand"] == "3c 9s 2s"
    tab.fill(target="on").press("3c")
    assert (tab.fields["hand"], tab.fields["on"]) == ("9s 2s", "3c")
    assert tab.fill(on="what").press("4c").fields["on"] == "what 4c"


def test_what_is_left_out_is_said_and_one_count_leaves_the_others_assumed():
    tab = Board(preferred={"players": "4"}).fill(hand="3c 9h 9s")
    assert "you lead" in text_of(tab.find("assumed"))
    assert "3, 1, 3" in text_of(tab.fill(**{"count-1": "1"}).find("assumed"))
    assert tab.query["counts"] == ",1,"
    assert "counts" not in tab.fill(players="3").query


@pytest.mark.parametrize(
    ("change", "field", "reason"),
    [
        ({"hand": "3c 3c"}, "hand", "Your hand: "),
        ({"hand": "<b>"}, "hand", "Your hand: "),
        ({"hand": "3 4"}, "hand", "suit"),
        ({"hand": "15s"}, "hand", "4 players"),
        ({"on": "3c"}, "on", "cannot hold"),
        ({"on": "4c 5c"}, "on", "same number"),
        ({"counts": "1,6,13"}, "count-0", "Bear can hold at most 12"),
        ({"counts": "x,1,1"}, "count-0", "“x”"),
        ({"passes": "3"}, "passes", "At most 2"),
    ],
)
def test_an_impossible_position_gets_its_reason(change, field, reason):
    tab = Board(query=ANSWERING | change)
    assert reason in text_of(tab.find("refusal"))
    assert tab.find(field).get("aria-invalid") == "true"
    assert (tab.timer, tab.view.find(".//b")) == (None, None)


def test_a_link_ignores_preferences_and_only_a_changed_setting_is_remembered():
    preferred = {"players": "3", "doubling": "payment"}
    tab = Board(query=ANSWERING, preferred=preferred).fill(seen="2c")
    assert (tab.query["doubling"], tab.preferences["rules"]) == ("count", preferred)
    assert Board(query=query_of(tab.tap("copy_link").reply["copy"])).screen == tab.screen
    assert tab.fill(flush="top").preferences["rules"] == preferred | {"flush": "top"}
    assert (tab.follow().fields["hand"], tab.fields["players"]) == ("", "3")


def test_the_readers_own_hand_comes_back_under_the_remembered_count():
    tab = Board().tap("example")
    hand = tab.fields["hand"]
    assert codes(Round.deal(Rules(), 1).hands[Round.deal(Rules(), 1).turn]) == hand
    tab.preferences = {"version": 1, "rules": {"players": "4"}}
    assert (tab.follow().fields["hand"], tab.fields["players"]) == (hand, "4")
    assert tab.tap("clear").query == {}
    assert tab.undo().fields["hand"] == hand


def test_a_link_with_a_bad_rule_says_so_and_keeps_its_hand():
    tab = Board(query=ANSWERING | {"flush": "odd"})
    assert "odd" in tab.problem
    assert tab.fields["hand"] == ANSWERING["hand"]


def handed_over(judge):
    link = re.search(r'href="[^"]*analysis/\?([^"]*)"', judge.shown["verdict"])
    return link and dict(parse_qsl(unescape(link[1])))


@pytest.mark.parametrize("rules", EVERY_DEAL, ids=str)
@pytest.mark.parametrize("event", ["type", "finish"])
def test_the_judge_hands_a_whole_hand_over_with_its_rules_and_the_play_to_beat(rules, event):
    for seed in range(10):
        held, other, *_ = Round.deal(rules, seed).hands
        judge = JudgeTab(lang="ko", preferred=rules.to_params())
        fields = {"previous": str(other[0]) if seed % 2 else "", "challenge": codes(held)}
        judge.send(event, {}, fields, {"name": "challenge", "value": fields["challenge"]})
        asked = TypedPosition.from_query(query := handed_over(judge), Rules.from_params(query))
        view = asked.position.view
        assert (view.rules, view.hand) == (rules, held)
        assert codes(view.previous or ()) == fields["previous"]


def test_the_judge_keeps_what_is_a_play_or_more_than_any_hand():
    for text in ("3c 4c 5c 6c 8h", codes(Rules().tiles[:16])):
        assert handed_over(JudgeTab().type(text)) is None


def test_correcting_the_play_to_beat_by_tapping_keeps_who_laid_it():
    tab = Board(query=ANSWERING | {"passes": "2"}).fill(target="on")
    assert "passes" not in tab.press("8c", False).query
    assert tab.press("8h").query["passes"] == tab.fields["passes"] == "2"
    assert tab.tap("clear").reply["reveal"] == "analysis-form"
    assert tab.fill(hand="9s", on="8h").fields["passes"] == "0"


def test_a_hand_too_long_for_the_table_is_offered_one_that_fits():
    tab = Board(preferred={"players": 5}).fill(hand=STRAIGHTS).tap("seat")
    assert tab.query["players"] == "4" and tab.find("ranking") is not None
    assert tab.preferences["rules"] == {"players": 5}


def test_the_best_move_stands_beside_the_one_tapped_with_sure_plays_marked():
    tab = Board(query={"hand": "3c 8c 8s 9s 2s", "on": "7s", "counts": "6,6"}).wait()
    tab.tap(next(b for b in tab.offered("rate") if "2s" in b.get("data-args"))).wait()
    best, tapped = tab.view.findall(".//*[@class='lx-weighed']/div")
    assert [text_of(play) for play in best.iterfind(".//li[@class='lx-sure']")] == [
        "2nothing can beat it"
    ]
    assert tapped.find(".//li[@class='lx-sure']") is None and "lx-why" in tab.html
