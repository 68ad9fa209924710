import json

import pytest

from lexio_rules.cli import main


@pytest.fixture
def lexio(capsys):
    def run(*arguments):
        return main(arguments), *capsys.readouterr()

    return run


@pytest.mark.smoke
def test_compare_as_json(lexio):
    status, out, _ = lexio("compare", "해3 달3", "2c 2h 2s", "--players", "4", "--json")
    verdict = json.loads(out)
    assert (status, verdict["outcome"], verdict["rules"]["players"]) == (0, "wrong_size", 4)
    assert verdict["previous"] == {"kind": "pair", "tiles": ["3s", "3d"], "assumed": None}


@pytest.mark.parametrize(
    ("flags", "outcome"),
    [([], "loses"), (["--rules", "top-tile"], "wins"), (["--flush", "top"], "wins")],
)
def test_rule_flags(lexio, flags, outcome):
    _, out, _ = lexio("compare", "star 4 6 8 12 13 vs sun 3 5 7 9 13", "--json", *flags)
    assert json.loads(out)["outcome"] == outcome


def test_korean_follows_the_flag_or_the_locale(lexio, monkeypatch):
    asked = lexio("classify", "3", "5", "8", "11", "13", "--lang", "ko")[1]
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert asked == lexio("classify", "3 5 8 11 13")[1]
    assert "플러시로 읽었어요" in asked


def test_a_question_is_answered_first_and_what_was_ignored_is_shown(lexio):
    lines = lexio("compare", "33 vs 11 누가 이김?", "--lang", "ko")[1].splitlines()
    assert lines[0] == "1 페어가 더 높아요"
    assert "건너뛴 말: “누가 이김?”" in lines


def test_names_alone_have_the_keys_of_any_verdict(lexio):
    named = json.loads(lexio("compare", "풀하우스", "플러시", "--json")[1])
    assert (named["outcome"], named["previous"]["kind"]) == ("loses", "full_house")
    full = json.loads(lexio("compare", "3", "4", "--json")[1])
    assert (named.keys(), named["steps"][0].keys()) == (full.keys(), full["steps"][0].keys())


def test_what_beats_a_hand(lexio):
    def printed(*arguments):
        found = json.loads(lexio("beats", *arguments, "--json")[1])
        return found["stronger"], found["of"], found["weakest"]

    assert printed("7c", "7h", "--players", "3") == (25, 49, ["7d", "7s"])
    assert printed("해2") == (0, 59, None)
    assert lexio("beats", "full house", "--lang", "en")[1].splitlines()[2:4] == [
        "A higher kind: four of a kind",
        "A higher kind: straight flush",
    ]


@pytest.mark.parametrize(
    "left", [["0개", "8개", "5개"], ["0장, 여덟 장, 5 tiles"], ["０ ８ ５"], ["0/8/5"]]
)
def test_counts_may_have_their_counters(lexio, left):
    assert json.loads(lexio("settle", *left, "--json")[1])["left"] == [0, 8, 5]


def test_settle_as_json(lexio):
    _, out, _ = lexio("settle", "0,3,5", "--twos", "0,0,1", "--doubling", "payment", "--json")
    assert json.loads(out)["net"] == [13, 1, -14]


def test_two_players_and_the_larger_deal(lexio):
    def printed(*arguments):
        return json.loads(lexio(*arguments, "--json")[1])

    assert printed("classify", "3c 4h 5c 6c 1s", "--players", "2")["kind"] == "straight"
    assert printed("settle", "0", "13", "--deal", "larger")["net"] == [13, -13]
    assert printed("settle", "0,15,1,1", "--deal", "larger")["net"] == [17, -43, 13, 13]
    flags = "--players", "4", "--deal", "larger", "--first-lead", "winner"
    rules = printed("compare", "15c", "1c", *flags)["rules"]
    assert (rules["deal"], rules["first_lead"]) == ("larger", "winner")


def test_help_lists_only_the_rule_flags_that_bear_on_the_command(capsys):
    with pytest.raises(SystemExit):
        main(["settle", "--help"])
    shown = capsys.readouterr().out
    assert [flag in shown for flag in ("--doubling", "--deal", "--flush")] == [True, True, False]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["compare", "3c", "3x"], "unknown_suit"),
        (["compare", "3c"], "one_hand"),
        (["compare", "3c", "\udcff"], "unknown_word"),
        (["compare", "3c", "4c", "--players", "many"], "player_count"),
        (["beats", "7777"], "four_needs_fifth"),
        (["classify", "3c", "--rules", "neo"], "unknown_choice"),
        (["settle", "0", "x", "3"], "not_a_whole_number"),
        (["settle", "0", "13"], "more_than_dealt"),
        (["settle", "0", "3", "--players", "3"], "tiles_per_player"),
        (["settle", "0", "3.5", "3"], "not_a_whole_number"),
        (["settle", "0", "0", "3"], "several_winners"),
    ],
)
def test_bad_input_exits_with_2_and_a_message(lexio, arguments, code):
    status, out, err = lexio(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert json.loads(lexio(*arguments, "--json")[1])["error"]["code"] == code
