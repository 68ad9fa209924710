import pytest

from lexio_rules import (
    Match,
    Round,
    Rules,
    classify,
    legal_plays,
    parse_tiles,
    strength,
)
from lexio_rules.rules.tiles import codes
from lexio_rules.text.fixes import fixes
from tests.refusals import refusal

READ = [
    ("3c 4h 5d 6s 7c", "3c 4h 5d 6s 7c"),
    ("3C,4H,5D,6S,7C", "3c 4h 5d 6s 7c"),
    ("3c4h5d6s7c", "3c 4h 5d 6s 7c"),
    ("3♣ · 4♥ · 5♦ · 6♣ · 7♥", "3c 4h 5d 6c 7h"),
    ("♣3 ♠3", "3c 3s"),
    ("3♠️ 3♥️", "3s 3h"),
    ("10♧ 10♡ 10♢", "10c 10h 10d"),
    ("[해3] [구름3]", "3s 3c"),
    ("[해1, 해2, 해3, 해4, 해5]", "1s 2s 3s 4s 5s"),
    ("구름 3 별 3", "3c 3h"),
    ("3 구름, 3 달", "3c 3d"),
    ("해2달2", "2s 2d"),
    ("태양2", "2s"),
    ("빨간색 2", "2s"),
    ("파랑3 노랑3 초록3", "3c 3h 3d"),
    ("하늘색 3", "3c"),
    ("스페이드 7 하트 7", "7s 7h"),
    ("Cloud 3", "3c"),
    ("Blue-3", "3c"),
    ("blue three", "3c"),
    ("sun 2, moon 2", "2s 2d"),
    ("2 of suns", "2s"),
    ("☁️3 ★3 ☾3", "3c 3h 3d"),
    ("☀5 🌙5 ⭐5", "5s 5d 5h"),
    ("구름③", "3c"),
    ("１２ｓ　１２ｄ", "12s 12d"),
    ("雲3", "3c"),
    ("해 3 5 8 11 13", "3s 5s 8s 11s 13s"),
    ("3 5 8 11 13 moon", "3d 5d 8d 11d 13d"),
    ("8c 8h 8d 8s + 3c", "8c 8h 8d 8s 3c"),
    ("  7s\n7d\t", "7s 7d"),
    ("\u1112\u11622", "2s"),
    ("3 4 5 6 7s", "3 4 5 6 7s"),
    ("해2 3 4 5 6", "2s 3 4 5 6"),
    ("4, 4, 4, 10, 10", "4 4 4 10 10"),
    ("13-11-8-5-4", "13 11 8 5 4"),
    ("22333", "2 2 3 3 3"),
    ("12345", "1 2 3 4 5"),
    ("1~5", "1 2 3 4 5"),
    ("6·7·8·9·1", "6 7 8 9 1"),
    ("④⑨⑫⑮①", "4 9 12 15 1"),
    ("33", "3 3"),
    ("11", "11"),
    ("3️⃣☀️ 🔟🌙", "3s 10d"),
    ("구름구", "9c"),
    ("해십삼, 달 열셋", "13s 13d"),
    ("해3이랑 달3", "3s 3d"),
    ("THREE OF CLUBS and the three of spades", "3c 3s"),
    ("\ufeff“3c”\u200b‘3h’\u00a0「3d」", "3c 3h 3d"),
    ("3\u200b3", "3 3"),
    ("<해3> <구름3>", "3s 3c"),
    ("[해 2] [3] [4] [5] [6]", "2s 3 4 5 6"),
    ("3, 5, 8, 11, 13 of suns", "3s 5s 8s 11s 13s"),
    ("해 12345", "1s 2s 3s 4s 5s"),
    ("해12345", "1s 2s 3s 4s 5s"),
    ("3-7", "3 4 5 6 7"),
    ("7~3", "7 6 5 4 3"),
    ("12~1", "12 13 14 15 1"),
    ("3c~7c", "3c 4c 5c 6c 7c"),
    ("3~7 moon", "3d 4d 5d 6d 7d"),
    ("3-3", "3 3"),
    ("3c-7h", "3c 7h"),
    ("3~4~5~6~7", "3 4 5 6 7"),
    ("444 1010", "4 4 4 10 10"),
    ("1111", "11 11"),
    ("910111213", "9 10 11 12 13"),
    ("78912", "7 8 9 1 2"),
    ("3m", "3d"),
    ("3..7", "3 4 5 6 7"),
    ("3…7", "3 4 5 6 7"),
    ("3에서 7까지", "3 4 5 6 7"),
    ("3s-7s", "3s 4s 5s 6s 7s"),
    ("해3-해7", "3s 4s 5s 6s 7s"),
    ("sun-3 sun-7", "3s 7s"),
    ("3*3*3", "3 3 3"),
    ("빨2 파2", "2s 2c"),
    ("해님2 달 모양 2", "2s 2d"),
    ("(예: 4, 5, 6, 7, 8)", "4 5 6 7 8"),
    ("3 5 8 11 13 all suns", "3s 5s 8s 11s 13s"),
    ("해 3 5 달 4 별 7", "3s 5s 4d 7h"),
    ("해3 5 달4 별7", "3s 5s 4d 7h"),
    ("해: 3,5\n달: 4\n별: 7", "3s 5s 4d 7h"),
    ("sun: 3 5 / moon: 4 / star: 7", "3s 5s 4d 7h"),
    ("3 5 sun, 4 moon, 7 star", "3s 5s 4d 7h"),
    ("太陽：3・5／月：4／星：7", "3s 5s 4d 7h"),
    ("해 3 4 5 달 6 7", "3s 4s 5s 6d 7d"),
    ("해3 4 5 달6 7", "3s 4 5 6d 7"),
    ("♦A2345", "1d 2d 3d 4d 5d"),
    ("緑④⑤⑥⑦⑧", "4d 5d 6d 7d 8d"),
    ("a pair of 6 tiles", "6 6"),
    ("the sun 6 tile", "6s"),
    ("3페어", "3 3"),
    ("해2 페어", "2s 2"),
    ("A pair of 3s", "3 3"),
    ("three of a kind: 7", "7 7 7"),
    ("pair of sixes", "6 6"),
    ("8 포카드 + 3", "8 8 8 8 3"),
    ("22333 full house", "2 2 3 3 3"),
    ("13-11-8-5-4 플러시", "13 11 8 5 4"),
    ("하트 3~7 스트레이트 플러시", "3h 4h 5h 6h 7h"),
    ("12345(해2)", "1 2s 3 4 5"),
    ("12345 해2", "1 2s 3 4 5"),
    ("해2 12345", "1 2s 3 4 5"),
    ("12345 (2는 해)", "1 2s 3 4 5"),
    ("1-5 with the sun 2", "1 2s 3 4 5"),
    ("34567 해탑", "3 4 5 6 7s"),
    ("백스트레이트(달2)", "1 2d 3 4 5"),
    ("77(해7)", "7s 7"),
    ("8888(해3)", "8 8 8 8 3s"),
    ("해77", "7s 7"),
    ("33(해,달)", "3s 3d"),
    ("해 22333", "2s 2 3 3 3"),
    ("해1~5", "1s 2s 3s 4s 5s"),
    ("구름34567", "3c 4c 5c 6c 7c"),
    ("해3~7 스티플", "3s 4s 5s 6s 7s"),
    ("3 4 5 6 7s flush", "3s 4s 5s 6s 7s"),
    ("3~7s", "3 4 5 6 7s"),
    ("9 of clubs-9 of hearts", "9c 9h"),
    ("10s", "10s"),
    ("three 3s", "3 3 3"),
    ("four 8s and a 3", "8 8 8 8 3"),
    ("3 kings", "13 13 13"),
    ("7s full of 3s", "7 7 7 3 3"),
    ("3 셋", "3 3 3"),
    ("해1 하나", "1s"),
    ("하나 둘 셋 넷 다섯", "1 2 3 4 5"),
    ("7 세 개", "7 7 7"),
    ("7이 3개 4가 2개", "7 7 7 4 4"),
    ("해7 달7 두 장", "7s 7d"),
    ("8 x 4 + 5", "8 8 8 8 5"),
    ("3트리플+2페어", "3 3 3 2 2"),
    ("트리플 3 페어 2", "3 3 3 2 2"),
    ("포카드 7 + 3", "7 7 7 7 3"),
    ("포카드+1 77773", "7 7 7 7 3"),
    ("7 포카드+1", "7 7 7 7 1"),
    ("FOUR CARD 77773", "7 7 7 7 3"),
    ("메이드 3 4 5 6 7", "3 4 5 6 7"),
    ("3봉", "3 3 3"),
    ("9탑 줄", "5 6 7 8 9"),
    ("마운틴", "12 13 14 15 1"),
    ("11 222", "1 1 2 2 2"),
    ("Ks", "13s"),
    ("AsAh", "1s 1h"),
    ("a 2 3 4 5", "1 2 3 4 5"),
    ("a 7", "7"),
    ("해3이", "3s"),
    ("1) 3333", "3 3 3 3"),
    ("34567 해도 돼?", "3 4 5 6 7"),
    ("34567 가능해?", "3 4 5 6 7"),
    ("22333 is a full house, right?", "2 2 3 3 3"),
]


