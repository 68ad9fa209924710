import pytest

from lexio_rules import Rules, compare, parse_tiles, split_line
from lexio_rules.rules.tiles import codes
from lexio_rules.text.fixes import fixes, offers
from lexio_rules.text.judging import decided_otherwise, judge, judge_inputs, judge_line
from lexio_rules.text.neighbours import neighbours
from tests.refusals import refusal


def hands(judgement):
    """Each hand's tiles, or its kind if it is only named."""
    return tuple(
        hand.play.kind if hand.by_name else codes(hand.tiles) for hand in judgement.hands.values()
    )


def both(previous, challenge, rules=None):
    return judge({"previous": previous, "challenge": challenge}, rules or Rules())


@pytest.mark.parametrize(
    ("line", "hands"),
    [
        ("22333 vs 44455", ("22333", "44455")),
        ("[해3] [구름3] > [달3] [별3]", ("[해3] [구름3]", "[달3] [별3]")),
        ("<해3> < <달3>", ("<해3>", "<달3>")),
        ("해2VS.달2", ("해2", "달2")),
        ("3c -> 4c", ("3c", "4c")),
        ("3 v.s. 4", ("3", "4")),
        ("3c => 4c", ("3c", "4c")),
        ("3c >> 4c", ("3c", "4c")),
        ("3c = 3h", ("3c", "3h")),
        ("<해3> <구", None),
        ("33 vs", None),
        ("3c 3h", None),
        ("33 44", None),
        ("3트리플 2페어", None),
        ("22333 44455", ("22333", "44455")),
        ("can I play 4c on 3c?", ("3c", "4c")),
        ("3 vs 4 vs 5", None),
    ],
)
def test_a_line_is_split_in_two(line, hands):
    assert split_line(line) == hands


@pytest.mark.smoke
@pytest.mark.parametrize(
    "line",
    [
        "22333, 44455",
        "22333 44455",
        "22333\n44455",
        "2 2 3 3 3 4 4 4 5 5",
        "22333 against 44455",
        "22333vs44455누가이김",
        "[이름] [오후 3:12] 22333 vs 44455",
        "[철수] [오후 3:12] 22333\n[영희2] [오후 3:13] 44455",
        "2024년 1월 3일 오후 3:12, 철수 : 22333 vs 44455",
        "12/25/24, 3:12 PM - John Doe: 22333 vs 44455",
        "15:12\t철수\t22333 vs 44455",
        "A: 22333 B: 44455",
        "1. 22333\n2. 44455",
        "형님들 질문이요! 22333 vs 44455 누가 이기는지 알려주실분 ㅋㅋ",
        "22333 vs 44455 나왔는데 누가 이겨요",
        "5인 기준 22333이랑 44455 중에 뭐가 더 높아요?",
        "22333 위에 44455 낼 수 있어?",
        "44455를 22333 위에 낼 수 있어?",
        "44455로 22333 이길 수 있어요?",
        "나 44455 있는데 상대가 22333 냈어",
        "도전 패 44455 이전 패 22333",
        "which is higher, 22333 or 44455?",
        "can I play 44455 on 22333?",
        "can i go 44455 on 22333",
        "does 44455 beat 22333?",
        "I have 44455, he played 22333",
        "I played 44455 on 22333",
    ],
)
def test_a_question_gives_its_hands_in_the_order_of_play(line):
    verdict = compare(line)
    assert (str(verdict.previous), str(verdict.challenge)) == ("2 2 3 3 3", "4 4 4 5 5")
    typed = judge_inputs({"previous": "", "challenge": line}, Rules())
    assert hands(typed) == ("2 2 3 3 3", "4 4 4 5 5")


@pytest.mark.parametrize(
    ("line", "previous", "challenge"),
    [
        ("33 vs 11", "3 3", "1 1"),
        ("3 vs 11", "3", "11"),
        ("9c 9h vs 10's", "9c 9h", "10 10"),
        ("999 vs tens", "9 9 9", "10 10 10"),
        ("tens vs 11", "10 10", "1 1"),
        ("111111 vs 333", "11 11 11", "3 3 3"),
        ("3c 3h vs 4s", "3c 3h", "4s"),
        ("10:10 vs 11:11", "10 10", "11 11"),
        ("해3이랑 구름4 중에 뭐가 더 높아요?", "3s", "4c"),
        ("해3이랑 달3 중에 뭐가 높아?", "3s", "3d"),
        ("3이 4보다 높아?", "4", "3"),
        ("can I play a 7 on a 5", "5", "7"),
        ("12345 해2 12345 달2", "1 2s 3 4 5", "1 2d 3 4 5"),
        ("스트레이트랑 플러시 뭐가 더 쎔?", "straight", "flush"),
        ("does a flush beat a straight?", "straight", "flush"),
        ("포카드+1 vs royal flush", "four_of_a_kind", "straight_flush"),
    ],
)
def test_each_hand_is_read_in_the_light_of_the_other(line, previous, challenge):
    assert hands(judge_line(line, Rules())) == (previous, challenge)


