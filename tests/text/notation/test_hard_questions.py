"""Corrections, denials, counts and figures that are only talk. The cases are model-labelled."""

import pytest

from lexio_rules import Rules, compare, parse_tiles
from lexio_rules.text.fixes import offers
from lexio_rules.text.judging import judge_inputs, judge_line
from lexio_rules.text.notation import asides
from tests.refusals import refusal
from tests.text.notation.test_talk import stronger, typed
from tests.widgets.test_judge_questions import finished


@pytest.mark.parametrize(
    ("line", "weaker", "winner"),
    [
        ("77 vs 99 no wait, 88", "77", "88"),
        ("I have 55, sorry I mean JJ, he played 99", "99", "JJ"),
        ("99 위에 77 아니다 22 돼?", "99", "22"),
        ("77 말고 22로 99 이겨?", "99", "22"),
        ("77이랑 99 아니 88 뭐가 높아", "77", "88"),
        ("99に77じゃなくて22は出せる？", "99", "22"),
        ("77と99、いや88", "77", "88"),
        ("at 9:30 we argued about 1 vs 2", "1", "2"),
        ("score is 64-58, can I play 4 on 15?", "4", "15"),
        ("game 3, 8pm, 11 or 12?", "11", "12"),
        ("3 대 2로 지고 있는데 9 위에 8 돼?", "8", "9"),
        ("별이가 9 냈는데 내가 12 내도 돼?", "9", "12"),
        ("5月の大会で7と13", "7", "13"),
        ("残り3枚で8に9出せる？", "8", "9"),
        ("can I put three 5 tiles on three 4 tiles", "444", "555"),
        ("non-suited 45678 vs 33344", "45678", "33344"),
        ("6を2枚と11を2枚", "66", "JJ"),
        ("twin 7 vs 99", "77", "99"),
        ("9랑 2 둘 중 뭐가 세요", "9", "2"),
        ("13と7 2つのうちどっち", "7", "13"),
        ("full house of 7s over 4s vs 88833", "77744", "88833"),
        ("7 풀하우스랑 8 풀하우스", "777 풀하우스", "888 풀하우스"),
        ("my 34567 is all the same suit, does it beat 88899?", "88899", "34567 suited"),
        ("34567は一色だけど88899に勝てる？", "88899", "34567 suited"),
        ("스트레이트보다 높은 게 플러시 아닌가요?", "straight", "flush"),
        ("蜘蛛の３と太陽の３どっちが強い？", "3c", "3s"),
        ("5ときいろ2はどっちが強い？", "5", "2h"),
    ],
)
def test_the_hand_that_is_meant_is_judged_on_the_page_too(line, weaker, winner):
    judgement, plain = judge_line(line, Rules()), typed(f"{weaker} vs {winner}")
    assert plain.outcome == "wins" and stronger(judgement) == stronger(plain)
    assert finished(line).shown["outcome"] == judgement.outcome


@pytest.mark.parametrize("hand", ["77 no wait, 22", "77 아 아니 22", "77、間違えた22"])
def test_a_correction_in_one_input_is_one_hand(hand):
    assert finished(hand, "99").shown["outcome"] == compare(hand, "99").outcome == "loses"


def test_a_correction_that_may_be_of_either_hand_is_asked_about():
    assert refusal(compare, "can I play 66 on 77? no wait, 88").code == "ambiguous"


@pytest.mark.parametrize(
    "line",
    [
        "34567 같은 무늬 아닌데 88899 이겨?",
        "34567 무늬 같진 않은데 88899 이겨?",
        "34567 플러시 아닌데 88899 이겨?",
        "34567 해 아님 vs 88899",
        "34567は同じ色じゃないけど88899に勝てる？",
        "34567は同色ではありません。88899に勝てる？",
        "34567 is not the same suit vs 88899",
        "not sure if same suit 34567 vs 88899",
        "34567 같은 무늬인지 모르겠는데 88899 이겨?",
        "34567は同じ色かどうか分からないけど88899に勝てる？",
    ],
)
def test_a_denied_or_doubted_suit_never_makes_a_straight_flush(line):
    judgement = typed(line)
    assert (judgement.verdict, judgement.doubt.code) == (None, "unclear_word")
    assert stronger(judge_inputs(judgement.without_doubt, Rules()))[0] == "full_house"


@pytest.mark.parametrize(
    "line",
    [
        "77 해 없음 vs 77",
        "77は太陽を持ってない。77に勝てる？",
        "I don't have the sun 7, can 7 beat moon 7",
        "3 5 7 9 11（色違い）と45678",
        "3 5 7 9 11は色が別々、45678に勝てる？",
        "3 5 7 9 11 (mixed suits) and 45678",
        "3 5 7 9 11 알록달록한데 45678 이겨?",
        "7이 둘인데 9 이겨?",
    ],
)
def test_a_hand_is_not_judged_against_what_is_said_of_it(line):
    assert not typed(line).verdict


@pytest.mark.parametrize("size", ["heads up:", "단둘이", "일대일에서", "ふたりで", "タイマンで"])
def test_a_word_for_two_players_is_heard(size):
    error = refusal(compare, f"{size} 34561 vs 12345")
    assert (error.code, error.details["asked"]) == ("other_table", 2)


@pytest.mark.parametrize(
    "line", ["13페어랑 7 둘 중에", "13のペアと7 2つのうちどっち", "KK vs dual 7"]
)
def test_a_word_that_may_count_a_tile_offers_the_pair(line):
    judgement = typed(line)
    assert not judgement.verdict
    assert [fix.text for side in judgement.hands for fix in offers(judgement, side)] == ["7 7"]


@pytest.mark.parametrize(
    "text",
    [
        "suns 3 5, moons none, clouds A 2",
        "해는 3 5, 달은 없고 구름은 1 2",
        "해: 3 5\n구름: 1 2\n달: 없음",
        "太陽：3・5\n月：なし\n雲：1・2",
    ],
)
def test_a_rack_may_name_a_suit_that_it_lacks(text):
    assert parse_tiles(text) == parse_tiles("3s 5s 1c 2c")


def test_a_tile_typed_twice_in_a_rack_is_named():
    assert str(refusal(parse_tiles, "해 3 5 9 달 4 4 별 7").details["tile"]) == "4d"


def test_a_line_of_one_hand_still_has_its_misspelt_suit_named():
    assert refusal(compare, "sun 3 mon 3").details["suggestions"] == ["sun 3 moon 3"]


def test_eleven_is_two_ones_where_no_tile_shows_it_and_no_single_is_asked_for():
    assert compare("111", "11", Rules(3)).outcome == "wrong_size"
    assert refusal(compare, "7", "11", Rules(3)).code == "tile_not_in_play"


def test_plain_tiles_are_read_without_the_phrases(monkeypatch):
    monkeypatch.setattr(asides, "_phrases", None)
    assert compare("3d 3h", "해4 달4").outcome == compare("3~7", "44455").outcome == "wins"
