"""Links, files, chat text and stored data. The samples are literal: never regenerate them."""

import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from lexio_rules import LexioError
from lexio_rules.web.frame.stored import LARGEST_FILE
from lexio_rules.web.scores.score_sheet import LONGEST_NAME, MOST_MATCHES, MOST_ROUNDS
from lexio_rules.web.scores.sharing import from_fragment, to_file, to_fragment
from tests.widgets.score_sheets import seeded_sheet, sheets_in, stored_sheets
from tests.widgets.score_tabs import Tab

SAMPLES = Path(__file__).parents[1] / "released/v1"
STORED, FILE, LINK = (
    (SAMPLES / name).read_text("utf-8").strip()
    for name in ("scores.json", "sheet.json", "sheet-link.txt")
)
STANDINGS = {"B": 138, "Player 3": 127, "구름": 100, "🐯": 35}


def packed(text):
    return "sheet1." + urlsafe_b64encode(zlib.compress(text.encode())).decode()


def file_with(**changes):
    return json.dumps(json.loads(FILE) | changes)


def test_version_1_stored_data_opens_whole():
    tab = Tab([STORED])
    assert tab.find("name1").get("value") == "Half typ"
    assert tab.tap("cancel").standings == STANDINGS
    assert (tab.texts("left"), tab.texts("twos")) == (["6", "", "", ""], ["1", "0", "0", "0"])
    assert tab.tap("redo").standings["구름"] == 103
    assert len(tab.tap("undo", "undo").sheets[1].match.rounds) == 3
    tab.tap("matches", "restore-2", "show-1")
    assert (tab.heading, tab.standings) == ("Round 3", {"가": 165, "B": 150, "Player 3": 132})


def test_a_version_1_file_and_link_open_whole():
    sheet = Tab([STORED]).sheets[1]
    assert sheets_in(FILE) == [from_fragment(LINK)] == [sheet]
    assert (sheet.started, sheet.match.ending) == ("2026-01-31T20:15", "out_of_chips")
    assert sheet.chips.values == {"yellow": 1, "green": 3, "red": 20}


@pytest.mark.parametrize("rounds", [0, 5, MOST_ROUNDS])
def test_links_and_files_hold_the_largest_names_and_sheets(rounds):
    sheet = seeded_sheet(rounds, [letter * LONGEST_NAME for letter in '🐯가"\\א'])
    assert sheets_in(to_file(sheet)[1]) == [from_fragment(to_fragment(sheet))] == [sheet]
    assert len(to_fragment(sheet)) < 280 + 7 * rounds
    assert to_fragment(sheet)[-1].isalpha()


def test_a_link_is_shown_and_asks_before_it_becomes_the_current_match():
    mine = Tab().start("A", "B", "C").play([0, 1, 2]).tap("key-4")
    before = list(mine.stored)
    tab = Tab(mine.stored, fragment=LINK).reload()
    assert (tab.heading, tab.standings, tab.stored) == ("A shared score sheet", STANDINGS, before)
    assert (tab.tap("decline").texts("left"), tab.fragment, tab.stored) == (
        ["4", "", ""],
        "",
        before,
    )
    for answer in ("accept", "open_own"):
        tab = Tab(mine.stored, fragment=LINK).tap(answer).reload()
        assert (tab.heading, tab.standings, len(tab.sheets)) == ("Round 3", STANDINGS, 2)
    assert tab.tap("matches", "show-1").texts("left") == ["4", "", ""]


@pytest.mark.parametrize(
    ("names", "settings"),
    [("ABCD", {}), ("ABCD", {"deal": "larger"}), ("ABC", {"paying": "pairs"}), ("AB", {})],
)
def test_only_the_newest_version_is_written_with_the_id_and_the_history(names, settings):
    tab = Tab().start(*names, **settings).play(range(len(names)))
    name, file = tab.tap("save_file").reply["download"]
    assert name == "lexio-2026-01-31-2015.json"
    copies = [*sheets_in(file), from_fragment(tab.link), *tab.sheets]
    assert len({(sheet, sheet.id, sheet.history) for sheet in copies}) == 1
    assert (len(copies[0].id), len(copies[0].history)) == (8, 1)
    assert json.loads(file)["version"] == json.loads(tab.stored[0])["version"] == 3
    assert tab.link.startswith("sheet3.")


def test_all_matches_move_to_another_device_without_the_deleted():
    old = Tab([STORED]).tap("matches", "all")
    assert json.loads(old.reply["download"][1])["deleted"] == {}
    new = Tab().open_file(old.reply["download"][1])
    assert "holds 2 matches" in new.text
    assert new.tap("accept").sheets == old.sheets


def test_a_cut_or_altered_link_never_opens_as_another_sheet():
    sheet, start = from_fragment(LINK), len("sheet1.")
    cut = [LINK[:length] for length in range(start - 1, len(LINK))]
    altered = [f"{LINK[:at]}x{LINK[at + 1 :]}" for at in range(start, len(LINK))]
    outcomes = []
    for link in cut + altered:
        try:
            outcomes.append(from_fragment(link) == sheet)
        except LexioError as error:
            outcomes.append(error.code)
    assert set(outcomes) == {True, "scores_broken_link"}
    assert from_fragment(f"{LINK}).") == sheet


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        (LINK[:60], "cut it short"),
        (LINK.replace("sheet1", "sheet4"), "newer version"),
        (packed(" " * 5_000_000), "holds more than any score sheet can"),
        (packed("[" * 30_000), "incomplete or altered"),
        (packed("[1, 2]"), "incomplete or altered"),
    ],
    ids=["cut", "newer", "huge", "deep", "other"],
)
def test_a_bad_link_names_its_fault_and_leaves_the_match(fragment, reason):
    tab = Tab([stored_sheets(seeded_sheet(2))], fragment=fragment)
    assert (reason in tab.problem, tab.heading) == (True, "Round 3")
    assert (tab.tap("key-1").problem, tab.fragment) == (None, "")