@pytest.mark.parametrize(
    ("previous", "challenge", "outcome", "reason"),
    [
        ("풀하우스", "플러시", "loses", "Any full house beats any flush."),
        ("straight", "3 5 8 11 13", "wins", "Any flush beats any straight."),
        ("pair", "triple", "wrong_size", "only 2 may be played"),
        ("집", "집", "depends", "The stronger triple wins."),
        ("플러시", "해 3 5 8 11 13", "depends", "one by one"),
        ("7집", "22233", "wins", "2 beats 7"),
        ("7 포카", "7 포카", "ties", "Both fours are 7s"),
        ("13탑 플러시", "3 5 8 11 12", "loses", "13 beats 12"),
        ("13탑 플러시", "3 5 8 11 13", "depends", "one by one"),
        ("34567 스티플", "45678 스티플", "wins", "ranks above"),
    ],
)
def test_names_are_enough(previous, challenge, outcome, reason):
    verdict = both(previous, challenge).verdict
    assert verdict.outcome == outcome
    assert reason in verdict.reason.text("en")
    assert verdict.headline.text("ko")


def test_the_api_asks_for_tiles_in_place_of_a_name():
    error = refusal(compare, "44455", "플러시")
    assert (error.code, error.details["side"]) == ("not_that_kind", "challenge")


def test_a_named_run_is_the_table_s_own():
    assert codes(parse_tiles("마운틴", Rules(4))) == "10 11 12 13 1"
    assert decided_otherwise(both("마운틴", "백스트레이트", Rules(4))) == []
    assert compare("10 J Q K A", "23456", Rules(4)).outcome == "wins"


def test_what_was_ignored_is_told():
    judgement = judge_line("[이름] [오후 3:12] 22333 vs 44455 누가 이김?", Rules())
    assert judgement.ignored == ("[이름] [오후 3:12]", "누가 이김?")


def test_another_player_count_in_the_text_is_offered_not_ignored():
    texts = {"previous": "4인 10 J Q K A vs 23456", "challenge": ""}
    (fix,) = fixes(judge_inputs(texts, Rules()).doubt)
    assert judge_inputs(texts, fix.rules).outcome == "wins"


@pytest.mark.parametrize(
    "hand", ["3c 4h 5d 6s 7c", "3 3 4 4 4", "33 444", "해3, 달4, 별5, 해6, 해7"]
)
def test_a_hand_is_never_divided_as_it_is_typed(hand):
    for length in range(len(hand) + 1):
        texts = {"previous": hand[:length], "challenge": ""}
        assert judge_inputs(texts, Rules()).texts == texts


def test_what_may_be_one_faulty_hand_is_divided_only_when_finished_and_alone():
    texts = {"previous": "33 44", "challenge": ""}
    assert [fix.text for fix in offers(judge_inputs(texts, Rules()), "previous")] == ["33 vs 44"]
    assert judge_inputs(texts, Rules(), "previous").outcome == "wins"
    assert judge_inputs(texts | {"challenge": "55"}, Rules(), "previous").outcome == "error"


@pytest.mark.parametrize(
    ("previous", "challenge", "offer"),
    [("99", "10s", "10 10"), ("77", "해11", "1s 1"), ("888", "3 7s", "7 7 7")],
)
def test_a_code_that_may_be_a_plural_is_kept_and_the_plural_offered(previous, challenge, offer):
    assert [fix.text for fix in offers(both(previous, challenge), "challenge")] == [offer]


@pytest.mark.parametrize(
    ("rules", "tables"),
    [
        (Rules(5), [Rules(3), Rules(4)]),
        (Rules(4), [Rules(3), Rules(4, deal="larger")]),
        (Rules(2), [Rules(2, deal="larger"), Rules(4), Rules(5)]),
    ],
)
def test_one_neighbour_stands_for_each_highest_number(rules, tables):
    assert [other for other in neighbours(rules) if other.highest != rules.highest] == tables
