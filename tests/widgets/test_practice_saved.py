import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from lexio_rules import Round, Rules, from_record, to_record
from lexio_rules.rules.tiles import codes
from lexio_rules.web.practice.saved import FORMAT, MOST_DEALS
from lexio_rules.web.practice.views.choices import Settings
from tests.widgets.practice_games import BrowserTab

# Version 1 as it was released. Never edit these: every later release must open them.
LINK = (
    "practice/?game=v1~players-4.flush-all.run_23456-none.doubling-count"
    "~3d4s7c7h7d9h11c12h12s13d13s1c2d.4c5h5d5s6h6d7s8h10h10d13c1h1s"
    ".3c3h4h4d6s8c9d10s11h11s12c12d2c.3s5c6c8d8s9c9s10c11d13h1d2h2s~2~8c9d10s11h12c.-&seat=0"
)
STORED = (
    '{"format":"lexio-practice","version":1,'
    '"settings":{"sort":"suit","pace":"fast","tracker":true},'
    '"match":{"seat":0,"bots":"greedy","start":64,"ending":"rounds","round_limit":3,"rounds":['
    '"v1~players-3.flush-top.run_23456-second.doubling-count'
    "~3h3s4c4d5c5h6c6h9d9s1h2h.3c5d5s8c8d8s9c9h1c1d2c2d.3d4h4s6d6s7c7h7d7s8h1s2s~1"
    "~3c8c9c1c2c.4s6s7s1s2s.-.-.7c7h7d.-.-.3d.2h.2d.-.-.5d5s.-.6c6h.8d8s.-.9d9s.-.-.3h3s.-.-"
    '.4c4d.-.-.5c5h.-.-.1h",'
    '"v1~players-3.flush-top.run_23456-second.doubling-count'
    "~3h3s4d5c6h6s7c7h7d9h2c2h.4c5d6d7s8h8d9c9s1c1h1d1s.3c3d4h4s5h5s6c8c8s9d2d2s~2"
    '~2d3c4h5h6c.3h6h7h9h2h.1c1h1d8h8d.-"]},'
    '"deals":[{"seat":1,"bots":"steady",'
    '"link":"v1~players-3.flush-all.run_23456-second.doubling-count~3c9h.4c5h6d.7c8d~0~3c",'
    '"round":"v1~players-3.flush-all.run_23456-second.doubling-count~3c9h.4c5h6d.7c8d~0~3c.5h"}]}'
)


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


QUERY = query_of(LINK)


def test_version_1_opens_whole():
    saved = FORMAT.loads(STORED)
    assert saved.settings == Settings("suit", "fast", True)
    assert saved.match.state.rules == Rules.preset("top-tile", 3)
    assert (saved.match.match.totals, saved.match.state.counts) == ((69, 63, 60), (7, 7, 7))
    assert [(deal.seat, deal.given, deal.state.counts) for deal in saved.deals] == [
        (1, 1, (1, 2, 2))
    ]
    assert FORMAT.loads(FORMAT.dumps(saved)) == saved
    tab = BrowserTab([STORED])
    assert "Round 2 of 3" in tab.html
    assert "save" not in tab.reply


def test_a_released_link_opens_its_position():
    tab = BrowserTab(query=QUERY)
    tab.play(["12s", "7c", "12h", "7d", "7h"])
    game = tab.game
    assert game.state.rules == Rules.preset("nijjang", 4)
    assert [codes(move.play or ()) for move in game.state.moves] == [
        "8c 9d 10s 11h 12c",
        "",
        "7c 7h 7d 12h 12s",
    ]
    assert (game.seat, game.bots) == (0, "expert")


def test_a_link_seats_the_reader_where_it_says_or_else_at_the_move():
    waiting = BrowserTab(query=QUERY | {"seat": "3"})
    assert waiting.find("2s") is not None
    assert waiting.timer is not None
    assert BrowserTab(query={"game": QUERY["game"]}).html == BrowserTab(query=QUERY).html


def test_a_reload_resumes_the_match():
    tab = BrowserTab().deal().wait()
    tab.move()
    reloaded = BrowserTab(tab.stored)
    assert reloaded.html == tab.html
    assert reloaded.timer is not None


