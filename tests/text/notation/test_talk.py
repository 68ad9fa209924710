"""Talk never turns an answer round, and a verdict claims only what the words state."""

import json
from pathlib import Path
from random import Random

import pytest

from lexio_rules import Rules, compare
from lexio_rules.cli import main
from lexio_rules.rules.comparison import SIDES
from lexio_rules.text.fixes import fixes, offers
from lexio_rules.text.judging import judge, judge_inputs, judge_line
from lexio_rules.text.verdicts import headline, order_of_play, remarks, told_steps
from tests.refusals import refusal
from tests.text.notation.test_generated import two_hands
from tests.text.notation.writing import QUESTIONS

DISPUTES = json.loads((Path(__file__).parent / "disputes.json").read_text("utf-8"))
# Model-written, with model-labelled answers.
CHAT = json.loads((Path(__file__).parent / "chat_questions.json").read_text("utf-8"))
IDLE_BEFORE = [
    "", "3월 5일에 친 판인데 ", "2라운드에서 ", "민수가 물어봐서요, ", "하나만 물어볼게요. ",
    "달님: ", "hand 1: ",
    "round 2: ", "quick one from last night's game: ", "on 12/25 we argued: ", "Player 3 asks, ",
    "昨日の2回戦で、", "3月5日の話です。", "田中さんの質問です！", "[Sam] [3:12 PM] ",
]  # fmt: skip
IDLE_AFTER = [
    "",
    " ㅋㅋ 고수님들 답변 부탁",
    " (asking for a friend)",
    " thanks, Bob",
    "。よろしく",
]


def typed(line):
    return judge_inputs({"previous": line, "challenge": ""}, Rules())


def stronger(judgement):
    if judgement.outcome not in ("wins", "loses"):
        return judgement.outcome
    play = judgement.hands[SIDES[judgement.outcome == "wins"]].play
    return play.kind, sorted(play.tiles)


@pytest.mark.parametrize("case", DISPUTES, ids=lambda case: " | ".join(case["ask"]))
def test_a_dispute_is_settled_or_asked_about(case, capsys):
    main(["compare", *case["ask"], "--json", "--players", str(case.get("players", 5))])
    printed = json.loads(capsys.readouterr().out)
    asks = "asks" if printed.get("error", {}).get("fixes") else None
    assert printed.get("outcome", asks) in case["accept"]


@pytest.mark.parametrize("case", CHAT, ids=lambda case: " | ".join(case["ask"]))
def test_a_chat_question_is_answered_truly(case):
    rules = Rules(case.get("players") or 5)
    found = judge_inputs(dict(zip(SIDES, [*case["ask"], ""], strict=False)), rules, "previous")
    hands = case.get("hands") or (case["weaker"], case["stronger"])
    expected = judge(dict(zip(SIDES, hands, strict=True)), rules)
    assert expected.outcome == case.get("outcome", "wins")
    assert stronger(found) == stronger(expected)
    if found.roles == "stated" and case.get("being_played"):
        assert (found.outcome == "wins") == (case["being_played"] == "stronger")


def test_swapping_the_hands_or_adding_talk_never_changes_which_is_stronger():
    random, asked, answered = Random(0), 0, 0
    for _ in range(120):
        (one, _), (other, _) = two_hands(Rules(), random)
        plain = judge({"previous": one, "challenge": other}, Rules())
        for old, new in ((one, other), (other, one)) if plain.verdict else ():
            question = random.choice(QUESTIONS).format(old=old, new=new)
            line = random.choice(IDLE_BEFORE) + question + random.choice(IDLE_AFTER)
            judgement = judge_inputs({"previous": line, "challenge": ""}, Rules(), "previous")
            asked += 1
            if judgement.verdict:
                answered += 1
                assert stronger(judgement) == stronger(plain), line
                assert judgement.roles == "unstated" or judgement.hands["previous"].tiles == (
                    plain.hands[SIDES[old != one]].tiles
                )
    assert answered > 0.9 * asked > 180


@pytest.mark.parametrize(
    ("line", "roles"),
    [
        ("can I play 99 on 77?", "stated"),
        ("Can I answer the 77 with 99", "stated"),
        ("he played 77, can I play 99?", "stated"),
        ("[이름] [오후 3:12] 77 위에 99 낼 수 있어?", "stated"),
        ("99를 77 위에 내도 돼요?", "stated"),
        ("77に99は出せますか", "stated"),
        ("77 vs 99", "unstated"),
        ("can't I play 99 on 77?", "unstated"),
        ("can I play 99 on 77 or is it the other way round?", "unstated"),
        ("I have 99 and he played 77", "unstated"),
        ("is 99 higher than 77?", "unstated"),
        ("99는 77에 못 내요?", "unstated"),
        ("99가 77 이기나요?", "unstated"),
        ("自分が99、相手が77", "unstated"),
        ("77に99は出せないの？", "unstated"),
    ],
)
def test_only_a_whole_known_sentence_states_the_roles(line, roles):
    verdict = compare(line)
    assert (str(verdict.challenge), verdict.roles) == ("9 9", roles)
    assert ("You can" in headline(verdict).text("en")) == (roles == "stated")


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("77 vs 99", "The pair of 9s can be played on the pair of 7s"),
        ("44455 vs 34567", "The full house can be played on the straight"),
        ("9s 9c vs 9d 9h", "The pair with sun 9 can be played on the other pair"),
        ("9d 9h vs 99", "The pair with sun 9 can be played on the other pair"),
        ("3 4 5 6 7c vs 34567", "The straight without cloud 7 can be played on the other straight"),
        ("3 5 8 11 13 vs 3 5 8 12 13", "The flush with 12 can be played on the other flush"),
    ],
)
def test_a_neutral_verdict_names_the_hands_and_never_a_role(line, order):
    verdict = compare(line)
    assert order_of_play(verdict).text("en").startswith(order + ",")
    said = [headline(verdict), *(step for _, step in told_steps(verdict)), *remarks(verdict)]
    words = " ".join(phrase.text("en").lower() for phrase in said)
    assert "challenge" not in words and "previous" not in words


