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
    assert "플러시로 읽었습니다" in asked


def test_eleven_against_a_pair_offers_two_ones(lexio):
    assert "“1 1”" in lexio("compare", "33", "11", "--lang", "en")[1]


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
        (["classify", "3c", "--rules", "neo"], "unknown_choice"),
        (["settle", "0", "x", "3"], "not_a_whole_number"),
        (["settle", "0", "13"], "more_than_dealt"),
        (["settle", "0", "3", "--players", "3"], "tiles_per_player"),
        (["settle", "0", "0", "3"], "several_winners"),
    ],
)
def test_bad_input_exits_with_2_and_a_message(lexio, arguments, code):
    status, out, err = lexio(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert json.loads(lexio(*arguments, "--json")[1])["error"]["code"] == code