BAD_FILES = [
    ("", "not a score sheet or a backup"),
    ("name,chips", "not a score sheet or a backup"),
    ("[" * 100_000, "not a score sheet or a backup"),
    (file_with(format="other"), "not a score sheet or a backup"),
    (FILE[:90], "cut short or mistyped at line 5"),
    (file_with(version=4), "newer version"),
    (file_with(version=2, options={"jokers": "two"}), "newer version"),
    (file_with(version=2, options={"deal": "huge"}), "“huge” is not a choice"),
    (file_with(version=2, options=[]), "“options”: "),
    (file_with(names=["A"]), "“1” is not a player count"),
    (file_with(names=["A", "B", 3, "D"]), "“names”: This entry is missing, or"),
    (file_with(names=["A", "B", "C" * 41, "D"]), "The name of Player 3 is too long"),
    (file_with(start=1.5), "“start”: “1.5” should be a whole number from 1 to 100000."),
    (file_with(chips={"yellow": 1, "green": 5}), "“red”: "),
    (file_with(started="01/02/2026"), "“started”: “01/02/2026” should be a time written as"),
    (file_with(start="100"), "“start”: The number 100 must be written without quotation marks."),
    (file_with(version="1"), "“version” is missing"),
    (f"A note\n{FILE[:90]}", "mistyped at line 6"),
    (file_with(version=3, id=7), "“id”: "),
    (file_with(version=3, history=["x"]), "“history”: "),
    (file_with(ending="never"), "“never” is not a choice for ending"),
    (
        file_with(rounds=[{"left": [0, 1, 2, 14], "twos": [0] * 4}]),
        "Round 1: Player 4 cannot have 14",
    ),
    (file_with(rounds=[{"left": [0, 1, 2], "twos": [0] * 3}]), "Round 1: That round has another"),
    (file_with(rounds=[7]), "Round 1: “left”: "),
    (file_with(rounds=[7] * (MOST_ROUNDS + 1)), "at most 1000 rounds"),
]


@pytest.mark.parametrize(("text", "reason"), BAD_FILES, ids=range(len(BAD_FILES)))
def test_a_bad_file_names_its_fault_and_changes_nothing(text, reason):
    stored = stored_sheets(seeded_sheet(2))
    tab = Tab([stored]).tap("matches")
    (stored,) = tab.stored
    tab.open_file(text)
    assert reason in tab.problem
    assert tab.stored == [stored]
    assert Tab(lang="ko").open_file(text).problem not in (None, tab.problem)


def test_a_file_saved_again_by_another_program():
    retyped = file_with(version=1.0, start=100.0, started="2026-01-31 20:15:00")
    assert sheets_in(f"// A note\n{FILE}") == sheets_in(FILE)
    assert sheets_in(retyped) == sheets_in(FILE)
    assert sheets_in("\ufeff" + FILE.replace("\n", "\r\n")) == sheets_in(FILE)


def test_text_for_a_chat():
    tab = Tab(lang="ko").start("가", "나", "다", round_limit=1).play([0, 8, 5])
    assert tab.tap("copy_text").reply["copy"].splitlines() == [
        "렉시오 최종 순위 (1라운드) · 2026-01-31 20:15",
        "1위 가: 77칩 (+13)",
        "2위 다: 62칩 (−2)",
        "3위 나: 53칩 (−11)",
        "",
        "1라운드: 가 +13, 나 −11, 다 −2",
    ]
    long = Tab([stored_sheets(seeded_sheet(100))]).tap("copy_text").reply["copy"]
    assert "The last 20 rounds:\nRound 81: " in long


def spoiled(data):
    """Copies of some JSON data, each with one value replaced by one of another kind."""
    yield from (other for other in (None, -1, "x", [[]]) if other != data)
    if isinstance(data, dict):
        yield from (data | {key: bad} for key in data for bad in spoiled(data[key]))
    elif isinstance(data, list):
        for at, item in enumerate(data):
            yield from ([*data[:at], bad, *data[at + 1 :]] for bad in spoiled(item))


def test_stored_data_spoiled_anywhere_either_works_or_is_kept_and_reported():
    for data in spoiled(json.loads(STORED)):
        text = json.dumps(data)
        tab = Tab([text])
        if "could not be opened" in tab.text:
            assert tab.tap("confirm").stored[0] == text
        else:
            assert len(tab.tap("matches", "show-3", "undo", "redo", "key-1").sheets) == 2


def test_the_most_that_save_all_can_write_fits_in_a_file():
    longest = seeded_sheet(MOST_ROUNDS, ["🐯" * LONGEST_NAME] * 5)
    _, text = Tab([stored_sheets(longest)]).tap("matches", "all").reply["download"]
    assert len(text.encode("utf-16")) * MOST_MATCHES < LARGEST_FILE