@pytest.mark.parametrize(
    ("line", "part", "without"),
    [
        ("88833 위에 45678 낼 수 있어? 무늬 다 같아", "무늬 다 같아", "loses"),
        ("can I play 3 6 9 11 14 on 45678? mixed suits", "mixed suits", "wins"),
        ("can I play 45678 on 88833? they're all hearts", "hearts", "loses"),
        ("88833に45678は出せる？全部同じスートです", "同じスート", "loses"),
        ("45678 vs 34567, 무늬 다 같아", "무늬 다 같아", "loses"),
        ("34567 dragon vs 99944", "dragon", "wins"),
        ("Moon: 7 vs star 7", "Moon:", "depends"),
        ("dual 7 vs 99", "dual", "wrong_size"),
        ("셋이서 하는데 34567 위에 67891 돼?", "셋이서", "error"),
    ],
)
def test_a_word_that_might_matter_withholds_the_verdict(line, part, without):
    judgement = typed(line)
    assert not judgement.verdict
    assert refusal(compare, line).code == judgement.doubt.code
    assert fixes(judgement.doubt)
    assert judgement.doubt.details["part"] == part
    assert judge_inputs(judgement.without_doubt, Rules()).outcome == without


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("77 dragon vs 99", "wins"),
        ("철수 77 영희 99", "wins"),
        ("셋이서 하는데 77 위에 99 돼?", "wins"),
        ("77 위에 99 돼? 무늬 상관없이", "wins"),
        ("88833 위에 45678 무늬 다 같은데 돼?", "wins"),
        ("달님이 34567 냈는데 45678 낼 수 있어?", "wins"),
        ("88866 vs ♦3-4-5-6-7", "wins"),
        ("해3 4 5 6 7 vs 해7 달7 별7", "wrong_size"),
        ("스트레이트랑 플러시 중에 플러시가 더 높죠?", "wins"),
        ("quick one: does 2 beat 1?", "wins"),
        ("It's my turn, 3 tiles left, table shows 9, can I play 11?", "wins"),
        ("can I follow 777 with 44?", "wrong_size"),
    ],
)
def test_a_word_is_followed_or_passed_over_where_that_is_safe(line, outcome):
    assert typed(line).outcome == outcome


@pytest.mark.parametrize(
    ("text", "offered"),
    [("sun 3 mon 3", ["sun 3 moon 3"]), ("sun 3 luna 3", []), ("蛇の３", []), ("구르미 3", [])],
)
def test_without_any_talk_an_unknown_word_is_part_of_the_hand(text, offered):
    judgement = typed(text)
    assert judgement.hands["previous"].error.code in ("unknown_word", "unknown_suit")
    assert [fix.text for fix in offers(judgement, "previous")] == offered


def test_a_suit_before_a_spaced_run_is_asked_about_where_it_matters():
    judgement = typed("해3 4 5 6 7 vs 99944")
    assert [fix.text for fix in offers(judgement, "previous")] == ["3s 4s 5s 6s 7s", "3s 4 5 6 7"]


@pytest.mark.parametrize(
    ("line", "hand", "is_searched"),
    [
        ("what beats 22333?", "22333", False),
        ("해3이랑 달3 이기는 패는?", "해3이랑 달3", False),
        ("22333に勝てる手は？", "22333", False),
        ("플러쉬끼리 뭐가 높아요?", "플러쉬", True),
        ("2が3枚余ったらいくら払う", None, True),
        ("44455 go", "44455", True),
        ("패스하고 다시 낼 수 있나요?", None, True),
        ("22333", "22333", False),
    ],
)
def test_one_hand_or_none(line, hand, is_searched):
    judgement = typed(line)
    found = judgement.hands["previous"]
    assert (found.play and found.own, bool(judgement.search)) == (hand, is_searched)


@pytest.mark.parametrize("line", ["해랑 달 중에 뭐가 높아요?", "moon vs sun", "太陽は月より強い？"])
def test_two_suits_get_their_order(line):
    verdict = judge_line(line, Rules()).verdict
    assert (verdict.roles, verdict.headline.text("en")) == (
        "unstated",
        "The stronger suit is the sun",
    )
    assert "cloud, star, moon, sun" in verdict.reason.text("en")