def test_a_link_leaves_the_match_alone_and_resumes_after_a_reload():
    tab = BrowserTab([STORED], query=QUERY)
    tab.tap("pass")
    assert BrowserTab(tab.stored, query=QUERY).html == tab.html
    for _ in ("during the round", "after it"):
        tab.tap("restart")
        assert tab.game.state == from_record(QUERY["game"])
        tab.play_round()
    assert tab.tap("leave").reply["location"] == ""
    assert tab.game == FORMAT.loads(STORED).match
    assert "Round 2 of 3" in tab.html


def test_the_latest_links_each_keep_their_own_progress():
    stored = [STORED]
    deals = [Round.deal(Rules(), seed) for seed in range(MOST_DEALS + 1)]
    for deal in deals:
        BrowserTab(stored, query={"game": to_record(deal)}).move()
    saved = FORMAT.loads(stored[0])
    assert [game.linked for game in saved.deals] == deals[:0:-1]
    assert saved.match == FORMAT.loads(STORED).match


def test_the_replay_link_deals_the_same_tiles_each_time():
    tab = BrowserTab().deal().play_round()
    match = tab.game
    address = tab.find("replay").get("href")
    assert query_of(address) == {
        "game": to_record(match.state.start),
        "seat": "0",
        "bots": "steady",
    }
    for _ in range(2):
        tab.tap("replay")
        assert (tab.query, tab.game.state) == (query_of(address), match.state.start)
        assert tab.play_round().game.state == match.state
    assert FORMAT.loads(tab.stored[0]).match == match


def test_a_link_to_a_finished_round_reviews_all_of_it():
    tab = BrowserTab().deal().play_round("greedy").wait()
    linked = BrowserTab(query={"game": to_record(tab.game.state), "seat": "0"}).wait()
    assert linked.reply["announce"] == tab.reply["announce"]
    assert "no choice" not in linked.reply["announce"]


def test_copied_links_hold_the_deal_or_the_position():
    tab = BrowserTab([STORED])
    for button, position in (
        ("copy-deal", tab.game.state.start),
        ("copy-position", tab.game.state),
    ):
        address = tab.tap(button).reply["copy"]
        assert address.startswith("https://example.org/lexio/practice/?game=")
        assert from_record(query_of(address)["game"]) == position


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": ""}, "not a round’s record"),
        ({"game": QUERY["game"][:90]}, "cut short"),
        ({"game": QUERY["game"].replace("v1", "v2")}, "newer format"),
        ({"game": QUERY["game"] + ".2s"}, "does not hold"),
        ({"seat": "4"}, "Seats run from 0 to 3"),
        ({"seat": "<b>"}, "There is no seat “&lt;b&gt;”"),
        ({"bots": "oracle"}, "greedy, steady, expert"),
    ],
)
def test_a_bad_link_names_its_fault_and_changes_nothing(change, message):
    tab = BrowserTab([STORED], query=QUERY | change)
    assert message in tab.html
    assert tab.timer is None
    tab.tap("leave")
    assert "Round 2 of 3" in tab.html
    assert FORMAT.loads(tab.stored[0]) == FORMAT.loads(STORED)


def changed(part, **changes):
    data = json.loads(STORED)
    (data["deals"][0] if part == "deals" else data[part]).update(changes)
    return json.dumps(data)


FIRST_ROUND, SECOND_ROUND = json.loads(STORED)["match"]["rounds"]


@pytest.mark.parametrize(
    "unreadable",
    [
        STORED[:200],
        STORED.replace('"version":1', '"version":99'),
        changed("settings", pace="warp"),
        changed("settings", tracker="yes"),
        changed("match", seat=3),
        changed("match", seat=True),
        changed("match", bots=None),
        changed("match", rounds=[]),
        changed("match", rounds=[[]]),
        changed("match", rounds=[SECOND_ROUND, FIRST_ROUND]),
        changed("match", rounds=[FIRST_ROUND, QUERY["game"]]),
        changed("match", round_limit=1),
        changed("deals", round=SECOND_ROUND),
    ],
    ids=range(13),
)
def test_unreadable_data_is_reported_and_kept(unreadable):
    tab = BrowserTab([unreadable])
    assert "could not be opened" in tab.html
    assert tab.deal().game.state.counts == (12,) * 5
    assert tab.stored[0] == unreadable