@pytest.mark.smoke
@pytest.mark.parametrize(("text", "tiles"), READ)
def test_reads(text, tiles):
    assert codes(parse_tiles(text)) == tiles


@pytest.mark.parametrize(
    ("text", "code", "part", "offers"),
    [
        ("16s", "no_such_number", "16", []),
        ("0c", "no_such_number", "0", []),
        ("13 14 15 16", "no_such_number", "16", []),
        ("34", "no_such_number", "34", []),
        ("3x", "unknown_suit", "x", []),
        ("해3 구롬3", "unknown_suit", "구롬", ["해3 구름3"]),
        ("３ clod", "unknown_suit", "clod", ["３ cloud"]),
        ("3ㅊ", "unknown_suit", "ㅊ", ["3c"]),
        ("sevn 7", "unknown_word", "sevn", ["seven 7"]),
        ("<b>3c</b>", "unknown_word", "b", []),
        ("3c 3c", "duplicate_tile", "3c 3c", []),
        ("3m 3s", "ambiguous_letter", "s", ["3d 3h", "3d 3s"]),
        ("해 3 달 4 별", "suit_without_number", "별", []),
        ("TT", "card_rank", "TT", ["10 10"]),
        ("雲海3", "unknown_word", "雲海", []),
        ("흰색 3", "unknown_suit", "흰색", []),
        ("77 해 빼고", "unknown_word", "빼고", []),
        ("34567 not flush", "unknown_word", "not flush", []),
        ("34567 누가 이김? 흰색", "unknown_suit", "흰색", []),
        ("해2 달2 against 별2 구름2", "two_hands", "against", []),
        ("tens", "ambiguous", "tens", ["10 10", "10 10 10"]),
        ("34567(해)", "ambiguous", "34567(해)", ["3s 4s 5s 6s 7s", "3 4 5 6 7s"]),
        ("77 해7", "ambiguous", "77 해7", ["7s 7", "7 7 7s"]),
        ("풀하우스 3 2", "ambiguous", "풀하우스 3 2", ["3 3 3 2 2", "3 3 2 2 2"]),
        ("33 세 장", "bad_count", "33 세 장", []),
        ("투페어", "two_pairs", "투페어", []),
        ("111111", "ambiguous", "111111", ["11 11 11", "11 1 1 1 1"]),
        ("3 해 4 5 6 7", "ambiguous", "3 해 4 5 6 7", ["3s 4 5 6 7", "3 4s 5 6 7"]),
        ("1\u200b2s", "ambiguous", "1\u200b2", ["12s"]),
        ("1234", "unreadable_digits", "1234", []),
        ("3~8", "bad_range", "3~8", []),
        ("구3 별3", "unknown_suit", "구", ["구름3 별3"]),
        ("해 열 셋", "ambiguous", "열 셋", ["해 열셋", "해 10 10 10"]),
        ("3*3", "ambiguous", "3*3", ["3 3 3", "3 3"]),
        ("4인기준: 1~5", "other_table", "4인기준", [None]),
        ("구 3", "unknown_suit", "구", ["구름 3"]),
        ("flush", "not_that_kind", "flush", []),
        ("two pair", "two_pairs", "two pair", []),
        ("7h 스트레이트", "ambiguous", "7h 스트레이트", ["3 4 5 6 7h", "7h 8 9 10 11"]),
        ("3c 4h 5 6 7 스티플", "not_that_kind", "스티플", []),
        ("33 vs 44", "two_hands", "vs", []),
    ],
)
def test_an_error_points_at_its_cause_and_offers_fixes(text, code, part, offers):
    error = refusal(parse_tiles, text)
    assert (error.code, text[slice(*error.details["span"])]) == (code, part)
    assert [fix.text for fix in fixes(error)] == offers


def test_an_unknown_suit_lists_the_four():
    assert "cloud, star, moon, sun" in str(refusal(parse_tiles, "3x"))


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "empty"), (" [ ] ", "empty"), ("3" * 1001, "too_long"), (None, "not_tiles")],
)
def test_nothing_and_too_much_are_refused(text, code):
    assert refusal(parse_tiles, text).code == code


@pytest.mark.parametrize("rules", ["standard", 4])
def test_rules_of_the_wrong_type_are_refused(rules):
    for read in (parse_tiles, classify, strength, legal_plays):
        assert refusal(read, "3c", rules).code == "wrong_type"
    assert refusal(Round.deal, rules).code == refusal(Match, rules).code == "wrong_type"


def test_an_eleven_that_spoils_a_play_is_offered_as_two_ones():
    assert [fix.text for fix in fixes(refusal(classify, "11 2 2 2"))] == ["1 1 2 2 2"]


def test_digits_are_split_for_the_table_at_hand():
    assert refusal(parse_tiles, "1213145", Rules(5)).code == "ambiguous"
    assert codes(parse_tiles("1213145", Rules(4))) == "12 13 1 4 5"
